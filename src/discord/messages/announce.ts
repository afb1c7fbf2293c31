import { Routes } from "discord.js";
import { z } from "zod";
import { dmChannelOf, rememberDmChannel } from "../../community/settings/dm-channels.ts";
import type { Language } from "../../engine/cards.ts";
import { languageOf } from "../../locales/translator.ts";
import { obstacleOf } from "../../tables/delivery/presenter.ts";
import type { Services } from "../command.ts";
import { URGENCY_HEADER } from "../connection/budget.ts";
import type { Message } from "./message.ts";
import { codeOf } from "./rest-errors.ts";

/** Nothing when Discord refuses, as it would again. Any other failure is thrown, so that due work tries again. */
export const unlessRefused = <T>(
  { log }: Services,
  call: Promise<T>,
  warning = "Discord refused an announcement",
  about: object = {},
): Promise<T | undefined> =>
  call.catch((err: unknown) => {
    if (codeOf(err) === undefined) throw err;
    log.warn({ err, ...about }, warning);
    return undefined;
  });

/** Gives the message's id, or nothing if the channel refused it. */
export function announce(
  services: Services,
  channel: string,
  message: Message,
  nonce: string,
): Promise<string | undefined> {
  const posting = services.messenger.post({ channel, urgency: "announcement" }, message, nonce);
  return unlessRefused(services, posting, "A channel refused an announcement", { channel });
}

/** Sends a DM that the person has asked for. False while Discord lets the bot open no more DMs. */
export async function announceTo(services: Services, user: string, message: Message, nonce: string): Promise<boolean> {
  const { store, presenter } = services;
  let channel = await dmChannelOf(store, user);
  try {
    if (!channel) {
      channel = await presenter.openDm(user);
      await rememberDmChannel(store, user, channel);
    }
  } catch (error) {
    if (!obstacleOf(error)) throw error;
    return obstacleOf(error) !== "other";
  }
  await announce(services, channel, message, nonce);
  return true;
}

/** Asked of Discord, since due work may run in a process that does not have the server's shard. */
export async function discordLanguage({ messenger }: Services, home: string): Promise<Language> {
  const server = await messenger.rest
    .get(Routes.guild(home), { headers: { [URGENCY_HEADER]: "announcement" } })
    .catch((err: unknown) => {
      if (codeOf(err) === undefined) throw err;
    });
  return languageOf(z.object({ preferred_locale: z.string() }).safeParse(server).data?.preferred_locale) ?? "en";
}
