// The artwork that the server has sent, by name.

import { el } from "./dom.js";

/** @type {Map<string, string>} */
const drawings = new Map();

/** @param {Record<string, string>} art */
export function keepArt(art) {
  for (const [name, drawing] of Object.entries(art)) {
    drawings.set(name, `data:image/svg+xml,${encodeURIComponent(drawing)}`);
  }
}

/**
 * Shows a drawing, in a new image unless one is given.
 * @param {string} name
 */
export function artImage(name, image = el("img", { alt: "", draggable: "false" })) {
  if (image.dataset.art !== name) image.src = drawings.get(name) ?? "";
  image.dataset.art = name;
  return image;
}
