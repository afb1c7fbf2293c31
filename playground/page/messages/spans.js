/** @import { Span } from "../../server/contract.ts" */
import { button, find, h } from "../dom.js";
import { moveTo } from "../session.js";
import { drawLink } from "./links.js";
import { formatTime } from "./time.js";

/** Messages are in the reader's language; the page around them is English. */
const readerLocale = () => find("#messages", HTMLElement).lang;

/** @param {number} seconds @param {string} format */
export function drawTime(seconds, format) {
  const locale = readerLocale();
  const time = h("time", { title: formatTime(seconds, "F", locale) }, formatTime(seconds, format, locale));
  if (format === "R") time.dataset.seconds = String(seconds);
  return time;
}

export function updateCountdowns() {
  for (const time of document.querySelectorAll("time")) {
    const { seconds } = time.dataset;
    if (!seconds) continue;
    // A countdown is not read out each second.
    time.ariaLive = "off";
    time.textContent = formatTime(Number(seconds), "R", readerLocale());
  }
}

/** Covers an element until it is clicked. @param {HTMLElement} content */
export function spoiler(content) {
  content.inert = true;
  const reveal = () => {
    content.inert = false;
    cover.replaceWith(content);
  };
  const cover = button("spoiler", reveal, content);
  cover.ariaLabel = "Show spoiler";
  return cover;
}

/** @param {Span} span @returns {Node | string} */
function drawSpan(span) {
  if (typeof span === "string") return span;
  switch (span.kind) {
    case "styled":
      return h(span.style, {}, ...drawSpans(span.spans));
    case "spoiler":
      return spoiler(h("span", { className: "revealed" }, ...drawSpans(span.spans)));
    case "link":
      return drawLink(span.url, "", ...drawSpans(span.spans));
    case "time":
      return drawTime(span.seconds, span.format);
    case "command":
      return button("mention", () => dispatchEvent(new CustomEvent("command", { detail: span.name })), `/${span.name}`);
    case "mention": {
      const { channelId, text } = span;
      return channelId
        ? button("mention", () => moveTo({ channelId }), text)
        : h("span", { className: "mention" }, text);
    }
  }
}

/** @param {Span[]} spans */
export function drawSpans(spans = []) {
  return spans.map(drawSpan);
}
