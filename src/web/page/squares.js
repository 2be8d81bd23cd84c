// Where squares lie on the screen, counted in squares from the top left.

/** @typedef {{ size: number, bottom: number }} Layout */

/**
 * @param {Layout} layout
 * @param {string} square
 * @returns {[x: number, y: number]}
 */
export function placeOf({ size, bottom }, square) {
  const [file, rank] = [square.charCodeAt(0) - 97, square.charCodeAt(1) - 49];
  return bottom === 0 ? [file, size - 1 - rank] : [size - 1 - file, rank];
}

/**
 * @param {Layout} layout
 * @param {number} x
 * @param {number} y
 */
export function squareAt({ size, bottom }, x, y) {
  if (x < 0 || y < 0 || x >= size || y >= size) return undefined;
  const [column, row] = [Math.floor(x), Math.floor(y)];
  const [file, rank] = bottom === 0 ? [column, size - 1 - row] : [size - 1 - column, row];
  return String.fromCharCode(97 + file, 49 + rank);
}
