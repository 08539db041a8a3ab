import { BlockLayer } from "./blocks.js";
import { fill, make } from "./dom.js";
import { SMALLEST_WITH_LETTERS } from "./sprites.js";

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{row: number, col: number, content: import("./sprites.js").Content, scale?: number}} Block a row between two is a fall
 * @typedef {{at: number, names: string[]}} Pointer
 * @typedef {{rows: number[], cols: number[]}} Part some rows and columns of a board, in order
 * @typedef {object} Scene
 * @property {number} rows
 * @property {number} cols
 * @property {Block[]} blocks
 * @property {boolean} [asLists] each column is one, bottom first
 * @property {Cell[]} [squares]
 * @property {Cell[]} [read]
 * @property {Cell[]} [written]
 * @property {Cell[]} [wrong]
 * @property {Cell} [cursor]
 * @property {number} [pointerLength] in characters; if it is set, there is room for pointers on the right and below
 * @property {Part} [magnified] beside it; that is outlined, and has the pointers' names
 * @property {Part} [numbers] on the axes, if the scene is such a part of another
 * @property {Pointer[]} [rowPointers]
 * @property {Pointer[]} [columnPointers]
 *
 * @typedef {object} Drawing what the parts of one drawing share
 * @property {CanvasRenderingContext2D} pen
 * @property {(name: string) => string} color
 * @property {string} font
 * @property {number} width of the axes and the cells in view
 * @property {number} height
 * @property {(col: number) => number} x
 * @property {(row: number) => number} y
 * @property {(row: number, col: number) => boolean} inView
 */

const AXIS = 22;
const PAD = 5;
const POINTERS_BELOW = 26;
const POINTER_TIP = 10;
const CELL_WHEN_SCROLLING = 16;

/**
 * A board within the puzzle's limits never does. It is drawn whole, however small its cells get.
 * @param {{rows: number, cols: number}} size
 */
export function mayScroll({ rows, cols }) {
  const LARGEST_SIDE = 30;
  return Math.max(rows, cols) > LARGEST_SIDE;
}

/**
 * Returns the room that a scene needs around its cells: across, and down.
 * @param {Scene} scene
 */
export function marginsOf(scene) {
  return guttersOf(scene).map((gutter) => AXIS + 2 * PAD + gutter);
}

/**
 * Returns the room for pointers, on the right and below.
 * @param {Scene} scene
 */
function guttersOf({ pointerLength, magnified }) {
  if (pointerLength === undefined) return [0, 0];
  return magnified ? [POINTER_TIP, POINTER_TIP] : [pointerLength && 13 + 7 * pointerLength, POINTERS_BELOW];
}

/**
 * Returns what the axes call a cell's row and column. A list counts from the bottom.
 * @param {Scene} scene
 * @param {Cell} cell
 * @returns {Cell}
 */
export function numbersOf({ rows, asLists, numbers }, [row, col]) {
  if (numbers) return [numbers.rows[row], numbers.cols[col]];
  return [asLists ? rows - 1 - row : row, col];
}

/**
 * Returns each stretch of numbers that follow one another, as its first index and its length.
 * @param {number[]} numbers
 */
function stretchesOf(numbers) {
  const starts = numbers.flatMap((number, i) => (Math.abs(number - numbers[i - 1]) === 1 ? [] : [i]));
  return starts.map((start, i) => ({ start, length: (starts[i + 1] ?? numbers.length) - start }));
}

/**
 * @param {string[]} rows
 * @param {(row: number, col: number) => boolean} isLit
 * @returns {Block[]}
 */
export function blocksOf(rows, isLit = () => false) {
  return rows.flatMap((text, row) => [...text].flatMap((kind, col) => (kind === "." ? [] : [{ row, col, content: { kind, lit: isLit(row, col) } }])));
}

/**
 * A board on a canvas, as large as its box allows. One beyond the puzzle's limits may scroll
 * instead of losing its letters. It then draws only what is in view, under axes that stay.
 */
export class BoardView {
  /**
   * @param {import("./dom.js").Labels} labels
   * @param {number} largest the size of a cell
   * @param {HTMLElement} readout names the cell that is pointed at
   */
  constructor(labels, largest, readout = make("span", { class: "readout" })) {
    this.labels = labels;
    this.largest = largest;
    this.canvas = make("canvas");
    this.extent = make("div", {}, this.canvas);
    this.box = make("div", { class: "board", role: "img" }, this.extent);
    this.readout = readout;
    /** @type {Scene} */
    this.scene = { rows: 1, cols: 1, blocks: [] };
    this.cell = largest;
    /** @type {Cell | undefined} the one that the readout tells of */
    this.pointed = undefined;
    this.blocks = new BlockLayer();
    new ResizeObserver(() => this.draw()).observe(this.box);
    this.box.addEventListener("scroll", () => this.draw());
    for (const type of /** @type {const} */ (["pointermove", "pointerdown"])) {
      this.canvas.addEventListener(type, (event) => this.tell(this.cellAt(event)));
    }
    // A finger leaves as soon as it is lifted, and its cell is still wanted.
    this.canvas.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && this.tell(undefined));
    for (const query of ["(forced-colors: active)", "(prefers-color-scheme: dark)"]) {
      matchMedia(query).addEventListener("change", () => this.draw());
    }
  }

  /** @param {Scene} scene */
  show(scene) {
    this.scene = scene;
    this.box.style.setProperty("--rows", String(scene.rows));
    this.box.style.setProperty("--cols", String(scene.cols));
    if (this.box.role === "img") this.box.ariaLabel = fill(this.labels.board, scene.rows, scene.cols);
    this.box.classList.toggle("may-scroll", mayScroll(scene));
    this.draw();
    if (this.pointed) this.tell(this.pointed);
  }

  /**
   * @param {MouseEvent} event
   * @returns {Cell | undefined}
   */
  cellAt(event) {
    const { left, top } = this.canvas.getBoundingClientRect();
    const [y, x] = [event.clientY - top - AXIS - PAD, event.clientX - left - AXIS - PAD];
    const [row, col] = [Math.floor((y + this.box.scrollTop) / this.cell), Math.floor((x + this.box.scrollLeft) / this.cell)];
    return y >= 0 && x >= 0 && row < this.scene.rows && col < this.scene.cols ? [row, col] : undefined;
  }

  /**
   * Says what a cell holds, now and in each scene that follows.
   * @param {Cell | undefined} wanted
   */
  tell(wanted) {
    const { rows, cols, blocks } = this.scene;
    const cell = (this.pointed = wanted && wanted[0] < rows && wanted[1] < cols ? wanted : undefined);
    const block = cell && blocks.find((b) => b.row === cell[0] && b.col === cell[1] && b.scale === undefined);
    const text = cell ? fill(this.labels.cell, ...numbersOf(this.scene, cell), block?.content.kind || this.labels.empty) : "";
    if (text !== this.readout.textContent) this.readout.textContent = text; // a screen reader would say it again
  }

  /**
   * Scrolls to the first of some squares or cells, unless one is in view.
   * @param {Cell[]} corners
   */
  reveal(corners) {
    const { box, cell } = this;
    const [across, down] = marginsOf(this.scene);
    const [width, height] = [box.clientWidth - across, box.clientHeight - down];
    /** @type {(line: number, scrolled: number, size: number) => boolean} */
    const shows = (line, scrolled, size) => line * cell >= scrolled && (line + 2) * cell <= scrolled + size;
    if (corners.length === 0 || corners.some(([row, col]) => shows(row, box.scrollTop, height) && shows(col, box.scrollLeft, width))) return;
    /** @type {(line: number, scrolled: number, size: number) => number} */
    const scrollFor = (line, scrolled, size) => (shows(line, scrolled, size) ? scrolled : (line + 1) * cell - size / 2);
    const [[row, col]] = corners;
    box.scrollTo(scrollFor(col, box.scrollLeft, width), scrollFor(row, box.scrollTop, height));
  }

  draw() {
    const drawing = this.prepare();
    if (!drawing) return;
    this.drawAxes(drawing);
    this.drawPointers(drawing);
    this.drawTray(drawing);
    this.blocks.draw(drawing, this.scene, this.cell);
    this.drawOutlines(drawing);
    this.drawCrosses(drawing);
    this.drawParts(drawing);
    drawing.pen.restore();
  }

  /**
   * Sizes the cells and the canvas. It returns undefined if the board is not on the page.
   * @returns {Drawing | undefined}
   */
  prepare() {
    const { box, canvas, scene } = this;
    const pen = canvas.getContext("2d");
    if (!pen || !box.clientWidth) return undefined;
    const [[right, below], [across, down]] = [guttersOf(scene), marginsOf(scene)];
    const fits = Math.min((box.offsetWidth - across) / scene.cols, (box.offsetHeight - down) / scene.rows, this.largest);
    const smallCell = mayScroll(scene) ? CELL_WHEN_SCROLLING : Math.max(1, Math.floor(fits * devicePixelRatio)) / devicePixelRatio;
    const cell = (this.cell = fits >= SMALLEST_WITH_LETTERS ? Math.floor(fits) : smallCell);
    const [fullWidth, fullHeight] = [scene.cols * cell + across, scene.rows * cell + down];
    Object.assign(this.extent.style, { width: `${fullWidth}px`, height: `${fullHeight}px` });
    const [width, height] = [Math.min(fullWidth, box.clientWidth), Math.min(fullHeight, box.clientHeight)];
    const scrolls = mayScroll(scene) && (width < fullWidth || height < fullHeight);
    if (box.role === "img" && scrolls) box.tabIndex = 0; // so that keys can scroll it
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    const pixels = [width, height].map((side) => Math.floor(side * devicePixelRatio));
    const hasAnotherSize = pixels[0] !== canvas.width || pixels[1] !== canvas.height;
    if (hasAnotherSize) [canvas.width, canvas.height] = pixels; // which makes the browser lay the page out again
    pen.save();
    pen.scale(devicePixelRatio, devicePixelRatio);
    pen.clearRect(0, 0, width, height);

    const [style, { scrollLeft, scrollTop }] = [getComputedStyle(box), box];
    const x = (/** @type {number} */ col) => AXIS + PAD + col * cell - scrollLeft;
    const y = (/** @type {number} */ row) => AXIS + PAD + row * cell - scrollTop;
    return {
      pen, x, y, width: width - right, height: height - below, font: style.fontFamily,
      color: (name) => (name === "axis" ? style.color : style.getPropertyValue(`--${name}`)),
      inView: (row, col) => x(col) > AXIS - cell && x(col) < width - right && y(row) > AXIS - cell && y(row) < height - below,
    };
  }

  /** @param {Drawing} drawing */
  drawAxes({ pen, color, font, x, y, width, height }) {
    const { cell, scene } = this;
    const { rows, cols } = scene;
    Object.assign(pen, { font: `11px ${font}`, fillStyle: color("axis"), textAlign: "center", textBaseline: "middle" });
    const [everyRow, everyCol] = [cell >= 16 ? 1 : 5, cell < 20 && cols > 10 ? 5 : 1];
    for (let row = 0; row < rows; row++) {
      const [middle, [number]] = [y(row) + cell / 2, numbersOf(scene, [row, 0])];
      if (number % everyRow === 0 && middle > AXIS && middle < height) pen.fillText(String(number), AXIS / 2 - 1, middle);
    }
    for (let col = 0; col < cols; col += everyCol) {
      const middle = x(col) + cell / 2;
      if (middle > AXIS && middle < width) pen.fillText(String(numbersOf(scene, [0, col])[1]), middle, AXIS / 2 + 1);
    }
  }

  /** @param {Drawing} drawing */
  drawPointers({ pen, color, font, x, y, width, height }) {
    const { cell, scene } = this;
    /** @type {(...corners: [number, number][]) => void} */
    const triangle = (...corners) => {
      pen.beginPath();
      for (const corner of corners) pen.lineTo(...corner);
      pen.fillStyle = color("touch");
      pen.fill();
      pen.fillStyle = color("pointer");
    };
    // One that is just off the board is kept within the canvas.
    const within = (/** @type {number} */ at, /** @type {number} */ end) => Math.max(8, Math.min(end + 8, at));
    Object.assign(pen, { font: `700 12px ${font}`, textAlign: "left" });
    for (const { at, names } of scene.rowPointers ?? []) {
      const middle = within(y(at) + cell / 2, height);
      triangle([width + 1, middle], [width + 8, middle - 5], [width + 8, middle + 5]);
      if (!scene.magnified) names.forEach((name, i) => pen.fillText(name, width + 11, middle + 12 * (i - (names.length - 1) / 2)));
    }
    pen.textAlign = "center";
    for (const { at, names } of scene.columnPointers ?? []) {
      const middle = within(x(at) + cell / 2, width);
      triangle([middle, height + 1], [middle - 5, height + 8], [middle + 5, height + 8]);
      if (!scene.magnified) pen.fillText(names.join(), middle, height + 17);
    }
  }

  /**
   * Draws what is behind the blocks, and keeps all that follows within it.
   * @param {Drawing} drawing
   */
  drawTray({ pen, color, x, y, width, height, inView }) {
    const { cell, scene: { rows, cols, blocks, asLists } } = this;
    pen.beginPath();
    pen.roundRect(AXIS, AXIS, width - AXIS, height - AXIS, asLists ? 0 : Math.min(14, PAD + cell / 5));
    pen.clip();
    pen.fillStyle = color("tray");
    if (asLists) {
      const tops = Array(cols).fill(rows);
      for (const { row, col } of blocks) tops[col] = Math.min(tops[col], row);
      pen.beginPath();
      tops.forEach((top, col) => pen.roundRect(x(col) + 0.5, y(top), cell - 1, (rows - top) * cell + PAD, cell / 5));
      pen.fill();
      return;
    }
    pen.fill();
    pen.fillStyle = color("dot");
    const dot = Math.max(Math.min(2, cell / 4), cell / 7);
    for (let row = 0; row < rows; row++) {
      for (let col = 0; col < cols; col++) {
        if (inView(row, col)) pen.fillRect(x(col) + (cell - dot) / 2, y(row) + (cell - dot) / 2, dot, dot);
      }
    }
  }

  /** @param {Drawing} drawing */
  drawOutlines({ pen, color, x, y, inView }) {
    const { cell, scene } = this;
    /** @type {(cells: Cell[] | undefined, side: number, stroke: string, inset: (row: number, col: number) => number) => void} */
    const outline = (cells, side, stroke, inset) => {
      if (!cells?.length) return;
      pen.strokeStyle = color(stroke);
      pen.beginPath();
      for (const [row, col] of cells) {
        const [by, far] = [inset(row, col), side - 1];
        if (inView(row, col) || inView(row + far, col + far) || inView(row, col + far) || inView(row + far, col)) {
          pen.roundRect(x(col) + by, y(row) + by, side * cell - 2 * by, side * cell - 2 * by, cell / 5);
        }
      }
      pen.stroke();
    };
    /** @type {(cells: Cell[] | undefined, stroke: string, dashes?: number[]) => void} */
    const ring = (cells, stroke, dashes = []) => {
      outline(cells, 1, "tray", () => cell / 9); // so that it shows on a block of any colour
      pen.setLineDash(dashes);
      outline(cells, 1, stroke, () => cell / 18);
      pen.setLineDash([]);
    };
    pen.lineWidth = Math.max(1.5, cell / 13);
    ring(scene.read, "touch", [cell / 8, cell / 8]);
    ring(scene.written, "touch");
    pen.lineWidth = Math.max(1.25, cell / 18);
    // Neighbours are drawn in by different amounts, so that both show where they overlap.
    outline(scene.squares, 2, "square", (row, col) => cell * (0.02 + 0.09 * ((row + col) % 2)));
    outline(scene.cursor && [scene.cursor], 1, "cursor", () => 0);
  }

  /**
   * Marks the wrong cells, in a shape that is like no ring even without colour. The middle is left out, for any letter.
   * @param {Drawing} drawing
   */
  drawCrosses({ pen, color, x, y }) {
    const { cell, scene: { wrong = [] } } = this;
    const [near, far] = [cell < SMALLEST_WITH_LETTERS ? 0 : 0.23 * cell, 0.4 * cell];
    pen.beginPath();
    for (const [row, col] of wrong) {
      for (const [across, down] of [[-1, -1], [-1, 1], [1, -1], [1, 1]]) {
        pen.moveTo(x(col + 0.5) + near * across, y(row + 0.5) + near * down);
        pen.lineTo(x(col + 0.5) + far * across, y(row + 0.5) + far * down);
      }
    }
    Object.assign(pen, { lineCap: "round", lineWidth: Math.max(2.5, cell / 5.5), strokeStyle: color("tray") }).stroke();
    Object.assign(pen, { lineWidth: Math.max(1.25, cell / 10), strokeStyle: color("wrong") }).stroke();
  }

  /**
   * On a whole board it outlines the part that is magnified. On such a part, it draws a break where rows or columns are left out.
   * @param {Drawing} drawing
   */
  drawParts({ pen, color, x, y, width, height }) {
    const { cell, scene: { magnified = { rows: [], cols: [] }, numbers = { rows: [], cols: [] } } } = this;
    pen.beginPath();
    for (const rows of stretchesOf(magnified.rows)) {
      for (const cols of stretchesOf(magnified.cols)) {
        pen.rect(x(magnified.cols[cols.start]) - 1, y(magnified.rows[rows.start]) - 1, cols.length * cell + 2, rows.length * cell + 2);
      }
    }
    Object.assign(pen, { lineWidth: 3.5, strokeStyle: color("tray") }).stroke();
    Object.assign(pen, { lineWidth: 1.5, strokeStyle: color("cursor") }).stroke();
    const BREAK = 3;
    for (const { start } of stretchesOf(numbers.rows).slice(1)) pen.clearRect(0, y(start) - BREAK / 2, width, BREAK);
    for (const { start } of stretchesOf(numbers.cols).slice(1)) pen.clearRect(x(start) - BREAK / 2, 0, BREAK, height);
  }
}
