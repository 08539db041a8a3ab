import { BoardView, marginsOf, mayScroll } from "./board.js";
import { make } from "./dom.js";
import { linesAround, partOf } from "./lens.js";

// These are in pixels.
const LARGEST_CELL = 64;
/** Below this, a cell's rings and a row's pointers are hard to tell apart. */
const SMALLEST_CLEAR_CELL = 20;
/** A figure so wide has room for its board and a lens. */
const ROOMY_FIGURE = 380;
const PHONE_WIDTH = 520;

/** The most that a lens shows, and how large. */
const LENS = { roomy: { rows: 7, cols: 4, cell: 28 }, narrow: { rows: 7, cols: 3, cell: 22 } };

/** One of a frame's boards under its title, with a lens beside it if its cells are small. */
class Figure {
  /**
   * @param {import("./dom.js").Labels} labels
   * @param {HTMLElement} readout
   */
  constructor(labels, readout) {
    this.whole = new BoardView(labels, LARGEST_CELL, readout);
    this.lens = new BoardView(labels, LENS.roomy.cell, readout);
    Object.assign(this.lens.box, { className: "board lens", role: "group", ariaLabel: labels.magnified });
    this.caption = make("figcaption");
    this.element = make("figure", {}, this.caption, make("div", {}, this.whole.box));
    this.button = make("button", { type: "button" });
  }
}

/** Shows a frame's boards whole: side by side, or one at a time with a switch between them. */
export class Stage {
  /**
   * @param {import("./dom.js").Labels} labels
   * @param {import("./film.js").Reel} reel
   * @param {(cell: import("./board.js").Cell) => void} picked is told of a click on a cell of the first board
   */
  constructor(labels, reel, picked) {
    this.reel = reel;
    this.readout = make("span", { class: "readout" });
    this.figures = [new Figure(labels, this.readout), new Figure(labels, this.readout)];
    this.switch = make("div", { class: "switch", role: "group", "aria-label": labels.whichBoard }, ...this.figures.map(({ button }) => button));
    this.boards = make("div", { class: "boards" });
    this.element = make("div", { class: "stage" }, this.boards);
    this.chosen = 0;
    /** @type {typeof LENS.roomy | undefined} */
    this.lensSize = undefined;
    /** @type {import("./board.js").Part | undefined} */
    this.magnified = undefined;

    new ResizeObserver(() => this.layOut()).observe(this.boards);
    this.figures.forEach(({ button, whole, lens }, panel) => {
      button.addEventListener("click", () => this.choose(panel));
      for (const view of [whole, lens]) {
        view.canvas.addEventListener("click", (event) => {
          const cell = this.cellAt(view, event);
          if (cell && panel === 0) picked(cell);
          if (cell && view === whole) this.draw({ rows: [cell[0]], cols: [cell[1]] }); // the lenses stay there until the next step
        });
      }
    });
    // They share the readout, and a finger's cell stays in that until another is touched.
    this.boards.addEventListener("pointerdown", () => this.views.forEach((view) => view.tell(undefined)), true);
  }

  get views() {
    return this.figures.flatMap(({ whole, lens }) => [whole, lens]);
  }

  /**
   * Returns the cell of the whole board that a click is on.
   * @param {BoardView} view
   * @param {MouseEvent} event
   * @returns {import("./board.js").Cell | undefined}
   */
  cellAt(view, event) {
    const [cell, part] = [view.cellAt(event), view.scene.numbers && this.magnified];
    return cell && part ? [part.rows[cell[0]], part.cols[cell[1]]] : cell;
  }

  /** @param {import("./film.js").Reel} reel */
  load(reel) {
    const { rows, cols } = reel.film;
    this.reel = reel;
    this.chosen = 0;
    this.boards.style.cssText = `--rows: ${rows}; --cols: ${cols}`;
    const { length } = reel.frame.panels;
    this.boards.replaceChildren(...(length > 1 ? [this.switch] : []), ...this.figures.slice(0, length).map(({ element }) => element));
    this.layOut();
  }

  /** @param {number} panel */
  choose(panel) {
    this.chosen = panel;
    this.layOut();
  }

  /** Decides on the switch and the lenses, by the room that there is. */
  layOut() {
    const { film, frame } = this.reel;
    const [width, height] = [this.boards.clientWidth, this.figures.reduce((most, { whole }) => Math.max(most, whole.box.offsetHeight), 0)];
    const [across, down] = marginsOf(this.reel.scene(0));
    const isClearIn = (/** @type {number} */ room) => Math.min((room - across) / film.cols, (height - down) / film.rows) >= SMALLEST_CLEAR_CELL;
    // A solution's titles are too long for half of a phone.
    const hasRoomForTwo = (isClearIn(width / 2) || width / 2 >= ROOMY_FIGURE) && !(film.program?.code && width <= PHONE_WIDTH);
    const showsTwo = frame.panels.length > 1 && hasRoomForTwo;
    const room = showsTwo ? width / 2 : width;

    const most = room > PHONE_WIDTH ? LENS.roomy : LENS.narrow;
    const needsALens = width > 0 && !isClearIn(room) && !mayScroll(film);
    this.lensSize = needsALens ? { ...most, rows: Math.max(2, Math.min(most.rows, Math.floor((height - down) / most.cell))) } : undefined;
    this.switch.hidden = showsTwo;
    this.boards.style.setProperty("--widest", `${(height * film.cols) / film.rows + across}px`); // so that a board keeps close to its lens
    this.figures.forEach(({ element, button, whole, lens }, panel) => {
      element.hidden = !showsTwo && panel !== this.chosen;
      button.ariaPressed = String(panel === this.chosen);
      lens.box.style.width = `${Math.min(most.cols, film.cols) * most.cell + across}px`;
      if (needsALens) whole.box.after(lens.box);
      else lens.box.remove();
    });
    this.show();
  }

  /**
   * Shows the reel's frame.
   * @param {import("./board.js").Scene} [onTheWay] stands for the first board, while its blocks move
   */
  show(onTheWay) {
    const { frame } = this.reel;
    frame.panels.forEach(({ title = "" }, i) => (this.figures[i].caption.textContent = this.figures[i].button.textContent = title));
    this.draw(this.reel.atWork(), onTheWay);
  }

  /** @param {import("./board.js").Scene} scene of the first board */
  move(scene) {
    this.figures[0].whole.show({ ...scene, magnified: this.magnified });
  }

  /**
   * Draws each board, and its lens if it has one.
   * @param {import("./board.js").Part} lines to magnify, the most important first
   * @param {import("./board.js").Scene} [onTheWay]
   */
  draw({ rows, cols }, onTheWay) {
    const { lensSize, reel } = this;
    const magnified = lensSize && { rows: linesAround(rows, lensSize.rows, reel.film.rows), cols: linesAround(cols, lensSize.cols, reel.film.cols) };
    const pointerLength = reel.film.program?.pointer; // for both lenses, so that their cells are of one size
    this.magnified = magnified;
    reel.frame.panels.forEach((_, panel) => {
      const { whole, lens } = this.figures[panel];
      const scene = reel.scene(panel);
      if (magnified) lens.show({ ...partOf(scene, magnified), pointerLength });
      whole.show({ ...(panel === 0 && onTheWay ? onTheWay : scene), magnified });
    });
  }

  /** On a board that scrolls, it brings one of the round's squares into view. */
  revealSquares() {
    this.figures[0].whole.reveal(this.reel.squaresOfTheRound());
  }
}
