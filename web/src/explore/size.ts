// The boxes for a board's rows and columns.
import { make } from "../../../internal/render/page/dom.js";
import { labels } from "../words.ts";

const MOST_SIDE = 100;

export class SizeBoxes {
  private boxes = ["rows", "cols"].map((id) => make("input", { id, type: "number", min: 1, max: MOST_SIDE }));
  elements = this.boxes.map((box) => make("label", {}, labels[box.id], box));
  /** The board with the cells that a smaller size has cut off, bottom row first. Rows come and go at the top, since blocks stand on the bottom. */
  private whole: string[] = [];

  constructor(resized: (rows: string[]) => void) {
    for (const box of this.boxes) box.addEventListener("change", () => resized(this.cut()));
  }

  show(rows: string[]): void {
    [this.boxes[0].value, this.boxes[1].value] = [String(rows.length), String(rows[0].length)];
    [...rows].reverse().forEach((row, i) => (this.whole[i] = row + (this.whole[i] ?? "").slice(row.length)));
  }

  /** Is for another board, to which the cells that were cut off do not belong. */
  forget(): void {
    this.whole = [];
  }

  private cut(): string[] {
    const [m, n] = this.boxes.map((box) => Math.max(1, Math.min(MOST_SIDE, Math.floor(Number(box.value)) || 1)));
    return Array.from({ length: m }, (_, i) => (this.whole[i] ?? "").padEnd(n, ".").slice(0, n)).reverse();
  }
}
