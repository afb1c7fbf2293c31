import { RESTART_PAUSE_SECONDS, type Service, type Supervisor } from "./supervisor.ts";

/** In any setting, % begins a specifier. */
const literal = (text: string): string => text.replaceAll("%", "%%");

const quoted = (text: string): string => `"${literal(text).replace(/["\\]/g, "\\$&")}"`;

function commandLine(node: string, script: string): string {
  // systemd takes these characters in an argument, but not in the executable's own path.
  const words = /["'\\$]/.test(node) ? ["/usr/bin/env", node, script] : [node, script];
  return words.map((word) => quoted(word).replaceAll("$", () => "$$")).join(" ");
}

function fileFor({ node, program, installer, folder, user, environment }: Service): string {
  return [
    "[Unit]",
    "Description=Whenabouts, timeline card games on Discord",
    "Wants=network-online.target",
    "After=network-online.target",
    "StartLimitIntervalSec=0",
    "",
    "[Service]",
    `User=${literal(user)}`,
    // This setting takes no quotes. The slash keeps a last space or backslash of the name.
    `WorkingDirectory=${literal(folder)}/`,
    ...Object.entries(environment).map(([name, value]) => `Environment=${quoted(`${name}=${value}`)}`),
    "Environment=MALLOC_ARENA_MAX=2",
    ...(installer ? [`ExecStartPre=${commandLine(node, installer)}`, "TimeoutStartSec=15min"] : []),
    `ExecStart=${commandLine(node, program)}`,
    "Restart=always",
    `RestartSec=${RESTART_PAUSE_SECONDS}`,
    // Only the bot is asked to stop, so that an import in its child process can finish.
    "KillMode=mixed",
    "TimeoutStopSec=15",
    "",
    "[Install]",
    "WantedBy=multi-user.target",
  ].join("\n");
}

export const systemd: Supervisor = {
  fileName: "whenabouts.service",
  fileFor,
  install: [
    "sudo install -m 644 whenabouts.service /etc/systemd/system/",
    "sudo systemctl daemon-reload",
    "sudo systemctl enable --now whenabouts",
  ],
  showLog: "sudo journalctl -u whenabouts -f",
};
