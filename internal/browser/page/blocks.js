import { make } from "./dom.js";
import { spriteOf } from "./sprites.js";

const MOST_SPRITES = 200;

/** Draws a board's blocks. A step changes few of them, so it keeps a picture of those at rest, and paints again only what differs. */
export class BlockLayer {
  constructor() {
    this.picture = make("canvas");
    /** All else that the picture depends on. */
    this.look = "";
    /** @type {(import("./sprites.js").Content | undefined)[]} in the picture, by cell; a film has one object for each content */
    this.painted = [];
    /** @type {Map<string, HTMLCanvasElement>} */
    this.sprites = new Map();
  }

  /**
   * @param {import("./board.js").Drawing} drawing
   * @param {import("./board.js").Scene} scene
   * @param {number} cell its size on the screen
   */
  draw(drawing, { rows, cols, blocks }, cell) {
    const { pen, color, font, x, y, inView } = drawing;
    const { picture, sprites } = this;
    const spritesLook = [cell, devicePixelRatio, color("tray"), color("face")].join();
    const look = [spritesLook, rows, cols, x(0), y(0), pen.canvas.width, pen.canvas.height].join();
    if (look !== this.look) [this.look, this.painted, picture.width, picture.height] = [look, [], pen.canvas.width, pen.canvas.height];
    if (sprites.size > MOST_SPRITES) sprites.clear();
    const spriteFor = (/** @type {import("./sprites.js").Content} */ content) => {
      const key = JSON.stringify(content) + spritesLook;
      if (!sprites.has(key)) sprites.set(key, spriteOf(content, cell, color, font));
      return /** @type {HTMLCanvasElement} */ (sprites.get(key));
    };

    const isMoving = (/** @type {import("./board.js").Block} */ { row, scale }) => scale !== undefined || !Number.isInteger(row);
    const resting = Array(rows * cols);
    for (const block of blocks) if (!isMoving(block) && inView(block.row, block.col)) resting[block.row * cols + block.col] = block.content;
    this.paint(drawing, resting, cols, spriteFor);
    pen.drawImage(picture, 0, 0, picture.width / devicePixelRatio, picture.height / devicePixelRatio);
    for (const { row, col, content, scale = 1 } of blocks.filter(isMoving)) {
      const inset = (cell * (1 - scale)) / 2;
      if (inView(row, col)) pen.drawImage(spriteFor(content), x(col) + inset, y(row) + inset, cell * scale, cell * scale);
    }
  }

  /**
   * Brings the picture up to date. Each cell has whole pixels of its own, so that clearing it leaves its neighbours alone.
   * @param {import("./board.js").Drawing} drawing
   * @param {BlockLayer["painted"]} contents
   * @param {number} cols
   * @param {(content: import("./sprites.js").Content) => HTMLCanvasElement} spriteFor
   */
  paint({ x, y }, contents, cols, spriteFor) {
    const pen = /** @type {CanvasRenderingContext2D} */ (this.picture.getContext("2d"));
    for (let i = 0; i < contents.length; i++) {
      const content = contents[i];
      if (content === this.painted[i]) continue;
      const [row, col] = [Math.floor(i / cols), i % cols];
      const [left, top, right, bottom] = [x(col), y(row), x(col + 1), y(row + 1)].map((edge) => Math.round(edge * devicePixelRatio));
      if (this.painted[i]) pen.clearRect(left, top, right - left, bottom - top);
      if (content) pen.drawImage(spriteFor(content), left, top, right - left, bottom - top);
    }
    this.painted = contents;
  }
}
