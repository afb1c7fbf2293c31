import { type Client, Events, GatewayDispatchEvents, type Interaction } from "discord.js";

/** The part of discord.js that makes an interaction of a gateway event and emits it. Its types leave it out. */
interface WithActions {
  readonly actions: { readonly InteractionCreate: { handle(data: object): void } };
}

/**
 * Gives the listener each interaction as it arrives. discord.js holds all of them back until every shard is connected,
 * which takes 5 seconds a shard, and emits them when it is too late to answer.
 */
export function onInteraction(client: Client, listener: (interaction: Interaction) => void): void {
  const heldBack = new Set<string>();
  client.ws.on(GatewayDispatchEvents.InteractionCreate, (data: { id: string }) => {
    if (client.isReady() || heldBack.has(data.id)) return;
    (client as unknown as WithActions).actions.InteractionCreate.handle(data);
    heldBack.add(data.id);
  });
  client.on(Events.InteractionCreate, (interaction) => {
    if (!heldBack.delete(interaction.id)) listener(interaction);
  });
}
