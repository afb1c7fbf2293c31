import { z } from "zod";
import type { Table } from "../table.ts";

/** A person's one DM of a game. */
const handMessageSchema = z.object({
  channel: z.string().optional(),
  message: z.string().optional(),
  /** Stands for what the message shows, so that it is edited only when that changes. */
  fingerprint: z.string().optional(),
  closed: z.boolean().optional(),
  /** Failures in a row that may pass, and when to try again. */
  failures: z.int().optional(),
  retryAt: z.number().optional(),
});
export type HandMessage = z.infer<typeof handMessageSchema>;

const noticeSchema = z.object({ person: z.int(), kind: z.enum(["turn", "reminder"]), at: z.number() });
export type Notice = z.infer<typeof noticeSchema>;

/** A person's private screen that keeps itself up to date. `by` is the interaction whose token edits it. */
const keptScreenSchema = handMessageSchema
  .pick({ fingerprint: true, failures: true, retryAt: true })
  .extend({ by: z.string() });

const progressSchema = z.object({
  lease: z.object({ by: z.string(), until: z.number() }).optional(),
  /** Deliveries begun since the last that was finished. */
  attempts: z.int(),
});
export type DeliveryProgress = z.infer<typeof progressSchema>;

/** The table's timer while it runs. `since` is when it last began to. */
const countdownSchema = z.object({ since: z.number(), warnAt: z.number().optional(), endsAt: z.number() });
export type Countdown = z.infer<typeof countdownSchema>;

/** What Discord has been told. Its lease and attempts are the board's. */
export const deliveryStateSchema = progressSchema.extend({
  /** The table's `revision` that the board shows, when it was sent, and the table's `reposts` when it was last posted. */
  revision: z.int(),
  at: z.number(),
  reposts: z.int(),
  /** The board's message id. */
  board: z.string().optional(),
  /** The running clock. It starts when its board is delivered, so it is stored here and not in the table. */
  countdown: countdownSchema.optional(),
  /** An edit will not do: a newer board may have gone out unrecorded, or the right to post is in doubt. */
  mustPost: z.boolean().optional(),
  /** The latest turns to have had a board posted and a ping, and how many have had one in all. */
  turns: z.array(z.string()),
  turnsPassed: z.int().default(0),
  /** News by number: the first since the board was posted, and the latest batch. */
  boardFrom: z.int(),
  newsFrom: z.int(),
  newsTo: z.int(),
  /** The running count that the board shows, and how many refreshes in a row have sent nothing. */
  count: z.string().optional(),
  idleRefreshes: z.int().optional(),
  /** The slow turn, or the live prompt, that has had its reminder or warning. */
  warned: z.string().optional(),
  /** `extras` has the message ids of warnings and notices in the channel. They are deleted once `prompt` has passed. */
  prompt: z.int().optional(),
  extras: z.array(z.string()),
  /** By index in the roster. */
  hands: z.record(z.string(), handMessageSchema),
  /** Those that are still to be sent. */
  notices: z.array(noticeSchema),
  /** The delivery of hands and notices. */
  people: progressSchema
    .extend({
      /** The outer `turnsPassed` when notices were last planned. A difference means that a new turn has begun. */
      turnsPassed: z.int(),
      /** After a notice failed in the channel. The next turn's notice does not wait for it. */
      retry: z.object({ at: z.number(), turnsPassed: z.int() }).optional(),
      toldOfLoss: z.boolean().optional(),
      /** An edit from a process that had lost its lease may have overwritten a hand. */
      areHandsInDoubt: z.boolean().optional(),
    })
    .default(() => ({ attempts: 0, turnsPassed: 0 })),
  /** The delivery of the private screens that keep themselves up to date. */
  screens: progressSchema.extend({ kept: z.record(z.string(), keptScreenSchema) }).optional(),
  /** In a private chat: when the latest click's token stops working, and how often a token has posted. */
  tokenUntil: z.number().optional(),
  followUps: z.object({ interaction: z.string(), count: z.int() }).optional(),
  /** Why the board of that revision could not be sent. With `lost`, the bot has no access or AutoMod blocks it. */
  failure: z
    .object({
      revision: z.int(),
      retryAt: z.number(),
      lost: z.enum(["access", "blocked"]).optional(),
      /** In a private chat, only another click's token can help. */
      awaitsClick: z.enum(["noToken", "madePrivate", "refused"]).optional(),
    })
    .optional(),
});
export type DeliveryState = z.infer<typeof deliveryStateSchema>;

/** The fields that the delivery to people records. The board's delivery records the others. */
export const handAndNoticeFields = ({
  hands,
  notices,
  warned,
  prompt,
  extras,
  people,
}: DeliveryState): Partial<DeliveryState> => ({
  hands,
  notices,
  warned,
  prompt,
  extras,
  people,
});

/** For a new table, and for one whose record has been lost: its board is then posted anew. */
export const nothingDelivered = ({ firstNews, reposts }: Table): DeliveryState => ({
  attempts: 0,
  revision: 0,
  at: 0,
  reposts,
  turns: [],
  turnsPassed: 0,
  boardFrom: firstNews,
  newsFrom: firstNews,
  newsTo: firstNews,
  extras: [],
  hands: {},
  notices: [],
  people: { attempts: 0, turnsPassed: 0 },
});
