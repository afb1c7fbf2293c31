/** A bot that cannot start would otherwise use up Discord's logins for the day. */
export const RESTART_PAUSE_SECONDS = 30;

/** What a supervisor must run. All paths are absolute. */
export interface Service {
  readonly node: string;
  readonly program: string;
  /** A script to run before each start, since an upgrade may need other dependencies. */
  readonly installer: string | undefined;
  readonly folder: string;
  readonly user: string;
  readonly environment: Readonly<Record<string, string>>;
}

export interface Supervisor {
  readonly fileName: string;
  fileFor(service: Service): string;
  /** The commands that install the file from the current folder, and start the bot. */
  readonly install: readonly string[];
  readonly showLog: string;
}
