// The boxes for a board's rows and columns.
import { make } from "../../../internal/browser/page/dom.js";
import { labels } from "../words.ts";

const MOST_SIDE = 100;

export class SizeBoxes {
  private boxes = ["rows", "cols"].map((id) => make("input", { id, type: "number", min: 1, max: MOST_SIDE }));
  elements = this.boxes.map((box) => make("label", {}, labels[box.id], box));
  /** The board with the cells that a smaller size has cut off, bottom row first. Rows come and go at the top, since blocks stand on the bottom. */
  private whole: string[] = [];
  /** For the boards that Undo may bring back. */
  private wholes = new WeakMap<string[], string[]>();

  constructor(resized: (rows: string[]) => void) {
    for (const box of this.boxes) box.addEventListener("change", () => resized(this.cut()));
  }

  /** An edit of the last board keeps the cells that were cut off from that. */
  show(rows: string[], isAnEdit: boolean): void {
    [this.boxes[0].value, this.boxes[1].value] = [String(rows.length), String(rows[0].length)];
    this.whole = [...(this.wholes.get(rows) ?? (isAnEdit ? this.whole : []))];
    [...rows].reverse().forEach((row, i) => (this.whole[i] = row + (this.whole[i] ?? "").slice(row.length)));
    this.wholes.set(rows, this.whole);
  }

  private cut(): string[] {
    const [m, n] = this.boxes.map((box) => Math.max(1, Math.min(MOST_SIDE, Math.floor(Number(box.value)) || 1)));
    return Array.from({ length: m }, (_, i) => (this.whole[i] ?? "").padEnd(n, ".").slice(0, n)).reverse();
  }
}
