// Explore a board: the ways to make one, and its cascade beside them.
import { fill, make } from "../../../internal/browser/page/dom.js";
import { ask } from "../engine.ts";
import { SAMPLES, button } from "../parts.ts";
import { labels } from "../words.ts";
import { Cascade } from "./cascade.ts";
import { BoardHistory } from "./history.ts";
import { lastLink, readLink } from "./link.ts";
import { Painter } from "./painter.ts";
import { PasteBox } from "./paste.ts";
import { SizeBoxes } from "./size.ts";

/** Says that a board is an edit of the last, and not another altogether. One that continues is within the same stroke. */
type Edit = { continues: boolean };

export class Explorer {
  element: HTMLElement;
  private cascade = new Cascade();
  private history = new BoardHistory(({ rows, refused }) => (refused === undefined ? this.change(rows) : this.paste.type(refused)));
  private painter = new Painter((rows, continues) => this.change(rows, { continues }));
  private size = new SizeBoxes((rows) => this.change(rows, { continues: false }));
  private paste = new PasteBox(() => this.requests++, (rows, text) => this.typed(rows, text));
  private linkNote = make("p", { id: "link-note", class: "note", role: "status" });
  /** How often the user has asked for a board, in any way. One that takes a while is shown only if it is still the latest. */
  private requests = 0;

  constructor() {
    const { undo, redo } = this.history;
    const maker = make("section", { class: "stack", "aria-labelledby": "your-board" },
      make("h2", { id: "your-board" }, labels.yourBoard),
      make("div", { class: "tools" },
        ...SAMPLES.map((rows, i) => button(fill(labels.sample, i + 1), () => this.change(rows))),
        button(labels.random, () => this.generate("random"), { id: "random" }), button(labels.deepest, () => this.generate("deepest"), { id: "deepest" })),
      this.paste.element, this.painter.element,
      make("div", { class: "tools" }, ...this.size.elements, this.paste.markerField, make("span", { class: "tools" }, undo, redo)));
    this.element = make("div", { id: "explore", class: "columns" }, this.linkNote, maker, this.cascade.element);

    addEventListener("keydown", (event) => this.press(event));
    this.element.addEventListener("click", ({ target, detail }) => {
      // After a mouse, Space means play, and not that button again.
      if (target instanceof HTMLButtonElement && detail > 0) target.blur();
    });
  }

  /** Shows the board of a link, or with none the board that this tab last had. */
  open(fragment: string): void {
    if (!fragment && this.history.current) return this.cascade.link();
    const link = readLink(fragment || lastLink());
    const rows = link?.rows ?? SAMPLES[1];
    const beforeADamagedLink = fragment && !link ? readLink(lastLink()) : undefined;
    if (beforeADamagedLink) this.history.add({ rows: beforeADamagedLink.rows }); // a link may have loaded the page anew
    this.cascade.choose(link?.algorithm, link?.language);
    this.element.classList.toggle("from-a-link", Boolean(fragment && link));
    this.requests++;
    this.paste.show(rows);
    this.take(rows);
    this.cascade.show({ rows, step: link?.step, linked: !fragment });
    if (fragment && !link) this.linkNote.textContent = labels.damagedLink;
  }

  private press(event: KeyboardEvent): void {
    const { player } = this.cascade;
    const hasItsOwnKeys = event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement;
    if (this.element.hidden || hasItsOwnKeys) return;
    this.history.press(event);
    if (!player.element.hidden) player.press(event);
  }

  private generate(name: "random" | "deepest"): void {
    const [rows, request] = [this.history.current as string[], ++this.requests];
    ask("make", { name, m: rows.length, n: rows[0].length, seed: Math.floor(Math.random() * 2 ** 32) })
      .then((made) => request === this.requests && this.change(made), (error: Error) => this.cascade.fail(error, () => this.generate(name)));
  }

  private change(rows: string[], edit?: Edit): void {
    this.requests++;
    this.paste.show(rows);
    this.take(rows, edit);
    this.cascade.show({ rows, linked: true });
  }

  /** The text stays as the user has it. */
  private typed(rows: string[] | null, text: string): void {
    if (rows) {
      this.take(rows);
      this.cascade.show({ rows, linked: true });
    } else {
      this.history.add({ rows: this.history.current as string[], refused: text });
      this.cascade.refuse();
    }
  }

  private take(rows: string[], edit?: Edit): void {
    this.history.add({ rows }, edit?.continues);
    this.painter.show(rows);
    this.size.show(rows, edit !== undefined);
    this.linkNote.textContent = "";
  }
}
