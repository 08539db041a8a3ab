// Stepping through a solution that has been checked, on a board of the user's choosing.
import { make } from "../../../internal/browser/page/dom.js";
import { playerSection } from "../../../internal/browser/page/report.js";
import { ask, type Solution } from "../engine.ts";
import { SAMPLES, button, failure } from "../parts.ts";
import { labels } from "../words.ts";

/** The steps take the place of any that the report has. One solution runs at a time, so a search for a fix is halted first. */
export function stepForm(solution: Solution, halt: () => void): HTMLElement {
  const board = make("textarea", { id: "step-board", rows: 4, spellcheck: "false", autocapitalize: "off" }, SAMPLES[0].join("\n"));
  const remarks = make("div", { class: "stack", role: "status" });
  const start = button(labels.stepThrough, attempt, { id: "step" });
  const form = make("section", { class: "step-form" }, make("label", { for: board.id }, labels.stepOn), board, make("p", {}, start), remarks);

  async function step(): Promise<void> {
    const { rows, notes, fault } = await ask("read", { text: board.value, name: labels.pasted, empty: "" });
    if (!rows) throw new Error(fault);
    halt();
    const section = playerSection(labels, await ask("step", { ...solution, rows }));
    form.parentElement?.querySelector(".played")?.remove();
    form.before(section);
    remarks.replaceChildren(...(notes ?? []).map((note) => make("p", { class: "note" }, note)));
    section.querySelector<HTMLElement>("#play")?.focus({ preventScroll: true });
    section.scrollIntoView({ block: "start" });
  }

  async function attempt(): Promise<void> {
    start.disabled = true;
    remarks.replaceChildren(labels.preparing);
    await step().catch((error: Error) => remarks.replaceChildren(failure(error, attempt)));
    start.disabled = false;
  }

  return form;
}
