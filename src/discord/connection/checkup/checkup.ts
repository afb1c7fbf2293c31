import { ApplicationIntegrationType, OAuth2Scopes, PermissionsBitField, REST, Routes } from "discord.js";
import { z } from "zod";
import { messageOf } from "../../../errors.ts";
import { SECOND } from "../../../time.ts";
import type { Command } from "../../command.ts";
import { type Application, allowsUserInstall, readApplication } from "../application.ts";
import { installLinkOf, inviteLinkOf, WANTED_PERMISSIONS } from "../client.ts";
import { loginProblem, reasonOf } from "../login.ts";
import { areRegistered } from "../registration.ts";

export interface Finding {
  readonly check: string;
  readonly ok: boolean;
  /** What was found and, when that is wrong, how to mend it. */
  readonly message: string;
}

const PAGE = 200;
const INSTALLATION_PAGE = "on the developer portal's Installation page";

const serversSchema = z.array(z.object({ id: z.string(), name: z.string(), permissions: z.string() }));

const missingFrom = (permissions: string): string =>
  new PermissionsBitField(BigInt(permissions))
    .missing(WANTED_PERMISSIONS)
    .map((permission) => permission.replace(/\B[A-Z]/g, " $&"))
    .join(", ");

/** What the Add App button on the bot's profile installs, unless it leads to an address of the operator's own. */
function checkInstallation(application: Application): Finding {
  const check = "install";
  const { custom_install_url, install_params, integration_types_config: types } = application;
  if (types && !types[ApplicationIntegrationType.GuildInstall])
    return { check, ok: false, message: `No server can install the app. Tick Guild Install ${INSTALLATION_PAGE}.` };
  const defaults = types?.[ApplicationIntegrationType.GuildInstall]?.oauth2_install_params ?? install_params;
  if (custom_install_url || !defaults)
    return { check, ok: true, message: "Discord provides no install link of its own." };
  if (!defaults.scopes.includes(OAuth2Scopes.Bot)) {
    const mend = `Under Guild Install ${INSTALLATION_PAGE}, add the scope bot and the permissions ${missingFrom("0")}.`;
    return {
      check,
      ok: false,
      message: `Add App installs the commands without the bot, which then cannot post. ${mend}`,
    };
  }
  const missing = missingFrom(defaults.permissions);
  return missing
    ? {
        check,
        ok: false,
        message: `Add App does not ask for ${missing}. Add that under Guild Install ${INSTALLATION_PAGE}.`,
      }
    : { check, ok: true, message: "Add App installs the bot with the permissions that it needs." };
}

/** An app may do without it, so neither answer is a problem. */
const checkUserInstall = (application: Application): Finding => ({
  check: "group DMs",
  ok: true,
  message: allowsUserInstall(application)
    ? `Anyone can play there after installing the app on their account: ${installLinkOf(application.id)}`
    : `Nobody can play there. To allow it, tick User Install ${INSTALLATION_PAGE}, and restart the bot.`,
});

function checkApplication(application: Application): Finding[] {
  const problems = [
    application.interactions_endpoint_url &&
      "Discord sends every click to a web address instead. Clear Interactions Endpoint URL on the developer portal's General Information page.",
    application.bot_require_code_grant &&
      "The invite link cannot work. Turn off Requires OAuth2 Code Grant on the developer portal's Bot page.",
  ];
  return problems.flatMap((message) => (message ? { check: "application", ok: false, message } : []));
}

async function checkCommands(rest: REST, application: Application, commands: readonly Command[]): Promise<Finding[]> {
  const ok = await areRegistered(rest, application, commands);
  const message = ok
    ? `All ${commands.length} are registered.`
    : "Discord does not have this release's commands, or has them for other install settings. Start the bot, which registers them.";
  return [{ check: "commands", ok, message }];
}

async function checkServers(rest: REST, application: Application): Promise<Finding[]> {
  const servers: z.infer<typeof serversSchema> = [];
  for (let size = PAGE; size === PAGE; ) {
    const query = new URLSearchParams({ limit: String(PAGE), after: servers.at(-1)?.id ?? "0" });
    const page = serversSchema.parse(await rest.get(Routes.userGuilds(), { query }));
    servers.push(...page);
    size = page.length;
  }
  const invite = inviteLinkOf(application.id);
  const check = "permissions";
  if (servers.length === 0)
    return [{ check, ok: allowsUserInstall(application), message: `The bot is in no server. Invite it: ${invite}` }];
  const problems = servers.flatMap(({ id, name, permissions }) => {
    const missing = missingFrom(permissions);
    const message = `In "${name}" (${id}) the bot lacks ${missing}. Give that to its role, or invite it again: ${inviteLinkOf(application.id, id)}`;
    return missing ? { check, ok: false, message } : [];
  });
  const message = `The bot's roles allow what it needs in every server (${servers.length}). Single channels may still deny it.`;
  return problems.length > 0 ? problems : [{ check, ok: true, message }];
}

const restFor = (token: string, apiUrl: string | undefined): REST =>
  new REST({ ...(apiUrl && { api: apiUrl }), timeout: 10 * SECOND, retries: 1 }).setToken(token);

/** Whose token it is. Rejects with one line that an operator can act on. */
export const applicationOf = (token: string, apiUrl: string | undefined): Promise<Application> =>
  readApplication(restFor(token, apiUrl)).catch((error: unknown) => {
    throw new Error(loginProblem(error instanceof z.ZodError ? new Error("the answer is not Discord's") : error));
  });

/** Only reads, and only over REST, so that a running bot is not disturbed. */
export async function checkDiscord(
  token: string,
  apiUrl: string | undefined,
  commands: readonly Command[],
): Promise<Finding[]> {
  const rest = restFor(token, apiUrl);
  let application: Application;
  try {
    application = await applicationOf(token, apiUrl);
  } catch (error) {
    return [{ check: "token", ok: false, message: messageOf(error) }];
  }
  const unchecked =
    (check: string) =>
    (error: unknown): Finding[] => [
      { check, ok: false, message: `Discord did not say: ${reasonOf(error)}. Try again.` },
    ];
  return [
    { check: "token", ok: true, message: `It belongs to "${application.name}" (${application.id}).` },
    ...checkApplication(application),
    checkInstallation(application),
    checkUserInstall(application),
    ...(await checkCommands(rest, application, commands).catch(unchecked("commands"))),
    ...(await checkServers(rest, application).catch(unchecked("permissions"))),
  ];
}
