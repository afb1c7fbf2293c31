import { join } from "node:path";
import { escapeUTF8 } from "entities";
import { RESTART_PAUSE_SECONDS, type Service, type Supervisor } from "./supervisor.ts";

const LOG = "whenabouts.log";

const string = (text: string): string => `<string>${escapeUTF8(text)}</string>`;

function fileFor({ node, program, installer, folder, user, environment }: Service): string {
  // launchd runs a single command.
  const words = installer
    ? ["/bin/sh", "-c", '"$0" "$1" && exec "$0" "$2"', node, installer, program]
    : [node, program];
  return [
    '<?xml version="1.0" encoding="UTF-8"?>',
    '<!DOCTYPE plist PUBLIC "-//Apple//DTD PLIST 1.0//EN" "http://www.apple.com/DTDs/PropertyList-1.0.dtd">',
    '<plist version="1.0">',
    "<dict>",
    `  <key>Label</key>${string("whenabouts")}`,
    `  <key>UserName</key>${string(user)}`,
    `  <key>WorkingDirectory</key>${string(folder)}`,
    "  <key>EnvironmentVariables</key>",
    "  <dict>",
    ...Object.entries(environment).map(([name, value]) => `    <key>${name}</key>${string(value)}`),
    "  </dict>",
    "  <key>ProgramArguments</key>",
    "  <array>",
    ...words.map((word) => `    ${string(word)}`),
    "  </array>",
    "  <key>RunAtLoad</key><true/>",
    "  <key>KeepAlive</key><true/>",
    `  <key>ThrottleInterval</key><integer>${RESTART_PAUSE_SECONDS}</integer>`,
    "  <key>ExitTimeOut</key><integer>15</integer>",
    `  <key>StandardOutPath</key>${string(join(folder, LOG))}`,
    `  <key>StandardErrorPath</key>${string(join(folder, LOG))}`,
    "</dict>",
    "</plist>",
  ].join("\n");
}

export const launchd: Supervisor = {
  fileName: "whenabouts.plist",
  fileFor,
  install: [
    "sudo install -m 644 whenabouts.plist /Library/LaunchDaemons/",
    "sudo launchctl bootstrap system /Library/LaunchDaemons/whenabouts.plist",
  ],
  showLog: `tail -f ${LOG}`,
};
