import { expect, it } from "vitest";
import { systemd } from "../../src/cli/setup/systemd.ts";

it("doubles a percent sign in every setting, since systemd would read a single one as a specifier", () => {
  const folder = "/srv/100%h";
  const unit = systemd.fileFor({
    node: `${folder}/node`,
    program: `${folder}/bot.js`,
    installer: `${folder}/install.js`,
    folder,
    user: "100%h",
    environment: { PATH: folder },
  });
  expect(unit.split("\n").filter((line) => line.includes("%"))).toEqual([
    "User=100%%h",
    "WorkingDirectory=/srv/100%%h/",
    'Environment="PATH=/srv/100%%h"',
    'ExecStartPre="/srv/100%%h/node" "/srv/100%%h/install.js"',
    'ExecStart="/srv/100%%h/node" "/srv/100%%h/bot.js"',
  ]);
});
