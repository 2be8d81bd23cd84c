// The page's own words, which come from the catalogue.

/** @type {Start} */
export const start = JSON.parse(document.getElementById("werera-start")?.textContent ?? "");

/**
 * Has the page speak a language, and mirror if that is written from right to left.
 * @param {Start} words
 */
export function speak(words) {
  Object.assign(start, words);
  document.documentElement.lang = start.language;
  document.documentElement.dir = start.direction;
}
speak(start);

/**
 * @param {string} name
 * @param {Record<string, string | number>} values
 */
export function say(name, values = {}) {
  return (start.words[name] ?? name).replace(/\{(\w+)\}/g, (_, variable) => `${values[variable]}`);
}
