// Check my code: from the button to the result.
import { make } from "../../../internal/browser/page/dom.js";
import type { News } from "../core.ts";
import { ask, news, stop, type Verdict } from "../engine.ts";
import { button, failure } from "../parts.ts";
import { labels, locale } from "../words.ts";
import { CodeBox } from "./code.ts";
import { elsewhere } from "./elsewhere.ts";
import { leaveHandover, takeHandover, type Asked, type Verdicts } from "./handover.ts";
import { FunctionMenu, languageOf } from "./languages.ts";
import { pitch } from "./pitch.ts";
import { Progress } from "./progress.ts";
import { Report, type Checked } from "./report.ts";

/** A check that is under way. It has what is checked once the language is known, and a verdict once the search for a fix has begun. */
type Run = { checked?: Checked; verdict?: string };

export class Checker {
  element: HTMLElement;
  private code = new CodeBox({ edited: () => this.edited(), submitted: () => this.submit(), restored: () => this.clear(), replaced: () => (this.toDo = []) });
  private functions = new FunctionMenu();
  private button = button(labels.run, () => this.submit(), { id: "run", class: "primary" });
  private pitch = pitch(() => this.code.tryExample(), () => this.goToEditor());
  private progress = new Progress(() => this.halt());
  private oldNote = make("p", { id: "old", class: "note tools", hidden: "" }, labels.oldReport, button(labels.checkAgain, () => this.submit()));
  private result = make("div", { id: "result", tabindex: -1 });
  private outcome = make("div", { class: "stack outcome" }, this.progress.element, this.oldNote, this.result);

  private running?: Run;
  /** It shows as soon as the verdict is known. So a check that has one, and is still running, is reviewing a pass or searching for a fix. */
  private report?: Report;
  /** The stages that needed work in the last check which had any, by their ids. */
  private toDo: string[] = [];
  /** Of the last check. */
  private asked: Asked = { text: "", language: "", name: "", thorough: false };
  /** It is set if that check is one that the page in the other language has left. */
  private handedOver?: Verdicts;

  constructor() {
    const { frame, editor, language, skeleton, undoFix, example, earlier } = this.code;
    const tools = make("div", { class: "tools" }, this.button, language.element, this.functions.element, skeleton, undoFix, example, earlier);
    this.element = make("div", { id: "check", class: editor.text.trim() ? "columns has-draft" : "columns" },
      this.pitch, make("div", { class: "stack code-box" }, frame, tools, make("p", { class: "hint by-keys" }, labels.editorKeys)), this.outcome);

    this.functions.element.addEventListener("change", () => this.check());
    news.addEventListener("news", (event) => this.hear((event as CustomEvent<News>).detail));
    ask("detect", { text: "" }).catch(() => {}); // so that the Go code is here when it is needed; a check will tell of a failure
  }

  /** Leaves the report for the page that is about to load in another language. */
  async handOver(to: string): Promise<void> {
    if (!this.running && !this.result.querySelector(".verdict")) return;
    const { asked, report, code: { hasTheExample } } = this;
    const verdicts = { ...this.handedOver };
    if (report && !this.running) {
      // Both are left, for the way back.
      for (const language of [to, locale]) verdicts[language] ??= await ask("reword", { to: language }).catch(() => undefined);
    }
    leaveHandover({ asked, hasTheExample, verdicts, toDo: [...this.toDo, ...(report?.turnedRight ?? [])] });
  }

  /** Shows the report that was handed over, if one was. Call it once this is on the page. */
  takeOver(): void {
    const handover = takeHandover();
    if (handover?.hasTheExample) this.code.tryExample(); // whose comments are in the page's language too
    else if (handover) void this.check(handover.asked, handover.verdicts);
    this.toDo = handover?.toDo ?? [];
  }

  private get hasChanged(): boolean {
    return this.code.editor.text !== this.asked.text || this.code.language.chosen !== this.asked.language;
  }

  private goToEditor(): void {
    this.code.frame.scrollIntoView({ block: "start" });
    this.code.editor.focus();
  }

  /** A second press, as of a double click, leaves a check of the same code running. */
  private submit(): void {
    if (!this.running || this.hasChanged) void this.check();
  }

  private edited(): void {
    if (this.report) this.halt(); // a fix or a review would be for code that is no longer there
    this.follow();
  }

  /** Brings the result up to date with the editor's text. */
  private follow(): void {
    const isOld = this.hasChanged && this.result.querySelector(".verdict") !== null;
    this.oldNote.hidden = !isOld;
    this.result.classList.toggle("old", isOld);
    this.report?.follow();
  }

  private halt(): void {
    const run = this.running;
    if (!run) return;
    stop();
    if (run.verdict) this.showVerdict(JSON.parse(run.verdict), run); // with no fix to come, the trace's lines are the best there are
    else this.result.replaceChildren(make("p", { role: "status" }, labels.stopped));
    this.setRunning(undefined);
  }

  private clear(): void {
    this.halt();
    this.report = undefined;
    this.result.replaceChildren();
    this.code.editor.light([]);
    this.follow();
  }

  private setRunning(run: Run | undefined): void {
    if (this.progress.element.contains(document.activeElement)) this.result.focus({ preventScroll: true }); // its button is going
    this.running = run;
    this.progress.element.hidden = !run;
    this.progress.say(labels.preparing);
  }

  private askedNow(thorough = false): Asked {
    return { text: this.code.editor.text, language: this.code.language.chosen, name: this.functions.chosen, thorough };
  }

  private async check(asked = this.askedNow(), handedOver?: Verdicts): Promise<void> {
    const run: Run = {};
    this.clear();
    this.pitch.hidden = true;
    [this.asked, this.handedOver] = [asked, handedOver];
    this.setRunning(run);
    this.progress.element.scrollIntoView({ block: "nearest" });
    const tryAgain = () => this.check(this.askedNow(asked.thorough));
    const found = await this.find(run).catch((error: Error) => (this.report ? undefined : failure(error, tryAgain)));
    if (this.running !== run) return;
    if (found instanceof HTMLElement) this.show(found);
    else if (found) this.showVerdict(found, run);
    this.setRunning(undefined);
  }

  /** Returns a verdict, or what to show instead. */
  private async find(run: Run): Promise<Verdict | HTMLElement | undefined> {
    const { text, name, thorough } = this.asked;
    const snapshot = this.code.editor.snapshot(text);
    // What was handed over may be older than the editor's text and its menu, so it leaves them alone.
    const language = languageOf(this.handedOver ? this.asked.language || await ask("detect", { text }) : await this.code.detect());
    if (this.running !== run) return undefined;
    if (!this.handedOver) this.asked.language = this.code.language.chosen; // an outdated language may have gone
    if (!language) return make("p", { class: "note" }, snapshot.text.trim() ? labels.noLanguage : labels.noCode);
    if (!language.runsHere) return elsewhere(language);
    const solution = { text, language: this.asked.language, name };
    run.checked = { snapshot, solution, language, halt: () => this.halt(), checkAll: () => void this.check(this.askedNow(true)) };
    return this.handedOver?.[locale] ?? ask("check", { ...solution, thorough });
  }

  private hear(heard: News): void {
    if (!this.running) return;
    if (heard.verdict && this.running.checked) {
      this.running.verdict = heard.verdict;
      const early: Verdict = JSON.parse(heard.verdict);
      const { view } = early; // the lines and the advice wait, since a fix may name another line
      [view.finding.lines, view.finding.gaps, view.missing, view.cause.look] = [null, null, undefined, ""];
      this.showVerdict(early, this.running);
    }
    if (this.report) this.progress.say(this.report.view.verdict === "pass" ? labels.reviewing : labels.seeking);
    else this.progress.hear(heard);
  }

  private showVerdict(verdict: Verdict, { checked }: Run): void {
    this.functions.offer(verdict.candidates ?? [], this.asked.name);
    if (this.report) {
      this.report.update(verdict);
      this.follow();
    } else {
      this.report = new Report(verdict, this.code, checked as Checked, this.turnedRight(verdict));
      this.show(this.report.element);
    }
    if (!this.hasChanged) this.report.revealFirstLine(); // or else the user is at work in the editor
  }

  /** Returns the ids of the stages that have turned right since the check before. */
  private turnedRight({ view: { stages } }: Verdict): string[] {
    if (!stages) return [];
    const turned = stages.filter(({ id, state }) => state === "right" && this.toDo.includes(id)).map(({ id }) => id);
    this.toDo = stages.filter(({ state }) => state === "wrong" || state === "missing").map(({ id }) => id);
    return turned;
  }

  private show(shown: HTMLElement): void {
    this.result.replaceChildren(shown);
    this.follow();
    if (this.hasChanged) return; // the user is at work in the editor
    if (!this.code.frame.contains(document.activeElement)) this.result.focus({ preventScroll: true });
    if (this.result.getBoundingClientRect().top > innerHeight / 2) this.outcome.scrollIntoView({ block: "start" });
  }
}
