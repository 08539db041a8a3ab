// The box that takes a board as text.
import { make } from "../../../internal/browser/page/dom.js";
import { ask } from "../engine.ts";
import { failure } from "../parts.ts";
import { labels } from "../words.ts";

/** Anything with a separator between cells, such as "AA/BB" or "A B". A key, or a piece of one row such as "AA.B", has none. */
const isAWholeBoard = (text: string): boolean => /[\w.][^\w.]+[\w.]/.test(text);

export class PasteBox {
  private text = make("textarea", { id: "paste", rows: 4, spellcheck: "false", autocapitalize: "off", autocorrect: "off", "aria-describedby": "remarks" });
  private marker = make("input", { id: "marker", type: "text", autocapitalize: "off" });
  private remarks = make("div", { id: "remarks", class: "stack", role: "status" });
  element = make("div", { class: "stack" }, make("label", { for: "paste" }, labels.pasteBoard), this.text, this.remarks);
  markerField = make("label", {}, labels.marker, this.marker);
  /** Typing is told at once, and typed when the text has been read. The rows are null if it is no board. */
  private typing: () => void;
  private typed: (rows: string[] | null, text: string) => void;

  constructor(typing: PasteBox["typing"], typed: PasteBox["typed"]) {
    [this.typing, this.typed] = [typing, typed];
    for (const field of [this.text, this.marker]) field.addEventListener("input", () => this.read());
    this.text.addEventListener("paste", (event) => this.makeRoomFor(event.clipboardData?.getData("text/plain")));
    this.text.addEventListener("beforeinput", (event) => this.makeRoomFor(event.data)); // a phone's keyboard pastes as if it were typing
  }

  show(rows: string[]): void {
    this.text.value = rows.join("\n");
    this.text.ariaInvalid = "false";
    this.remarks.replaceChildren();
  }

  /** Takes some text as if the user had typed it. */
  type(text: string): void {
    this.text.value = text;
    void this.read();
  }

  /** A board that lands inside another may make a third, which nobody gave. So it replaces the text, unless the user has selected some. */
  private makeRoomFor(inserted?: string | null): void {
    if (isAWholeBoard(inserted ?? "") && this.text.selectionStart === this.text.selectionEnd) this.text.select();
  }

  private async read(): Promise<void> {
    const text = this.text.value;
    this.typing();
    try {
      const { rows, notes, fault, caret } = await ask("read", { text, name: labels.pasted, empty: this.marker.value });
      if (text !== this.text.value) return;
      const wrong = Boolean(fault && text.trim());
      this.text.ariaInvalid = String(wrong);
      this.remarks.replaceChildren(...(notes ?? []).map((note) => make("p", { class: "note" }, note)));
      if (wrong) this.remarks.append(make("p", { class: "fault" }, fault), caret && make("pre", { tabindex: 0 }, caret));
      this.typed(rows, text);
    } catch (error) {
      this.remarks.replaceChildren(failure(error as Error, () => this.read()));
      this.typed(null, text);
    }
  }
}
