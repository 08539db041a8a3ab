import { make } from "./dom.js";

/**
 * What is in a cell. One without a block has a kind of "", and may hold a marker.
 * @typedef {{kind: string, held?: string, lit?: boolean, flagged?: boolean, leftOver?: boolean}} Content
 */

/** The size of a cell, in pixels. */
export const SMALLEST_WITH_LETTERS = 9;

/**
 * Paints a cell, so that a board can be made of copies.
 * @param {Content} content
 * @param {number} cell its size on the screen
 * @param {(name: string) => string} color
 * @param {string} font
 */
export function spriteOf({ kind, held, lit, flagged, leftOver }, cell, color, font) {
  const size = Math.ceil(cell * devicePixelRatio);
  const sprite = make("canvas", { width: size, height: size });
  const pen = /** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d"));
  /** @type {(inset: number, fill: string) => void} */
  const face = (inset, fill) => {
    pen.beginPath();
    pen.roundRect(size * inset, size * inset, size * (1 - 2 * inset), size * (1 - 2 * inset), size * (0.24 - inset));
    pen.fillStyle = fill;
    pen.fill();
  };
  if (kind) face(0.035, color("face") || color(kind));
  else if (held) face(0.035, color("tray")); // over the empty cell's dot
  if (lit) face(0.1, color("lit"));
  if (leftOver) stripe(pen, size, color("left-over"));

  const label = held ?? kind;
  const shrink = label.length > 2 ? 2 / 3 : label.length > 1 || !kind ? 5 / 6 : 1;
  const letter = kind ? color(lit ? "lit-letter" : "letter") : color("marker");
  Object.assign(pen, { font: `700 ${size * shrink * (cell < 16 ? 0.7 : 0.54)}px ${font}`, fillStyle: letter, textAlign: "center" });
  if (cell >= SMALLEST_WITH_LETTERS) pen.fillText(label, size / 2, size / 2 + pen.measureText("H").actualBoundingBoxAscent / 2);

  if (!flagged) return sprite;
  for (const [radius, name] of /** @type {const} */ ([[0.145, "lit"], [0.105, leftOver ? "left-over" : "touch"]])) {
    pen.beginPath();
    pen.arc(size * 0.75, size * 0.25, size * radius, 0, 2 * Math.PI);
    pen.fillStyle = color(name);
    pen.fill();
  }
  return sprite;
}

/**
 * Crosses two corners, and leaves the letter clear.
 * @param {CanvasRenderingContext2D} pen
 * @param {number} size
 * @param {string} strokeStyle
 */
function stripe(pen, size, strokeStyle) {
  Object.assign(pen, { strokeStyle, lineWidth: size * 0.08, lineCap: "round" });
  pen.beginPath();
  for (const [edge, along] of [[0.1, 0.38], [0.1, 0.6], [0.9, 0.62], [0.9, 0.4]]) {
    pen.moveTo(size * edge, size * along);
    pen.lineTo(size * along, size * edge);
  }
  pen.stroke();
}
