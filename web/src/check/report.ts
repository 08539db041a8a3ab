// A report beside the editor, whose text may have changed since.
import { fill, make } from "../../../internal/browser/page/dom.js";
import { reportOf } from "../../../internal/browser/page/report.js";
import type { Solution, Verdict } from "../engine.ts";
import { button } from "../parts.ts";
import { labels } from "../words.ts";
import { applyButton } from "./apply.ts";
import type { CodeBox } from "./code.ts";
import type { Editor, Snapshot, Underline } from "./editor.ts";
import { commandSection } from "./elsewhere.ts";
import type { Language } from "./languages.ts";
import { stepForm } from "./step.ts";

/** What was checked, and what a report's buttons do about it. */
export type Checked = { snapshot: Snapshot; solution: Solution; language: Language; halt: () => void; checkAll: () => void };

export class Report {
  element: HTMLElement;
  view: Verdict["view"];
  private code: CodeBox;
  private editor: Editor;
  private checked: Checked;
  /** The ids of the stages that have turned right since the check before. */
  turnedRight: string[];

  constructor(verdict: Verdict, code: CodeBox, checked: Checked, turnedRight: string[]) {
    [this.view, this.code, this.editor, this.checked, this.turnedRight] = [verdict.view, code, code.editor, checked, turnedRight];
    this.element = this.layOut(verdict);
  }

  /** Takes the verdict again, with its fix or its review. The user may be stepping through their code already, so the steps stay as they are. */
  update(verdict: Verdict): void {
    this.view = verdict.view;
    const latest = this.layOut(verdict);
    const allButTheSteps = ":scope > :not(.played, .step-form)";
    for (const part of this.element.querySelectorAll(allButTheSteps)) part.remove();
    this.element.prepend(...latest.querySelectorAll(allButTheSteps));
    this.element.dataset.json = latest.dataset.json;
  }

  /** Lights the report's lines where they are now, and says on its buttons which have moved. */
  follow(): void {
    const isCurrent = this.editor.text === this.checked.snapshot.text;
    this.editor.light(this.linesNow(), isCurrent ? this.underlines() : [], this.gapsNow());
    const [apply, isApplied] = [this.element.querySelector("#apply"), this.editor.text === this.view.fix?.text];
    apply?.replaceChildren(isApplied ? labels.undoApply : labels.apply);
    apply?.classList.toggle("applied", isApplied);
    for (const element of this.element.querySelectorAll<HTMLButtonElement>("button.line")) {
      const [then, now] = [this.lineThen(Number(element.value)), this.lineNow(Number(element.value))];
      const label = fill(labels.line, then);
      element.disabled = now === undefined;
      if (now === undefined) element.textContent = fill(labels.lineGone, label);
      else element.textContent = isCurrent || now === then ? label : fill(labels.lineMoved, label, now);
    }
  }

  revealFirstLine(): void {
    const [first] = [...this.linesNow(), ...this.gapsNow()];
    if (first) this.editor.reveal(first);
  }

  private layOut({ view, json, called, guessed, skipped, needsTheCommand }: Verdict): HTMLElement {
    const { editor, checked: { snapshot, solution, language, halt, checkAll } } = this;
    const notes = [...(view.notes ?? []), ...(guessed ? [fill(labels.calling, called)] : [])];
    const goTo = (line: number) => editor.goTo(this.lineNow(line) as number); // or else its button is disabled
    const report = reportOf(labels, { ...view, notes }, goTo, view.fix && applyButton(this.code, snapshot.text, view.fix.text));
    const turned = (view.stages ?? []).filter(({ id }) => this.turnedRight.includes(id)).map(({ name }) => name);
    if (turned.length > 0) report.querySelector(".stages")?.after(make("p", { class: "turned" }, fill(labels.turnedRight, turned.join(", "))));
    if (skipped) report.append(make("p", {}, button(labels.checkAll, checkAll, { id: "check-all" })));
    if (needsTheCommand) report.append(commandSection(language));
    if (view.verdict === "pass" || view.player?.program) report.append(stepForm({ ...solution, name: called }, halt));
    report.dataset.json = JSON.stringify(json); // as f4b check --json gives it
    return report;
  }

  /** The code may be only part of the editor's text, as it is between the fences of a post. */
  private lineThen(line: number): number {
    return this.view.code?.[line - 1]?.number ?? line;
  }

  private lineNow(line: number): number | undefined {
    return this.checked.snapshot.lineNow(this.lineThen(line));
  }

  private linesNow(): number[] {
    return (this.view.finding.lines ?? []).flatMap((line) => this.lineNow(line) ?? []);
  }

  private gapsNow(): number[] {
    return (this.view.finding.gaps ?? []).flatMap(({ after }) => this.lineNow(after) ?? []);
  }

  private underlines(): Underline[] {
    const { fix, code } = this.view;
    return (fix?.tokens ?? []).map(({ line, before, text }) => (
      { line: this.lineThen(line), fromEnd: (code?.[line - 1].text.length ?? 0) - before.length, length: text.length }
    ));
  }
}
