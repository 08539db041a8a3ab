import { fill, make } from "./dom.js";

/**
 * @typedef {[row: number, col: number]} Cell
 * @typedef {{row: number, col: number, kind: string, lit?: boolean, scale?: number}} Block a row between two is a fall
 * @typedef {{rows: number, cols: number, blocks: Block[], squares?: Cell[], wrong?: Cell[], cursor?: Cell}} Scene
 */

const AXIS = 22;
const PAD = 5;

/**
 * @param {string[]} rows
 * @returns {Block[]}
 */
export function blocksOf(rows) {
  return rows.flatMap((text, row) => [...text].flatMap((kind, col) => (kind === "." ? [] : [{ row, col, kind }])));
}

/**
 * A board on a canvas. It is as large as its box allows. Where that would be too
 * small to read it scrolls, and draws only what is in view, under axes that stay.
 */
export class BoardView {
  /**
   * @param {import("./dom.js").Labels} labels
   * @param {number} largest the size of a cell
   */
  constructor(labels, largest) {
    this.labels = labels;
    this.largest = largest;
    this.canvas = make("canvas");
    this.extent = make("div", {}, this.canvas);
    this.box = make("div", { class: "board", role: "img" }, this.extent);
    this.readout = make("span", { class: "readout" });
    /** @type {Scene} */
    this.scene = { rows: 1, cols: 1, blocks: [] };
    this.cell = largest;
    /** @type {Map<string, HTMLCanvasElement>} */
    this.sprites = new Map();
    new ResizeObserver(() => this.draw()).observe(this.box);
    this.box.addEventListener("scroll", () => this.draw());
    for (const type of /** @type {const} */ (["pointermove", "pointerdown"])) {
      this.canvas.addEventListener(type, (event) => this.tell(this.cellAt(event)));
    }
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
    this.draw();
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

  /** @param {Cell | undefined} cell */
  tell(cell) {
    const block = cell && this.scene.blocks.find((b) => b.row === cell[0] && b.col === cell[1] && b.scale === undefined);
    this.readout.textContent = cell ? fill(this.labels.cell, ...cell, block?.kind ?? this.labels.empty) : "";
  }

  /** @param {Cell} cell */
  reveal([row, col]) {
    const { box, cell } = this;
    const centred = (/** @type {number} */ at, /** @type {number} */ scroll, /** @type {number} */ size) =>
      at >= scroll && at + 2 * cell <= scroll + size - AXIS ? scroll : at - size / 2;
    box.scrollTo(centred(col * cell, box.scrollLeft, box.clientWidth), centred(row * cell, box.scrollTop, box.clientHeight));
  }

  draw() {
    const { box, canvas, scene } = this;
    const pen = canvas.getContext("2d");
    if (!pen || !box.clientWidth) return;
    const margin = AXIS + 2 * PAD;
    const fits = Math.floor(Math.min((box.offsetWidth - margin) / scene.cols, (box.offsetHeight - margin) / scene.rows, this.largest));
    const cell = (this.cell = fits >= 9 ? fits : 16);
    const [fullWidth, fullHeight] = [scene.cols * cell + margin, scene.rows * cell + margin];
    Object.assign(this.extent.style, { width: `${fullWidth}px`, height: `${fullHeight}px` });
    const [width, height] = [Math.min(fullWidth, box.clientWidth), Math.min(fullHeight, box.clientHeight)];
    if (box.role === "img" && (width < fullWidth || height < fullHeight)) box.tabIndex = 0; // so that keys can scroll it
    Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
    [canvas.width, canvas.height] = [width * devicePixelRatio, height * devicePixelRatio];
    pen.scale(devicePixelRatio, devicePixelRatio);

    const style = getComputedStyle(box);
    const color = (/** @type {string} */ name) => style.getPropertyValue(`--${name}`);
    const x = (/** @type {number} */ col) => AXIS + PAD + col * cell - box.scrollLeft;
    const y = (/** @type {number} */ row) => AXIS + PAD + row * cell - box.scrollTop;
    const inView = (/** @type {number} */ at, /** @type {number} */ size) => at > AXIS - cell && at < size;
    const rows = [...Array(scene.rows).keys()].filter((row) => inView(y(row), height));
    const cols = [...Array(scene.cols).keys()].filter((col) => inView(x(col), width));

    Object.assign(pen, { font: `11px ${style.fontFamily}`, fillStyle: style.color, textAlign: "center", textBaseline: "middle" });
    const every = cell >= 16 ? 1 : 5;
    for (const row of rows) if (row % every === 0 && y(row) > AXIS - cell / 2) pen.fillText(String(row), AXIS / 2 - 1, y(row) + cell / 2);
    for (const col of cols) if (col % (cell < 20 && scene.cols > 10 ? 5 : 1) === 0 && x(col) > AXIS - cell / 2) pen.fillText(String(col), x(col) + cell / 2, AXIS / 2 + 1);
    pen.beginPath();
    pen.roundRect(AXIS, AXIS, width - AXIS, height - AXIS, Math.min(14, PAD + cell / 5));
    pen.clip();
    pen.fillStyle = color("tray");
    pen.fill();
    pen.fillStyle = color("dot");
    const dot = Math.max(2, cell / 7);
    for (const row of rows) for (const col of cols) pen.fillRect(x(col) + (cell - dot) / 2, y(row) + (cell - dot) / 2, dot, dot);

    const look = [cell, devicePixelRatio, color("tray"), color("face")].join();
    if (this.sprites.size > 200) this.sprites.clear();
    for (const { row, col, kind, lit, scale = 1 } of scene.blocks) {
      if (!inView(x(col), width) || !inView(y(row), height)) continue;
      const key = kind + Boolean(lit) + look;
      const sprite = this.sprites.get(key) ?? this.sprite(kind, Boolean(lit), color, style.fontFamily);
      this.sprites.set(key, sprite);
      const inset = (cell * (1 - scale)) / 2;
      pen.drawImage(sprite, x(col) + inset, y(row) + inset, cell * scale, cell * scale);
    }

    /** @type {(cells: Cell[] | undefined, side: number, stroke: string, inset: (row: number, col: number) => number) => void} */
    const outline = (cells, side, stroke, inset) => {
      Object.assign(pen, { strokeStyle: color(stroke), lineWidth: Math.max(1.25, cell / 18) });
      pen.beginPath();
      for (const [row, col] of cells ?? []) {
        const by = inset(row, col);
        if (inView(x(col + 1), width + cell) && inView(y(row + 1), height + cell)) {
          pen.roundRect(x(col) + by, y(row) + by, side * cell - 2 * by, side * cell - 2 * by, cell / 5);
        }
      }
      pen.stroke();
    };
    // Neighbours are drawn in by different amounts, so that both show where they overlap.
    outline(scene.squares, 2, "square", (row, col) => cell * (0.02 + 0.09 * ((row + col) % 2)));
    outline(scene.wrong, 1, "tray", () => cell / 9); // so that the ring shows on a block of any colour
    outline(scene.wrong, 1, "wrong", () => cell / 18);
    outline(scene.cursor && [scene.cursor], 1, "cursor", () => 0);
  }

  /**
   * @param {string} kind
   * @param {boolean} lit
   * @param {(name: string) => string} color
   * @param {string} font
   */
  sprite(kind, lit, color, font) {
    const size = Math.ceil(this.cell * devicePixelRatio);
    const sprite = make("canvas", { width: size, height: size });
    const pen = /** @type {CanvasRenderingContext2D} */ (sprite.getContext("2d"));
    /** @type {(inset: number, fill: string) => void} */
    const face = (inset, fill) => {
      pen.beginPath();
      pen.roundRect(size * inset, size * inset, size * (1 - 2 * inset), size * (1 - 2 * inset), size * (0.24 - inset));
      pen.fillStyle = fill;
      pen.fill();
    };
    face(0.035, color("face") || color(kind));
    if (lit) face(0.1, color("lit"));
    Object.assign(pen, { font: `700 ${size * (this.cell < 16 ? 0.7 : 0.54)}px ${font}`, fillStyle: color(lit ? "lit-letter" : "letter"), textAlign: "center" });
    pen.fillText(kind, size / 2, size / 2 + pen.measureText("H").actualBoundingBoxAscent / 2);
    return sprite;
  }
}
