// The boards that Undo and Redo go through.
import { button } from "../parts.ts";
import { labels } from "../words.ts";

/** Refused is text in the paste box that is no board. The rows are then those before it. */
type Entry = { rows: string[]; refused?: string };

export class BoardHistory {
  undo = button(labels.undo, () => this.move(-1), { id: "undo" });
  redo = button(labels.redo, () => this.move(1), { id: "redo" });
  private entries: Entry[] = [];
  private at = -1;
  private show: (entry: Entry) => void;

  constructor(show: BoardHistory["show"]) {
    this.show = show;
  }

  /** It is undefined until the first board has been shown. */
  get current(): string[] | undefined {
    return this.entries[this.at]?.rows;
  }

  /** A board that continues the last, as within one stroke, takes its place. Refused text gives its place to whatever comes next. */
  add(entry: Entry, continues = false): void {
    const isThere = () => JSON.stringify(entry) === JSON.stringify(this.entries[this.at]);
    if (isThere()) return;
    if (continues || this.entries[this.at]?.refused !== undefined) this.entries.splice(this.at--);
    if (!isThere()) this.entries.splice(++this.at, Infinity, entry);
    this.enable();
  }

  /** Takes Ctrl+Z, Ctrl+Shift+Z and Ctrl+Y, or the same with Cmd. */
  press(event: KeyboardEvent): void {
    if (!(event.ctrlKey || event.metaKey) || !["KeyZ", "KeyY"].includes(event.code)) return;
    event.preventDefault(); // or the browser would undo the last typing in the paste box too
    this.move(event.code === "KeyY" || event.shiftKey ? 1 : -1);
  }

  private move(by: number): void {
    const entry = this.entries[this.at + by];
    if (!entry) return;
    this.at += by;
    this.enable();
    this.show(entry);
  }

  private enable(): void {
    this.undo.ariaDisabled = String(this.at === 0);
    this.redo.ariaDisabled = String(this.at === this.entries.length - 1);
  }
}
