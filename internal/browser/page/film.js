/**
 * These are the types of Go's render.Player. A cell goes by its number in reading order.
 * @typedef {import("./board.js").Pointer} Pointer
 * @typedef {{title?: string, changes?: number[]}} Panel changes are a cell, its new content, and so on
 * @typedef {object} Frame
 * @property {number} round
 * @property {string} [name] within its round; the last has none
 * @property {string} title
 * @property {string} text
 * @property {number} beat how long it stays in a play at the usual speed, in milliseconds
 * @property {number} total
 * @property {Panel[]} panels
 * @property {boolean} [asLists]
 * @property {number[]} [squares] missing if they are as before
 * @property {number[]} [falls] a cell, the row that its block comes from, and so on
 * @property {number[]} [read]
 * @property {number[]} [written]
 * @property {number[]} [wrong]
 * @property {number} [line]
 * @property {string} [otherGrid] the variable that is shown, unless that is the solution's board
 * @property {string} [numbers]
 * @property {string} [list]
 * @property {Pointer[]} [rowPointers]
 * @property {Pointer[]} [columnPointers]
 * @typedef {{part?: string, number: number, text: string}} Line
 * @typedef {object} Program
 * @property {string} title
 * @property {Line[]} code
 * @property {boolean} isALesson and not a user's solution
 * @property {string} countName
 * @property {{sign: string, text: string}[] | null} legend
 * @property {number} pointer
 * @property {number} wrongRound
 * @typedef {object} Film
 * @property {number} rows
 * @property {number} cols
 * @property {import("./sprites.js").Content[]} contents
 * @property {Frame[]} frames
 * @property {number} answer
 * @property {string} [note]
 * @property {Program} [program] missing for the rule itself
 */

/**
 * Returns a frame as a link names it: "2" is the end of round 2, and "2-marked" or "2-5" is within it.
 * @param {Frame} frame
 */
export function stepOf({ round, name }) {
  return name ? `${round}-${name}` : String(round);
}

/** A film and a place in it. Frames hold only what changes, so a step either way costs that much. */
export class Reel {
  /** @param {Film} film */
  constructor(film) {
    this.film = film;
    this.last = film.frames.length - 1;
    this.boards = film.frames[0].panels.map(() => new Uint16Array(film.rows * film.cols));
    /** @type {number[][][]} for each frame and panel, the changes that take it back */
    this.undoings = film.frames.map(({ panels }) => panels.map(({ changes }, panel) => this.change(panel, changes)));
    this.position = this.last;
    film.frames.forEach((frame, i) => (frame.squares ??= film.frames[i - 1]?.squares ?? []));
  }

  get frame() {
    return this.film.frames[this.position];
  }

  /**
   * Returns the changes that would undo these.
   * @param {number} panel
   * @param {number[]} changes
   */
  change(panel, changes = []) {
    const [board, undoing] = [this.boards[panel], [...changes]];
    for (let i = 0; i < changes.length; i += 2) [undoing[i + 1], board[changes[i]]] = [board[changes[i]], changes[i + 1]];
    return undoing;
  }

  /** @param {number} target */
  seek(target) {
    target = Math.max(0, Math.min(this.last, target));
    while (this.position < target) this.film.frames[++this.position].panels.forEach(({ changes }, panel) => this.change(panel, changes));
    while (this.position > target) this.undoings[this.position--].forEach((changes, panel) => this.change(panel, changes));
  }

  /**
   * Returns the first frame of a round, or the last of all if there is no such round.
   * @param {number} round
   */
  startOf(round) {
    const start = this.film.frames.findIndex((frame) => frame.round >= round);
    return start < 0 ? this.last : start;
  }

  get step() {
    return stepOf(this.frame);
  }

  /**
   * Returns the frame that a link names, or the nearest.
   * @param {string} step
   */
  find(step) {
    const [, digits = 0, name] = /^(\d+)(?:-(.*))?/.exec(step) ?? [];
    const { frames } = this.film;
    const named = frames.findIndex((frame) => frame.round === Number(digits) && frame.name === name);
    const endOfRound = frames.filter((frame) => frame.round <= Number(digits)).length - 1;
    return named >= 0 ? named : endOfRound;
  }

  /**
   * Returns the latest frame up to this one that wrote a cell of the variable in view, or 0. A list that closes up names
   * none as written, so in an algorithm a change of block counts too.
   * @param {number} cell
   */
  lastWriteOf(cell) {
    const { frames, contents, program } = this.film;
    for (let position = this.position; position > 0; position--) {
      if (frames[position].otherGrid !== this.frame.otherGrid) continue;
      const [changes, undoing] = [frames[position].panels[0].changes ?? [], this.undoings[position][0]];
      const at = changes.findIndex((value, i) => i % 2 === 0 && value === cell);
      const changesBlock = at >= 0 && contents[changes[at + 1]].kind !== contents[undoing[at + 1]].kind;
      if ((changesBlock && !program?.code) || frames[position].written?.includes(cell)) return position;
    }
    return 0;
  }

  /** Returns the top left cell of each, as the round first shows them. The start has those of round 1. */
  squaresOfTheRound() {
    const round = Math.max(1, this.frame.round);
    const first = this.film.frames.find((frame) => frame.round === round && frame.squares?.length);
    return (first?.squares ?? []).map((cell) => this.placeOf(cell));
  }

  /**
   * Returns the rows and the columns that matter most in this frame, in that order.
   * @returns {import("./board.js").Part}
   */
  atWork() {
    const { rowPointers = [], columnPointers = [] } = this.frame;
    const [own, latest] = [this.touchedIn(this.position), this.latestTouched()];
    const linesOn = (/** @type {number} */ axis, /** @type {Pointer[]} */ pointers) => {
      const lines = [...own.map((cell) => cell[axis]), ...pointers.map(({ at }) => at)];
      return lines.length > 0 ? lines : latest.map((cell) => cell[axis]);
    };
    return { rows: linesOn(0, rowPointers), cols: linesOn(1, columnPointers) };
  }

  /**
   * Returns the cells that a frame has written, read or found wrong. Of more than a square's, the first stands for all.
   * @param {number} position
   */
  touchedIn(position) {
    const MOST = 4;
    const { written = [], read = [], wrong = [] } = this.film.frames[position];
    return [written, read, wrong].flatMap((cells) => (cells.length > MOST ? cells.slice(0, 1) : cells)).map((cell) => this.placeOf(cell));
  }

  /** Returns the cells that were last touched in this round, or else two corners of its first square. */
  latestTouched() {
    for (let position = this.position; this.film.frames[position]?.round === this.frame.round; position--) {
      const cells = this.touchedIn(position);
      if (cells.length > 0) return cells;
    }
    const [[row, col] = [0, 0]] = this.squaresOfTheRound();
    return [[row, col], [row + 1, col + 1]];
  }

  /** @param {number} cell */
  placeOf(cell) {
    return /** @type {import("./board.js").Cell} */ ([Math.floor(cell / this.film.cols), cell % this.film.cols]);
  }

  /**
   * Returns a panel's board as it stands.
   * @param {number} panel
   * @returns {import("./board.js").Scene}
   */
  scene(panel) {
    const { rows, cols, contents, program } = this.film;
    const { frame } = this;
    /** @type {import("./board.js").Block[]} */
    const blocks = [];
    this.boards[panel].forEach((content, cell) => {
      if (content > 0) blocks.push({ row: Math.floor(cell / cols), col: cell % cols, content: contents[content] });
    });
    // Both boards leave room for pointers, so that their rows are level.
    const scene = { rows, cols, blocks, asLists: frame.asLists, pointerLength: program && (panel === 0 ? program.pointer : 0) };
    if (panel > 0) return scene;
    const placesOf = (/** @type {number[] | undefined} */ cells) => cells?.map((cell) => this.placeOf(cell));
    const { squares, read, written, wrong, rowPointers, columnPointers } = frame;
    return { ...scene, squares: placesOf(squares), read: placesOf(read), written: placesOf(written), wrong: placesOf(wrong), rowPointers, columnPointers };
  }

  /**
   * Returns the first board at any point on the way to this frame, from 0 to 1: lit blocks
   * that go shrink away, and then the others fall. It is undefined if nothing moves.
   * @returns {((progress: number) => import("./board.js").Scene) | undefined}
   */
  arrival() {
    const { contents, cols } = this.film;
    const [falls, undoing] = [this.frame.falls ?? [], this.undoings[this.position][0]];
    const [fromRows, going] = [new Map(), /** @type {import("./board.js").Block[]} */ ([])];
    for (let i = 0; i < falls.length; i += 2) fromRows.set(falls[i], falls[i + 1]);
    for (let i = 0; i < undoing.length; i += 2) {
      const cell = undoing[i];
      const [row, col] = this.placeOf(cell);
      const [was, now] = [contents[undoing[i + 1]], contents[this.boards[0][cell]]];
      if (was.lit && (fromRows.has(cell) || !now.kind)) going.push({ row, col, content: was });
    }
    if (fromRows.size + going.length === 0) return undefined;
    const end = this.scene(0);
    return (progress) => {
      if (progress === 1) return end;
      const [scale, fallen] = [1 - progress / 0.4, Math.max(0, (progress - 0.35) / 0.65) ** 2];
      const blocks = end.blocks.map((block) => {
        const from = fromRows.get(block.row * cols + block.col) ?? block.row;
        return { ...block, row: from + (block.row - from) * fallen };
      });
      return { ...end, blocks: scale > 0 ? [...blocks, ...going.map((block) => ({ ...block, scale }))] : blocks };
    };
  }
}
