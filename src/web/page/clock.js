// The server's time, and text that counts down by it.

import { el } from "./dom.js";
import { say, start } from "./words.js";

let skew = 0;
/** @type {Map<HTMLElement, (element: HTMLElement) => string>} */
const ticking = new Map();

export function now() {
  return Date.now() + skew;
}

/** @param {number} serverTime */
export function setNow(serverTime) {
  skew = serverTime - Date.now();
}

/**
 * Keeps an element's text current for as long as it is on the page.
 * @param {HTMLElement} element
 * @param {(element: HTMLElement) => string} words
 */
export function tick(element, words) {
  element.textContent = words(element);
  ticking.set(element, words);
  return element;
}

setInterval(() => {
  for (const [element, words] of ticking) {
    const text = words(element);
    if (!element.isConnected) ticking.delete(element);
    else if (element.textContent !== text) element.textContent = text;
  }
}, 100);

/**
 * A length of time as a clock shows it.
 * @param {number} millis
 */
export function clockFace(millis) {
  const seconds = Math.max(0, millis) / 1000;
  const hours = Math.floor(seconds / 3600);
  const two = (/** @type {number} */ count) => `${Math.floor(count % 60)}`.padStart(2, "0");
  if (hours >= 24)
    return `${say("days", { time: Math.floor(hours / 24) })} ${say("hours", { time: hours % 24 })}`;
  if (hours > 0) return `${hours}:${two(seconds / 60)}:${two(seconds)}`;
  const tenths = seconds < 10 ? `.${Math.floor(seconds * 10) % 10}` : "";
  return `${Math.floor(seconds / 60)}:${two(seconds)}${tenths}`;
}

/** @param {number} at */
function fromNow(at) {
  const seconds = (at - now()) / 1000;
  /** @type {[Intl.RelativeTimeFormatUnit, number][]} */
  const units = [
    ["day", 86400],
    ["hour", 3600],
    ["minute", 60],
  ];
  const [unit, length] = units.find(([, length]) => Math.abs(seconds) >= 2 * length) ?? ["second", 1];
  // A wait that has just ended is over "now", and not "2 seconds ago".
  const count = unit === "second" ? Math.max(0, Math.round(seconds)) : Math.round(seconds / length);
  return new Intl.RelativeTimeFormat(start.language, { numeric: count ? "always" : "auto" }).format(
    count,
    unit,
  );
}

/**
 * The server's text as elements.
 * @param {Run[]} text
 */
export function runs(text) {
  return text.map(({ style, text, at }) => {
    if (style === "time") return tick(el("span"), () => fromNow(at ?? 0));
    if (style === "name") return el("bdi", {}, text);
    if (style === "link") return el("code", { class: "link" }, text);
    return style === "plain" ? text : el(style, {}, text);
  });
}
