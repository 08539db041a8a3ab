// Explore a board.
import { fill, fragmentWriter, make } from "../../../internal/render/page/dom.js";
import { stepOf } from "../../../internal/render/page/film.js";
import { Player } from "../../../internal/render/page/player.js";
import { ask } from "../engine.ts";
import { Painter } from "./painter.ts";
import { SAMPLES, button, failure } from "../parts.ts";
import { ALGORITHMS, linkTo, readLink } from "../stored.ts";
import { labels } from "../words.ts";

const MOST_SIDE = 100;
const FILES = { PNG: "cascade.png", SVG: "cascade.svg", GIF: "cascade.gif", [labels.post]: "post.md" };

export class Explorer {
  element: HTMLElement;
  private rows = SAMPLES[1];
  private earlier: string[][] = [];
  private asked = 0; // so that a late answer does not replace a newer one
  private writeFragment = fragmentWriter();
  private player = new Player(labels, () => this.link());
  private painter = new Painter((rows, continues) => this.change(rows, continues));
  private text = make("textarea", { id: "paste", rows: 4, spellcheck: "false", autocapitalize: "off", "aria-describedby": "remarks" });
  private marker = make("input", { id: "marker", type: "text", autocapitalize: "off" });
  private remarks = make("div", { id: "remarks", class: "stack", role: "status" });
  private sides = ["rows", "cols"].map((id) => make("input", { id, type: "number", min: 1, max: MOST_SIDE }));
  private undo = button(labels.undo, () => this.takeBack(), { id: "undo" });
  private answer = make("h2", { id: "answer", class: "verdict", "aria-live": "polite" }, labels.loadingRules);
  private algorithm = make("select", { id: "algorithm", autocomplete: "off" },
    make("option", { value: "" }, labels.theRule), ...ALGORITHMS.map((value) => make("option", { value }, labels[value])));
  private trouble = make("div");

  constructor() {
    const generate = (name: "random" | "deepest") => () =>
      this.attempt(async () => this.change(await ask("make", { name, m: this.rows.length, n: this.rows[0].length, seed: Math.floor(Math.random() * 2 ** 32) })));
    const copy = button(labels.copyLink, async () => {
      const link = new URL(this.fragment(), location.href).href;
      copy.textContent = await navigator.clipboard?.writeText(link).then(() => labels.copied, () => "") || labels.notCopied;
      setTimeout(() => (copy.textContent = labels.copyLink), 2000);
    });
    this.player.element.hidden = true;
    this.element = make("div", { id: "explore", class: "columns" },
      make("div", { class: "stack" },
        make("div", { class: "tools" },
          ...SAMPLES.map((rows, i) => button(fill(labels.sample, i + 1), () => this.change(rows))),
          button(labels.random, generate("random"), { id: "random" }), button(labels.deepest, generate("deepest"), { id: "deepest" })),
        make("label", { for: "paste" }, labels.pasteBoard), this.text, this.remarks,
        this.painter.element,
        make("div", { class: "tools" },
          ...this.sides.map((side) => make("label", {}, labels[side.id], side)), make("label", {}, labels.marker, this.marker), this.undo)),
      make("div", { class: "stack", "data-verdict": "" },
        this.answer, make("label", {}, labels.playedBy, this.algorithm), this.trouble, this.player.element,
        make("div", { class: "tools" }, copy, make("span", { class: "hint", style: "margin-left: auto" }, labels.save),
          ...Object.entries(FILES).map(([label, name]) => button(label, () => this.attempt(() => this.save(name)), { "aria-label": `${labels.save}: ${label}` })))),
    );

    for (const field of [this.text, this.marker]) field.addEventListener("input", () => this.attempt(() => this.read()));
    this.algorithm.addEventListener("change", () => this.show(this.rows, undefined, true));
    for (const side of this.sides) side.addEventListener("change", () => this.resize());
    addEventListener("keydown", (event) => {
      if (this.element.hidden || event.target instanceof HTMLTextAreaElement || event.target instanceof HTMLInputElement) return;
      if (event.target === this.algorithm) return; // the arrows choose there
      if ((event.ctrlKey || event.metaKey) && event.code === "KeyZ") this.takeBack();
      else if (!this.player.element.hidden) this.player.press(event);
    });
  }

  /** Shows the board of a link, or with none the board that was here. */
  open(fragment: string): void {
    const link = readLink(fragment);
    if (link && String(link.rows) !== String(this.rows)) this.earlier.push(this.rows);
    if (fragment) this.algorithm.value = link?.algorithm ?? "";
    this.show(link?.rows ?? (fragment ? SAMPLES[1] : this.rows), link?.step, false, !fragment);
    if (fragment && !link) this.remarks.replaceChildren(make("p", { class: "note" }, labels.damagedLink));
  }

  private attempt(work: () => Promise<void>): void {
    this.trouble.replaceChildren();
    work().catch((error: Error) => this.trouble.replaceChildren(failure(error, () => this.attempt(work))));
  }

  private fragment(): string {
    return linkTo({ rows: this.rows, algorithm: this.algorithm.value, step: this.player.reel.step });
  }

  private link(): void {
    if (!this.element.hidden) this.writeFragment(this.fragment());
  }

  private change(rows: string[], continues = false, typed = false): void {
    if (!continues && String(rows) !== String(this.rows)) this.earlier.push(this.rows);
    this.show(rows, undefined, typed);
  }

  private takeBack(): void {
    const rows = this.earlier.pop();
    if (rows) this.show(rows);
  }

  private show(rows: string[], step?: string, typed = false, linked = true): void {
    this.rows = rows;
    this.painter.show(rows);
    this.undo.ariaDisabled = String(this.earlier.length === 0);
    [this.sides[0].value, this.sides[1].value] = [String(rows.length), String(rows[0].length)];
    if (!typed) {
      this.text.value = rows.join("\n");
      this.text.ariaInvalid = "false";
      this.remarks.replaceChildren();
    }
    const asked = ++this.asked;
    this.attempt(async () => {
      const { film, answer } = await ask("play", { rows, algorithm: this.algorithm.value });
      if (asked !== this.asked) return;
      this.answer.textContent = answer;
      this.player.element.hidden = false;
      this.player.load(film, step ?? stepOf(film.frames[1] ?? film.frames[0]));
      if (linked) this.link();
    });
  }

  private async read(): Promise<void> {
    const text = this.text.value;
    const { rows, notes, fault, caret } = await ask("read", { text, name: labels.pasted, empty: this.marker.value });
    if (text !== this.text.value) return;
    const wrong = Boolean(fault && text.trim());
    this.text.ariaInvalid = String(wrong);
    this.remarks.replaceChildren(...(notes ?? []).map((note) => make("p", { class: "note" }, note)));
    if (wrong) this.remarks.append(make("p", { class: "fault" }, fault), caret && make("pre", { tabindex: 0 }, caret));
    if (rows) this.change(rows, false, true);
  }

  /** Rows come and go at the top, since blocks stand on the bottom. */
  private resize(): void {
    const [m, n] = this.sides.map((side) => Math.max(1, Math.min(MOST_SIDE, Math.floor(Number(side.value)) || 1)));
    this.change([...Array<string>(MOST_SIDE).fill(""), ...this.rows].slice(-m).map((row) => row.padEnd(n, ".").slice(0, n)));
  }

  private async save(name: string): Promise<void> {
    const file = await ask("draw", { rows: this.rows, algorithm: this.algorithm.value, name });
    const href = URL.createObjectURL(new Blob([Uint8Array.from(atob(file.Content), (byte) => byte.charCodeAt(0))]));
    make("a", { href, download: file.Name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  }
}
