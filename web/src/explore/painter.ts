import { BoardView, blocksOf, type Cell } from "../../../internal/render/page/board.js";
import { make } from "../../../internal/render/page/dom.js";
import { button } from "../parts.ts";
import { labels } from "../words.ts";

const MOVES: Record<string, Cell> = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };

/** A board to paint, by mouse, touch or keyboard. */
export class Painter {
  element: HTMLElement;
  private view = new BoardView(labels, 44);
  private rows = ["."];
  private cursor: Cell = [0, 0];
  private brush = "R";
  private brushes: HTMLButtonElement[];
  /** Continues says that the stroke is one with the last, for undoing. */
  private changed: (rows: string[], continues: boolean) => void;

  constructor(changed: Painter["changed"]) {
    this.changed = changed;
    const { box, canvas, readout } = this.view;
    this.brushes = [..."RMAFNTJC."].map((kind) =>
      button(kind === "." ? "×" : kind, () => this.choose(kind), kind === "." ? { "aria-label": labels.empty, value: kind } : { style: `--kind: var(--${kind})`, value: kind }),
    );
    Object.assign(box, { id: "painter", role: "application", tabIndex: 0, ariaLabel: labels.paint });
    readout.ariaLive = "polite";
    this.element = make("div", { class: "stack canvas" },
      make("p", { class: "hint" }, labels.paint),
      make("div", { class: "brushes", role: "group", "aria-label": labels.brush }, ...this.brushes),
      make("div", {}, box, make("p", { class: "hint" }, readout)),
    );
    this.choose(this.brush);

    let painted = false;
    const stroke = (event: PointerEvent) => {
      const cell = this.view.cellAt(event);
      if (cell && event.buttons === 1) painted = this.paint(cell, this.brush, painted) || painted;
    };
    canvas.addEventListener("pointerdown", (event) => {
      painted = false;
      stroke(event);
    });
    canvas.addEventListener("pointermove", stroke);
    box.addEventListener("keydown", (event) => this.press(event));
    for (const type of ["focus", "blur"]) box.addEventListener(type, () => this.show(this.rows));
  }

  show(rows: string[]): void {
    this.rows = rows;
    this.cursor = [Math.max(0, Math.min(this.cursor[0], rows.length - 1)), Math.max(0, Math.min(this.cursor[1], rows[0].length - 1))];
    const cursor = document.activeElement === this.view.box ? this.cursor : undefined;
    this.view.show({ rows: rows.length, cols: rows[0].length, blocks: blocksOf(rows), cursor });
  }

  private choose(kind: string): void {
    this.brush = kind;
    for (const brush of this.brushes) brush.ariaPressed = String(brush.value === kind);
  }

  private paint([row, col]: Cell, kind: string, continues: boolean): boolean {
    this.cursor = [row, col];
    if (this.rows[row][col] === kind) return false;
    this.changed(this.rows.map((text, r) => (r === row ? text.slice(0, col) + kind + text.slice(col + 1) : text)), continues);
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
    this.view.reveal(this.cursor);
    this.view.tell(this.cursor);
  }
}
