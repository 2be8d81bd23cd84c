// Arrows over the board, each with a tag: suggestions, threats and hints.

import { tick } from "./clock.js";
import { el, fill, svg } from "./dom.js";
import { placeOf } from "./squares.js";

/** @typedef {import("./squares.js").Layout} Layout */
/** @typedef {{ marks: Mark[], look: string, weight: number, tag?: () => string }} Arrow */

/**
 * The line along a turn's path, or rings where it sets pieces.
 * @param {Layout} layout
 * @param {Mark} mark
 * @param {number} width In squares.
 */
function arrowShapes(layout, mark, width) {
  const points = mark.path
    .map((square) => placeOf(layout, square))
    .map(([x, y]) => ({ x: x + 0.5, y: y + 0.5 }));
  if (mark.places)
    return points.map(({ x, y }) => svg("circle", { cx: x, cy: y, r: 0.3, "stroke-width": width * 0.6 }));
  const [from, to] = points.slice(-2);
  if (!from || !to) return [];
  const length = Math.hypot(to.x - from.x, to.y - from.y);
  const [x, y] = [(to.x - from.x) / length, (to.y - from.y) / length];
  const back = (/** @type {number} */ along, across = 0) =>
    `${to.x - x * along - y * across},${to.y - y * along + x * across}`;
  const head = 0.22 + width;
  const shaft = [...points.slice(0, -1).map((point) => `${point.x},${point.y}`), back(head + 0.05)];
  return [
    svg("polyline", { points: shaft.join(" "), "stroke-width": width }),
    svg("polygon", {
      points: [back(0.1), back(head + 0.1, head * 0.6), back(head + 0.1, -head * 0.6)].join(" "),
    }),
  ];
}

/**
 * @param {HTMLElement} layer
 * @param {Layout} layout
 * @param {Arrow[]} arrows The most important first.
 */
export function drawArrows(layer, layout, arrows) {
  const drawn = arrows.toReversed().map(({ marks, look, weight }) => {
    const shapes = marks.flatMap((mark) => arrowShapes(layout, mark, 0.09 + 0.14 * weight));
    return svg("g", { class: look }, ...shapes);
  });
  /** @type {[x: number, y: number, width: number][]} */
  const used = [];
  const tags = arrows.flatMap(({ marks, look, tag }) => {
    const end = marks.at(-1)?.path.at(-1);
    if (!tag || !end) return [];
    const [column, row] = placeOf(layout, end);
    // Beyond the tip, where it hides none of the arrow.
    const isDownwards = placeOf(layout, marks.at(-1)?.path.at(-2) ?? end)[1] < row;
    const tip = row + (isDownwards ? 0.82 : 0.16);
    // About how large a tag is on the narrowest phone, in squares.
    const [width, height] = [((tag().length + 2) * layout.size) / 42, layout.size / 20];
    const isFree = (/** @type {number} */ y) =>
      used.every(
        ([x, other, wide]) =>
          Math.abs(x - column) >= (width + wide) / 2 || Math.abs(other - y) >= height * 0.99,
      );
    const y = [0, 0.25, -0.25, 0.5, -0.5, 1, -1, 2, -2].map((by) => tip + by * height).find(isFree) ?? tip;
    used.push([column, y, width]);
    const element = tick(el("bdi", { class: `tag ${look}` }), tag);
    const across = (column + 0.5) / layout.size;
    element.style.left = `${100 * across}%`;
    element.style.top = `${(100 * y) / layout.size}%`;
    // A tag near an edge leans inwards.
    element.style.translate = `${-100 * across}% -50%`;
    return [element];
  });
  fill(layer, svg("svg", { viewBox: `0 0 ${layout.size} ${layout.size}` }, ...drawn), ...tags.reverse());
}
