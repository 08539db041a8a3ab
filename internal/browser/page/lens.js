// The part of a board that is magnified: the rows and columns at work, even if they are far apart, and their neighbours.
import { numbersOf } from "./board.js";

/**
 * @typedef {import("./board.js").Scene} WholeScene
 * @typedef {import("./board.js").Part} BoardPart
 */

/** @type {(line: number, size: number) => number} */
const nearestOnTheBoard = (line, size) => Math.max(0, Math.min(size - 1, line));

/**
 * Returns so many of a board's rows, or of its columns.
 * @param {number[]} atWork the most important first; one may be just off the board
 * @param {number} count
 * @param {number} size of the board
 */
export function linesAround(atWork, count, size) {
  const anchors = atWork.map((line) => nearestOnTheBoard(line, size));
  const chosen = new Set();
  for (let distance = 0; distance < size && chosen.size < count; distance++) {
    for (const line of anchors.flatMap((anchor) => [anchor + distance, anchor - distance])) {
      if (line >= 0 && line < size && chosen.size < count) chosen.add(line);
    }
  }
  return [...chosen].sort((a, b) => a - b);
}

/**
 * Returns a part of a scene, as a scene of its own.
 * @param {WholeScene} scene
 * @param {BoardPart} part
 * @returns {WholeScene}
 */
export function partOf(scene, { rows, cols }) {
  /** @type {(cell: import("./board.js").Cell) => boolean} */
  const has = ([row, col]) => rows.includes(row) && cols.includes(col);
  /** @type {(cells?: import("./board.js").Cell[]) => import("./board.js").Cell[] | undefined} */
  const moved = (cells) => cells?.filter(has).map(([row, col]) => [rows.indexOf(row), cols.indexOf(col)]);
  const blocks = scene.blocks.filter(({ row, col }) => has([row, col]));
  return {
    rows: rows.length, cols: cols.length, asLists: scene.asLists,
    numbers: { rows: rows.map((row) => numbersOf(scene, [row, 0])[0]), cols },
    blocks: blocks.map(({ row, col, content }) => ({ row: rows.indexOf(row), col: cols.indexOf(col), content })),
    squares: moved(scene.squares?.filter(([row, col]) => has([row + 1, col + 1]))),
    read: moved(scene.read), written: moved(scene.written), wrong: moved(scene.wrong),
    rowPointers: pointersAt(rows, scene.rows, scene.rowPointers), columnPointers: pointersAt(cols, scene.cols, scene.columnPointers),
  };
}

/**
 * One that is just off the board stays just off the part.
 * @param {number[]} lines
 * @param {number} size of the board
 * @param {import("./board.js").Pointer[]} pointers
 */
function pointersAt(lines, size, pointers = []) {
  return pointers.flatMap(({ at, names }) => {
    const nearest = nearestOnTheBoard(at, size);
    return lines.includes(nearest) ? [{ at: lines.indexOf(nearest) + at - nearest, names }] : [];
  });
}
