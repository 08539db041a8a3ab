// The editor, with all that decides what is in it: the draft, the skeleton, the example, and earlier code.
import { fill, make } from "../../../internal/browser/page/dom.js";
import { draftsOtherThan, keepAsEarlier, leaveDraft, loadFixes, openDraft, saveDraft, saveFixes, type Draft } from "../drafts.ts";
import { button, toggleButton } from "../parts.ts";
import { labels, locale } from "../words.ts";
import { Editor } from "./editor.ts";
import { LanguageMenu, languageOf } from "./languages.ts";

const EXAMPLE = fill(BUILD.example, labels.exampleIs, labels.exampleFinds, labels.exampleFalls);
const USUAL_LANGUAGE = "python";
const DETECTION_DELAY_MILLISECONDS = 200;

/** Submitted is Ctrl+Enter or the example. Restored says that the user has gone back to other code, and replaced that we have put any in. */
type Listeners = Record<"edited" | "submitted" | "restored" | "replaced", () => void>;

export class CodeBox {
  frame = make("div", { class: "editor" });
  editor: Editor;
  language = new LanguageMenu();
  example = toggleButton(labels.example, () => (this.beforeExample ? this.restore(this.beforeExample) : this.tryExample()), { id: "example" });
  skeleton = button(labels.skeleton, () => this.startAnew(), { id: "skeleton" });
  undoFix = toggleButton(labels.undoApply, () => this.editor.change(this.latestFix?.before ?? this.editor.text), { id: "undo-fix" });
  earlier = make("select", { id: "earlier", "aria-label": labels.earlier, autocomplete: "off" });
  /** The user's code, since the example has taken its place. */
  private beforeExample?: Draft;
  private fixes = loadFixes();
  private offered: Draft[] = [];
  private isKept = true;
  private timer = 0;
  private listeners: Listeners;

  constructor(listeners: Listeners) {
    const draft = openDraft();
    this.listeners = listeners;
    this.editor = new Editor(this.frame, draft.code, (basedOn) => this.changed(basedOn), listeners.submitted);
    this.language.choose(draft.language, draft.code);
    this.offerEarlier();
    this.detectSoon();

    this.language.element.addEventListener("change", () => {
      this.language.choose(this.language.chosen, this.editor.text);
      this.changed(this.editor.text);
    });
    this.earlier.addEventListener("change", () => this.restore(this.offered[Number(this.earlier.value)]));
    addEventListener("storage", () => this.offerEarlier()); // another tab has saved
    addEventListener("beforeunload", (event) => this.isKept || event.preventDefault());
    addEventListener("pagehide", leaveDraft);
  }

  /** Returns the language to check the code in, or "". */
  async detect(): Promise<string> {
    const { chosen } = this.language;
    const id = await this.language.languageFor(this.editor.text);
    if (this.language.chosen !== chosen) this.save(this.editor.text);
    this.editor.highlight(id);
    return id;
  }

  tryExample(): void {
    const code = this.editor.text;
    const own = this.beforeExample ?? (code.trim() && code !== EXAMPLE ? { code, language: this.language.chosen } : undefined);
    this.put({ code: EXAMPLE, language: "" });
    this.offerToGoBackTo(own);
    this.listeners.submitted();
  }

  get hasTheExample(): boolean {
    return this.editor.text === EXAMPLE;
  }

  applyFix(after: string): void {
    const before = this.editor.text;
    this.fixes.unshift({ before, after });
    this.editor.change(after);
    saveFixes(this.fixes);
    if (before !== EXAMPLE) keepAsEarlier({ code: before, language: this.language.chosen, time: Date.now() });
    this.offerEarlier();
  }

  /** The one that gave the code as it is now. After an edit there is none, since undoing it would lose the edit. */
  private get latestFix(): { before: string } | undefined {
    const { text } = this.editor;
    return this.fixes.find(({ after }) => after === text);
  }

  /** It is offered only to an empty editor, so it replaces nothing. */
  private startAnew(): void {
    const language = this.language.chosen;
    this.put({ code: languageOf(language || USUAL_LANGUAGE)?.skeleton ?? "", language });
    this.editor.focus();
    this.listeners.submitted();
  }

  private restore(draft: Draft): void {
    this.put(draft);
    this.listeners.restored();
  }

  private put({ code, language }: Draft): void {
    this.listeners.replaced();
    this.editor.text = code;
    this.language.choose(language, code);
    this.save(code);
  }

  private offerToGoBackTo(own: Draft | undefined): void {
    this.beforeExample = own;
    this.example.textContent = own ? labels.restore : labels.example;
    this.offerEarlier();
  }

  /** BasedOn is the code before the change, or "" if this is other code. */
  private changed(basedOn: string): void {
    if (!basedOn) {
      this.language.doubtTheChoice();
      this.offerToGoBackTo(undefined); // it is among the earlier drafts now
    }
    this.save(basedOn);
    this.detectSoon();
    this.listeners.edited();
  }

  /** The example is no one's work until it is edited. */
  private save(basedOn: string): void {
    const code = this.editor.text;
    if (code !== EXAMPLE) this.isKept = saveDraft({ code, language: this.language.chosen }, basedOn) || !code.trim();
    this.offerEarlier();
  }

  private detectSoon(): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.detect().catch(() => {}), DETECTION_DELAY_MILLISECONDS); // a check will tell of a failure
  }

  private offerEarlier(): void {
    const dates = new Intl.DateTimeFormat(locale, { month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
    const nameOf = ({ code, time }: Draft) => [time && dates.format(time), fill(labels.lineCount, code.trimEnd().split("\n").length)].filter(Boolean).join(" · ");
    this.offered = draftsOtherThan(this.editor.text).filter(({ code }) => code !== this.beforeExample?.code);
    this.earlier.replaceChildren(make("option", { hidden: "" }, labels.earlier), ...this.offered.map((draft, value) => make("option", { value }, nameOf(draft))));
    this.earlier.selectedIndex = 0;
    this.earlier.hidden = this.offered.length === 0;
    this.undoFix.hidden = !this.latestFix;
    this.skeleton.hidden = this.editor.text.trim() !== "" || languageOf(this.language.chosen)?.skeleton === "";
  }
}
