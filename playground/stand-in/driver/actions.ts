import { randomUUID } from "node:crypto";
import type { Faults } from "../faults.ts";
import type { Gateway } from "../gateway.ts";
import { Install, ownersIn } from "../installs.ts";
import type { Channel, Interaction, Message, User } from "../model.ts";
import { InteractionType } from "../model.ts";
import { may } from "../permissions.ts";
import { wireInteraction } from "../wire.ts";
import type { World } from "../world.ts";
import { chosenValues, type FieldValue, modalData } from "./modals.ts";
import { NotPossible, type OptionValue, type Scope } from "./options.ts";
import { buttonsOf, selectsOf } from "./read.ts";
import { commandData } from "./slash.ts";

type Values = Record<string, OptionValue>;
type Act = Pick<Interaction, "type" | "user" | "channel" | "data" | "command" | "message">;

export interface Delivery {
  /** Has the gateway deliver the interaction twice, with one id. */
  twice?: boolean;
}

/** What people do. Each action resolves when the bot acknowledges it, or after 3 seconds. */
export interface Actions {
  /** Interactions that the bot did not acknowledge in time. */
  readonly unanswered: Interaction[];
  command(u: User, c: Channel, name: string, values?: Values, d?: Delivery): Promise<Interaction>;
  /** The last of `values` is the option being typed, unless `focused` names another. */
  autocomplete(user: User, channel: Channel, name: string, values: Values, focused?: string): Promise<Interaction>;
  /** Takes a custom id, a whole label, or a pattern for the label. */
  click(u: User, m: Message, button: string | RegExp, d?: Delivery): Promise<Interaction>;
  /** Takes values or labels. `menu` is a custom id or placeholder, needed only if several fit. */
  select(
    user: User,
    message: Message,
    picks: string | string[],
    options?: Delivery & { menu?: string },
  ): Promise<Interaction>;
  submitModal(opener: Interaction, values?: Record<string, FieldValue>, delivery?: Delivery): Promise<Interaction>;
  /** Delivers an earlier interaction again. */
  repeat(interaction: Interaction): void;
}

export function actions(world: World, gateway: Gateway, faults: Faults): Actions {
  const unanswered: Interaction[] = [];

  function deliver(interaction: Interaction): void {
    const { guild } = interaction.channel;
    const data = wireInteraction(world, interaction);
    if (guild && !guild.members.has(world.bot.id) && Object.keys(interaction.owners).length > 0)
      world.emit("dispatch", "INTERACTION_CREATE", data, guild);
    else world.announce("INTERACTION_CREATE", data, guild);
  }

  function repeat(interaction: Interaction): void {
    interaction.disturbed = true;
    deliver(interaction);
  }

  function send(act: Act, { twice }: Delivery = {}): Promise<Interaction> {
    return new Promise((resolve) => {
      const sentAt = performance.now();
      // A click is authorized by whoever's installation brought the message.
      const installer = world.users.get(act.message?.origin?.owners?.[Install.user] ?? "") ?? act.user;
      const interaction: Interaction = {
        ...act,
        owners: ownersIn(world, act.channel, installer),
        followUps: 0,
        id: world.nextId(),
        token: randomUUID(),
        createdAt: world.now(),
        replies: [],
        expired: false,
        disturbed: !gateway.isListening(act.channel.guild),
        acknowledge: () => {
          clearTimeout(timer);
          interaction.ackMs = performance.now() - sentAt;
          resolve(interaction);
        },
      };
      const timer = setTimeout(() => {
        interaction.expired = true;
        unanswered.push(interaction);
        world.changed();
        resolve(interaction);
      }, world.ackWindowMs).unref();
      world.remember(interaction);
      deliver(interaction);
      if (twice || faults.repeatsNext()) repeat(interaction);
    });
  }

  function enter(user: User, channelId: string): Scope {
    const channel = world.channels.get(channelId);
    if (!channel) throw new NotPossible("That channel has been deleted.");
    if ((channel.recipient ?? user) !== user || !may(channel, user.id, "ViewChannel")) {
      throw new NotPossible(`${user.name} cannot see that channel.`);
    }
    return { world, channel, resolved: {} };
  }

  function use(user: User, seen: Message, data: object, how?: Delivery): Promise<Interaction> {
    const { channel } = enter(user, seen.channelId);
    if ((seen.visibleTo ?? user.id) !== user.id) {
      throw new NotPossible(`${user.name} cannot see that message.`);
    }
    const message = channel.messages.get(seen.id) ?? seen;
    return send({ type: InteractionType.component, user, channel, message, data }, how);
  }

  return {
    unanswered,
    repeat,
    async command(user, channel, command, values = {}, delivery = {}) {
      const data = commandData(enter(user, channel.id), user, command, values);
      return send({ type: InteractionType.command, user, channel, command, data }, delivery);
    },
    async autocomplete(user, channel, command, values, focused = Object.keys(values).at(-1)) {
      const data = commandData(enter(user, channel.id), user, command, values, focused);
      return send({ type: InteractionType.autocomplete, user, channel, command, data });
    },
    async click(user, message, wanted, delivery) {
      const buttons = buttonsOf(message).filter((b) => b.custom_id && !b.disabled);
      const button = buttons.find(({ custom_id, label }) =>
        typeof wanted === "string" ? [custom_id, label].includes(wanted) : wanted.test(label ?? ""),
      );
      if (!button) {
        const labels = buttons.map(({ label }) => label).join(" | ");
        throw new NotPossible(`No enabled button "${wanted}" among: ${labels}`);
      }
      return use(user, message, { component_type: 2, custom_id: button.custom_id }, delivery);
    },
    async select(user, message, picks, { menu: named, ...delivery } = {}) {
      const list = [picks].flat();
      const menu = selectsOf(message).find(({ custom_id, placeholder, options }) =>
        named
          ? [custom_id, placeholder].includes(named)
          : list.every((pick) => options.some((o) => o.value === pick || o.label === pick)),
      );
      if (!menu || menu.disabled) throw new NotPossible(`No enabled menu offers "${list}".`);
      const values = chosenValues(menu, list);
      return use(user, message, { component_type: 3, custom_id: menu.custom_id, values }, delivery);
    },
    async submitModal({ user, channel, modal, message }, values = {}, delivery = {}) {
      if (!modal) throw new NotPossible("That interaction opened no modal.");
      const data = modalData(enter(user, channel.id), modal, values);
      return send({ type: InteractionType.modal, user, channel, message, data }, delivery);
    },
  };
}
