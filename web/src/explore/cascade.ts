// The answer for a board, and its cascade.
import { copyButton, fragmentWriter, make } from "../../../internal/browser/page/dom.js";
import { stepOf } from "../../../internal/browser/page/film.js";
import { Player } from "../../../internal/browser/page/player.js";
import { ask, type Played } from "../engine.ts";
import { failure } from "../parts.ts";
import { labels } from "../words.ts";
import { ALGORITHMS, CODE_LANGUAGES, keepLink, linkTo } from "./link.ts";
import { Saver } from "./saver.ts";

/** An answer that comes sooner is not worth a flicker. */
const PATIENCE_MILLISECONDS = 150;

/** Without a step it opens on the first squares. Linked says that the address is to follow. */
type Wanted = { rows: string[]; step?: string; linked: boolean };

export class Cascade {
  element: HTMLElement;
  player = new Player(labels, () => this.link());
  private algorithm = make("select", { id: "algorithm", autocomplete: "off" },
    make("option", { value: "" }, labels.theRule), ...ALGORITHMS.map((value) => make("option", { value }, labels[value])));
  private language = make("select", { id: "code-language", autocomplete: "off" },
    ...CODE_LANGUAGES.map((value) => make("option", { value }, BUILD.languages.find(({ id }) => id === value)?.name)));
  private languageField = make("label", { hidden: "" }, labels.codeIn, this.language);
  private answer = make("p", { id: "answer", class: "verdict", "aria-live": "polite" }, labels.loadingRules);
  private oldNote = make("p", { id: "old-answer", class: "note", role: "status" });
  private trouble = make("div");
  private saver = new Saver(() => ({ rows: this.wanted.rows, ...this.choice() }));
  private writeFragment = fragmentWriter();

  private wanted: Wanted = { rows: [], linked: false };
  private isAsking = false;
  /** The player still has an earlier board. */
  private isAwaited = false;
  /** The paste box has text that is no board. */
  private isRefused = false;

  constructor() {
    this.player.element.hidden = true;
    this.algorithm.addEventListener("change", () => this.want({ rows: this.wanted.rows, linked: true }));
    this.language.addEventListener("change", () => this.want({ rows: this.wanted.rows, step: this.player.reel.step, linked: true }));
    const menus = [make("label", {}, labels.playedBy, this.algorithm), this.languageField];
    this.element = make("section", { class: "stack cascade", "data-verdict": "", "aria-labelledby": "its-cascade" },
      make("div", { class: "tools" }, make("h2", { id: "its-cascade" }, labels.itsCascade), ...menus),
      this.answer, this.oldNote, this.trouble, this.player.element,
      make("div", { class: "tools" },
        copyButton(labels, labels.copyLink, () => new URL(this.fragment(), location.href).href),
        make("span", { class: "tools saves" }, make("span", { class: "hint" }, labels.save), ...this.saver.buttons)),
      this.saver.status);
  }

  /** Sets the menus, as a link has them. */
  choose(algorithm = "", language = CODE_LANGUAGES[0]): void {
    [this.algorithm.value, this.language.value] = [algorithm, language];
  }

  private choice(): { algorithm: string; language: string } {
    return { algorithm: this.algorithm.value, language: this.language.value };
  }

  show(wanted: Wanted): void {
    this.isRefused = false;
    this.want(wanted);
  }

  /** Says that the answer is not for the text in the paste box. */
  refuse(): void {
    this.isRefused = true;
    this.markAge();
  }

  fail(error: Error, retry: () => unknown): void {
    this.trouble.replaceChildren(failure(error, retry));
  }

  private want(wanted: Wanted): void {
    this.wanted = wanted;
    this.languageField.hidden = !this.algorithm.value;
    this.saver.forget();
    if (!this.isAsking) void this.catchUp();
  }

  /** Boards may come faster than they are played, as under a brush. Only the latest is asked for. */
  private async catchUp(): Promise<void> {
    const timer = setTimeout(() => {
      this.isAwaited = !this.player.element.hidden;
      this.markAge();
      if (this.isAwaited) this.answer.textContent = labels.working;
    }, PATIENCE_MILLISECONDS);
    this.isAsking = true;
    try {
      for (let asked: Wanted | undefined; asked !== this.wanted;) {
        asked = this.wanted;
        const played = await ask("play", { rows: asked.rows, ...this.choice() });
        if (asked === this.wanted) this.keepingWhatIsBelow(() => this.load(played));
      }
    } catch (error) {
      this.isAwaited = true;
      this.markAge();
      this.answer.textContent = "";
      this.fail(error as Error, () => this.want(this.wanted));
    }
    clearTimeout(timer);
    this.isAsking = false;
  }

  /** On a phone this may be above the painter, which must not move under the user's finger. Safari does not see to that. */
  private keepingWhatIsBelow(change: () => void): void {
    const { top, bottom } = this.element.getBoundingClientRect();
    change();
    const isScrolledPast = top < 0 && bottom < innerHeight / 2;
    if (isScrolledPast) scrollBy(0, this.element.getBoundingClientRect().bottom - bottom);
  }

  private load({ film, answer }: Played): void {
    this.isAwaited = false;
    this.markAge();
    this.trouble.replaceChildren();
    this.answer.textContent = answer;
    this.player.element.hidden = false;
    this.player.load(film, this.wanted.step ?? stepOf(film.frames[1] ?? film.frames[0]));
    if (this.wanted.linked) this.link();
    else keepLink(this.fragment());
  }

  private markAge(): void {
    this.element.classList.toggle("old", this.isAwaited || this.isRefused);
    this.oldNote.textContent = this.isRefused ? labels.oldAnswer : "";
  }

  private fragment(): string {
    return linkTo({ rows: this.wanted.rows, ...this.choice(), step: this.player.reel.step });
  }

  /** Puts the board and the step into the address. */
  link(): void {
    keepLink(this.fragment());
    if (!this.element.closest("[hidden]")) this.writeFragment(this.fragment());
  }
}
