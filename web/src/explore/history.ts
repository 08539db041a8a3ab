// The boards that Undo and Redo go through.
import { button } from "../parts.ts";
import { labels } from "../words.ts";

export class BoardHistory {
  undo = button(labels.undo, () => this.move(-1), { id: "undo" });
  redo = button(labels.redo, () => this.move(1), { id: "redo" });
  private boards: string[][] = [];
  private at = -1;
  private show: (rows: string[]) => void;

  constructor(show: BoardHistory["show"]) {
    this.show = show;
  }

  /** It is undefined until the first board has been shown. */
  get current(): string[] | undefined {
    return this.boards[this.at];
  }

  /** A board that continues the last, as within one stroke, takes its place. */
  add(rows: string[], continues = false): void {
    if (String(rows) === String(this.current)) return;
    if (!continues) this.at++;
    this.boards.splice(this.at, Infinity, rows);
    this.enable();
  }

  /** Takes Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, or the same with Cmd. */
  press(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
    event.preventDefault(); // or the browser would undo the last typing in the paste box too
    this.move(event.code === "KeyY" || event.shiftKey ? 1 : -1);
  }

  private move(by: number): void {
    const rows = this.boards[this.at + by];
    if (!rows) return;
    this.at += by;
    this.enable();
    this.show(rows);
  }

  private enable(): void {
    this.undo.ariaDisabled = String(this.at === 0);
    this.redo.ariaDisabled = String(this.at === this.boards.length - 1);
  }
}
