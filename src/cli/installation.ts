import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const pathOf = (file: string): string => fileURLToPath(new URL(`../../${file}`, import.meta.url));

export const PROGRAM = pathOf("bin/whenabouts.js");

/** Only a checkout has the script that installs dependencies: npm's package and the image come with theirs. */
export const INSTALLER = [pathOf("scripts/install-if-needed.js")].find((path) => existsSync(path));

/** A command as the operator must type it. In a checkout, `whenabouts` is not on PATH. */
export const typed = (command: string): string => `${INSTALLER ? "npm run -s cli --" : "whenabouts"} ${command}`;

export const TYPED_START = INSTALLER ? "npm start" : "whenabouts";
