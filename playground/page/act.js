import { find } from "./dom.js";
import { openModal } from "./messages/modal.js";
import { post, reasonOf, refresh, tell } from "./session.js";

const log = find("#messages", HTMLElement);
let pending = 0;

/**
 * Sends an interaction, and shows the modal or the failure that it leads to.
 * @param {string} name
 * @param {object | Promise<object>} body
 * @returns {Promise<boolean>} whether the bot acknowledged it
 */
export async function act(name, body) {
  tell("");
  log.ariaBusy = String(++pending > 0);
  try {
    const { modal } = await post(name, await body);
    if (modal) openModal(modal);
    await refresh();
    return true;
  } catch (error) {
    tell(reasonOf(error));
    return false;
  } finally {
    log.ariaBusy = String(--pending > 0);
  }
}
