import { h } from "../dom.js";
import { moveTo } from "../session.js";

/** @param {string} url */
const channelIn = (url) => /^https:\/\/discord\.com\/channels\/[^/]+\/(\d+)/.exec(url)?.[1];

/**
 * A link to one of Discord's channels leads to the playground's own, since its ids mean nothing to Discord.
 * @param {string} url @param {string} className @param {(Node | string)[]} content
 */
export function drawLink(url, className, ...content) {
  const channelId = channelIn(url);
  if (!channelId) return h("a", { className, href: url, title: url, target: "_blank", rel: "noreferrer" }, ...content);
  const link = h("a", { className, href: `#channel-${channelId}` }, ...content);
  link.onclick = (event) => {
    event.preventDefault();
    moveTo({ channelId });
  };
  return link;
}
