import {
  RESTJSONErrorCodes as Code,
  type Interaction,
  MessageFlags,
  type RequestData,
  InteractionResponseType as ResponseType,
  Routes,
} from "discord.js";
import type { Logger } from "pino";
import { z } from "zod";
import type { Metrics } from "../metrics.ts";
import type { Token } from "../tables/delivery/presenter.ts";
import { SECOND } from "../time.ts";
import { type Messenger, routeOf, sentMessageSchema } from "./messages/messenger.ts";
import { asEdit, type Rendered } from "./messages/render.ts";
import { againIfCutOff, codeOf, hasCode } from "./messages/rest-errors.ts";
import { withTimeout } from "./messages/timeout.ts";
import { withBody } from "./messages/upload.ts";

/** A move is committed only after its deferral, so that is not awaited long past the 3 seconds that Discord allows. */
const DEFERRAL_PATIENCE = 5 * SECOND;
const DEFERRALS = [ResponseType.DeferredMessageUpdate, ResponseType.DeferredChannelMessageWithSource];
const KEEP_CLICKED_MESSAGE = [ResponseType.DeferredMessageUpdate, ResponseType.UpdateMessage];

const callbackSchema = z.object({ resource: z.object({ message: sentMessageSchema }) });

export interface Sent {
  /** The interaction had its first answer already: our own, whose reply was lost, or another process's. */
  readonly wasAnswered?: boolean;
  /** The id of the message, if Discord said that only the person can see it. */
  readonly privateId?: string;
}

const sentAs = (message: z.infer<typeof sentMessageSchema> | undefined): Sent =>
  message && message.flags & MessageFlags.Ephemeral ? { privateId: message.id } : {};

const byToken = ({ body, files }: Rendered): RequestData => withBody({ auth: false }, body, files);

/** The requests that one interaction's token allows. None counts against the global limit. */
export class Responder {
  readonly #interaction: Interaction;
  readonly #messenger: Messenger;
  readonly #log: Logger;
  readonly #stopTimer: () => void;

  constructor(interaction: Interaction, messenger: Messenger, log: Logger, metrics: Metrics) {
    this.#interaction = interaction;
    this.#messenger = messenger;
    this.#log = log;
    this.#stopTimer = metrics.acknowledgement.startTimer();
  }

  /**
   * The first answer. Gives nothing when the person has been told that the interaction failed. When Discord refuses
   * only what the answer holds, this throws, and another answer can be tried.
   */
  async callBack(
    type: ResponseType,
    data?: { body: object; files: Rendered["files"] },
    withResponse = false,
  ): Promise<Sent | undefined> {
    const interaction = this.#interaction;
    const { id, token, applicationId: application } = interaction;
    const isDeferral = DEFERRALS.includes(type);
    const body = data && type === ResponseType.UpdateMessage ? asEdit(data.body) : data?.body;
    const query = withResponse ? new URLSearchParams({ with_response: "true" }) : undefined;
    const post = (signal?: AbortSignal): Promise<unknown> =>
      this.#messenger.rest.post(
        Routes.interactionCallback(id, token),
        withBody({ auth: false, query, signal }, { type, data: body }, data?.files),
      );
    let sent: Sent | undefined;
    try {
      const response = await againIfCutOff(() => (isDeferral ? withTimeout(DEFERRAL_PATIENCE, post) : post()));
      if (interaction.isMessageComponent() && KEEP_CLICKED_MESSAGE.includes(type))
        this.#messenger.rememberToken(interaction.message.id, { application, token });
      sent = withResponse ? sentAs(callbackSchema.safeParse(response).data?.resource.message) : {};
    } catch (err) {
      if (hasCode(err, Code.InteractionHasAlreadyBeenAcknowledged)) sent = { wasAnswered: true };
      else if (!isDeferral && codeOf(err) && !hasCode(err, Code.UnknownInteraction)) throw err;
      else this.#log.warn({ err, interaction: id }, "An interaction was not acknowledged");
    }
    this.#stopTimer();
    return sent;
  }

  async edit(rendered: Rendered, message?: string): Promise<void> {
    await againIfCutOff(() =>
      this.#messenger.rest.patch(
        routeOf({ ...this.token, message }),
        byToken({ ...rendered, body: asEdit(rendered.body) }),
      ),
    );
  }

  get token(): Token {
    return { application: this.#interaction.applicationId, token: this.#interaction.token };
  }

  async followUp(rendered: Rendered): Promise<Sent> {
    const route = Routes.webhook(this.#interaction.applicationId, this.#interaction.token);
    const message = await againIfCutOff(() => this.#messenger.rest.post(route, byToken(rendered)));
    return sentAs(sentMessageSchema.safeParse(message).data);
  }
}
