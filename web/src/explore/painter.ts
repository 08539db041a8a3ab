import { BoardView, blocksOf, type Cell } from "../../../internal/browser/page/board.js";
import { make } from "../../../internal/browser/page/dom.js";
import { button } from "../parts.ts";
import { labels } from "../words.ts";

const USUAL_KINDS = "RMAFNTJC";
const MOVES: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A board to paint, by mouse, touch or keyboard. */
export class Painter {
  element: HTMLElement;
  private view = new BoardView(labels, 44);
  private rows = ["."];
  private cursor: Cell = [0, 0];
  private brush = "R";
  private kinds = "";
  private brushes = make("div", { class: "brushes", role: "group", "aria-label": labels.brush });
  /** Continues says that the stroke is one with the last, for undoing. */
  private changed: (rows: string[], continues: boolean) => void;

  constructor(changed: Painter["changed"]) {
    this.changed = changed;
    const { box, canvas, readout } = this.view;
    Object.assign(box, { id: "painter", role: "application", tabIndex: 0, ariaLabel: labels.paint });
    readout.ariaLive = "polite";
    this.element = make("div", { class: "stack canvas" },
      make("p", { class: "hint" }, make("span", { class: "by-keys" }, labels.paint), make("span", { class: "by-touch" }, labels.tapToPaint)),
      this.brushes,
      make("div", {}, box, make("p", { class: "hint" }, readout)),
    );

    // A mouse paints as it is dragged. A finger that moves is scrolling or zooming, so it paints only by a tap.
    let [isMouse, painted] = [false, false];
    const stroke = (event: MouseEvent) => {
      const cell = this.view.cellAt(event);
      if (cell) painted = this.paint(cell, this.brush, painted) || painted;
    };
    const drag = (event: PointerEvent) => event.pointerType === "mouse" && event.buttons === 1 && stroke(event);
    canvas.addEventListener("pointerdown", (event) => {
      [isMouse, painted] = [event.pointerType === "mouse", false];
      drag(event);
    });
    canvas.addEventListener("pointermove", drag);
    canvas.addEventListener("click", (event) => isMouse || stroke(event));
    box.addEventListener("keydown", (event) => this.press(event));
    for (const type of ["focus", "blur"]) box.addEventListener(type, () => this.show(this.rows));
  }

  show(rows: string[]): void {
    // While it is painted no brush goes, since the board would move up under the user's hand.
    const kept = rows === this.rows ? this.kinds : "";
    this.offer(rows.join("") + kept + this.brush);
    this.rows = rows;
    this.cursor = [Math.max(0, Math.min(this.cursor[0], rows.length - 1)), Math.max(0, Math.min(this.cursor[1], rows[0].length - 1))];
    const cursor = document.activeElement === this.view.box ? this.cursor : undefined;
    this.view.show({ rows: rows.length, cols: rows[0].length, blocks: blocksOf(rows), cursor });
  }

  /** Gives a brush to the game's own kinds, to any others among some cells, and to the empty cell. */
  private offer(cells: string): void {
    const others = [...new Set(cells)].filter((kind) => kind !== "." && !USUAL_KINDS.includes(kind)).sort();
    const kinds = `${USUAL_KINDS}${others.join("")}.`;
    if (kinds === this.kinds) return;
    this.kinds = kinds;
    this.brushes.replaceChildren(...[...kinds].map((kind) =>
      button(kind === "." ? "×" : kind, () => this.choose(kind), kind === "." ? { "aria-label": labels.empty, value: kind } : { style: `--kind: var(--${kind})`, value: kind }),
    ));
    this.choose(this.brush);
  }

  private choose(kind: string): void {
    this.brush = kind;
    for (const brush of this.brushes.querySelectorAll("button")) brush.ariaPressed = String(brush.value === kind);
  }

  private paint([row, col]: Cell, kind: string, continues: boolean): boolean {
    this.cursor = [row, col];
    if (this.rows[row][col] === kind) return false;
    this.rows = this.rows.map((text, r) => (r === row ? text.slice(0, col) + kind + text.slice(col + 1) : text));
    this.changed(this.rows, continues);
    return true;
  }

  private press(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const move = MOVES[event.key];
    const letter = /^[a-z]$/i.test(event.key) ? event.key.toUpperCase() : /^Key([A-Z])$/.exec(event.code)?.[1]; // with the Korean keyboard on too
    if (move) this.cursor = [this.cursor[0] + move[0], this.cursor[1] + move[1]];
    else if (letter) this.paint(this.cursor, letter, false);
    else if (["Delete", "Backspace", "."].includes(event.key)) this.paint(this.cursor, ".", false);
    else if ([" ", "Enter"].includes(event.key)) this.paint(this.cursor, this.brush, false);
    else return;
    event.preventDefault();
    this.show(this.rows);
    this.view.reveal([this.cursor]);
    this.view.tell(this.cursor);
  }
}
