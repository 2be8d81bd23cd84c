// The page's own words, which come from the catalogue.

/** @type {Start} */
export const start = JSON.parse(document.getElementById("werera-start")?.textContent ?? "");

/**
 * @param {string} name
 * @param {Record<string, string | number>} values
 */
export function say(name, values = {}) {
  return (start.words[name] ?? name).replace(/\{(\w+)\}/g, (_, variable) => `${values[variable]}`);
}
