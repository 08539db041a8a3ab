// Check my code.
import { BoardView, blocksOf } from "../../../internal/render/page/board.js";
import { copyButton, fill, make } from "../../../internal/render/page/dom.js";
import { reportOf } from "../../../internal/render/page/report.js";
import { applyButton } from "./apply.ts";
import type { News } from "../core.ts";
import { Editor } from "./editor.ts";
import { ask, news, stop, type Solution, type Verdict } from "../engine.ts";
import { stepForm } from "./step.ts";
import { loadDraft, saveDraft } from "../stored.ts";
import { button, failure } from "../parts.ts";
import { labels, locale } from "../words.ts";

const languageOf = (id: string) => BUILD.languages.find((language) => language.id === id);
const nameOf = (id: string) => languageOf(id)?.name;

function pitch(): HTMLElement {
  const picture = new BoardView(labels, 40);
  const squares: [number, number][] = [[1, 0], [2, 1], [1, 4]];
  const inSquare = (row: number, col: number) => squares.some(([r, c]) => row - r >= 0 && row - r < 2 && col - c >= 0 && col - c < 2);
  picture.show({ rows: 4, cols: 6, squares, blocks: blocksOf(["TTTANT", "RRFACC", "RRRFCC", "TRRRAA"], inSquare) });
  const runHere = new Intl.ListFormat(locale).format(BUILD.languages.filter(({ runsHere }) => runsHere).map(({ name }) => name));
  return make("div", { class: "stack pitch" },
    make("h2", {}, labels.pitch), make("p", {}, labels.pitchDetail), picture.box, make("p", {}, fill(labels.pitchRuns, runHere)));
}

async function elsewhere(id: string): Promise<HTMLElement> {
  const { name, extension } = languageOf(id) ?? { name: id };
  const cases = await ask("tricky", {});
  return make("div", { class: "report", "data-verdict": "error" },
    make("h2", { class: "verdict" }, fill(labels.notHere, name)),
    make("p", {}, extension ? labels.useCommand : labels.useExec),
    make("pre", { tabindex: 0 }, extension ? `f4b check Solution${extension}` : `f4b check --exec "${id} main.${id}"`),
    make("p", {}, labels.useTricky),
    make("pre", { tabindex: 0 }, cases),
    make("p", {}, copyButton(labels, labels.copyAll, cases)),
  );
}

export function checkView(): HTMLElement {
  const draft = loadDraft();
  const automatic = make("option", { value: "" }, labels.automatic);
  const language = make("select", { id: "language", "aria-label": labels.language }, automatic, ...BUILD.languages.map(({ id, name }) => make("option", { value: id }, name)));
  const chosenFunction = make("input", { id: "function", type: "text", autocapitalize: "off", spellcheck: "false" });
  const functionField = make("label", { hidden: "" }, labels.function, chosenFunction);
  const run = button(labels.run, () => (running ? halt() : check()), { id: "run", class: "primary" });
  const example = button(labels.example, tryExample, { id: "example" });
  const status = make("p", { id: "status", role: "status" });
  const bar = make("progress", { "aria-labelledby": "status" });
  const waiting = make("div", { class: "stack", hidden: "" }, status, bar);
  const result = make("div", { id: "result", tabindex: -1 }, pitch());
  const frame = make("div", { class: "editor" });
  const editor = new Editor(frame, draft.code, edited, () => running || check());
  let running: object | undefined;
  let seeking = false; // the verdict is shown, and the search for a fix goes on
  let checked: Solution = { text: "", language: "", name: "" }; // by the last check
  let own = ""; // the user's code, while the example stands in its place
  let timer = 0;

  function edited(): void {
    if (seeking) halt(); // a fix would be for code that is no longer there
    if (!own) saveDraft({ code: editor.text, language: language.value });
    clearTimeout(timer);
    timer = window.setTimeout(() => detect().catch(() => {}), 200); // a check will tell of a failure
  }

  async function detect(): Promise<string> {
    const detected = editor.text.trim() && (await ask("detect", { text: editor.text }));
    automatic.textContent = detected ? fill(labels.detected, nameOf(detected) ?? "") : labels.automatic;
    editor.highlight(language.value || detected);
    return language.value || detected;
  }

  function tryExample(): void {
    halt();
    const back = own;
    own = back || editor.text === BUILD.example ? "" : editor.text.trim() && editor.text;
    example.textContent = own ? labels.restore : labels.example;
    language.value = back ? loadDraft().language : "";
    editor.text = back || BUILD.example;
    if (back) result.replaceChildren(pitch());
    else void check();
  }

  function setRunning(token: object | undefined): void {
    [running, seeking] = [token, false];
    run.textContent = token ? labels.stop : labels.run;
    waiting.hidden = !token;
    status.textContent = labels.preparing;
    bar.removeAttribute("value");
  }

  function halt(): void {
    if (!running) return;
    stop();
    if (!seeking) result.replaceChildren(make("p", { role: "status" }, labels.stopped));
    setRunning(undefined);
  }

  async function verdict(token: object): Promise<HTMLElement> {
    const text = editor.text;
    const id = await detect();
    if (!id || running !== token) return make("p", { class: "note" }, text.trim() ? labels.noLanguage : labels.noCode);
    if (!languageOf(id)?.runsHere) return elsewhere(id);
    checked = { text, language: language.value, name: chosenFunction.value.trim() };
    const found = await ask("check", checked);
    return running === token ? layOut(found) : make("p");
  }

  function layOut({ view, json, guessed, unchosen }: Verdict): HTMLElement {
    // The code may be only part of the text, as it is between the fences of a post.
    const inEditor = (line: number) => view.code?.[line - 1]?.number ?? line;
    const underlines = (view.fix?.tokens ?? []).map(({ line, before, text }) => (
      { line: inEditor(line), fromEnd: (view.code?.[line - 1].text.length ?? 0) - before.length, length: text.length }
    ));
    if (checked.text === editor.text) editor.light((view.finding.lines ?? []).map(inEditor), underlines);
    if (guessed) view.notes = [...(view.notes ?? []), fill(labels.calling, guessed)];
    functionField.hidden = !chosenFunction.value && !unchosen;
    const report = reportOf(labels, view, (line) => editor.goTo(inEditor(line)), view.fix && applyButton(editor, checked.text, view.fix.text));
    if (view.verdict === "pass" || view.player?.program) report.append(stepForm(checked, halt));
    report.dataset.json = JSON.stringify(json); // as f4b check --json gives it
    return report;
  }

  /** Shows the verdict while the search for a fix goes on. The trace's lines wait, since a fix may name another. */
  function showEarly(found: Verdict): void {
    found.view.finding.lines = null;
    show(layOut(found));
    seeking = true;
  }

  /** The user may be reading already, or stepping through their code, so the steps stay as they are. */
  function addFix(report: HTMLElement): void {
    const early = result.firstElementChild as HTMLElement;
    const allButTheSteps = ":scope > :not(.played, .step-form)";
    for (const part of early.querySelectorAll(allButTheSteps)) part.remove();
    early.prepend(...report.querySelectorAll(allButTheSteps));
    early.dataset.json = report.dataset.json;
  }

  function show(shown: HTMLElement): void {
    if (seeking) return addFix(shown);
    result.replaceChildren(shown);
    if (!frame.contains(document.activeElement)) result.focus({ preventScroll: true });
    if (result.getBoundingClientRect().top > innerHeight / 2) (result.parentElement as HTMLElement).scrollIntoView({ block: "start" });
  }

  async function check(): Promise<void> {
    const token = {};
    setRunning(token);
    editor.light([]);
    result.replaceChildren();
    const shown = await verdict(token).catch((error: Error) => !seeking && failure(error, check));
    if (running !== token) return;
    if (shown) show(shown);
    setRunning(undefined);
  }

  news.addEventListener("news", (event) => {
    const { download, boards, faulty, verdict: early } = (event as CustomEvent<News>).detail;
    const megabytes = (bytes: number) => (bytes / 1e6).toFixed(1);
    if (early && running) showEarly(JSON.parse(early));
    if (seeking) {
      status.textContent = labels.seeking;
      bar.removeAttribute("value");
    } else if (download && download.done < download.size) {
      status.textContent = fill(labels.downloading, nameOf(download.part) ?? "f4b", megabytes(download.done), megabytes(download.size));
      bar.value = download.done / download.size;
    } else if (boards && !faulty) {
      status.textContent = fill(labels.checking, boards);
      bar.value = boards / 1000;
    } else {
      status.textContent = faulty ? labels.shrinking : labels.preparing;
      bar.removeAttribute("value");
    }
  });
  language.value = nameOf(draft.language) ? draft.language : "";
  language.addEventListener("change", edited);
  ask("detect", { text: "" }).then(detect, () => {});

  return make("div", { id: "check", class: "columns" },
    make("div", { class: "stack" }, frame, make("div", { class: "tools" }, run, language, functionField, example), make("p", { class: "hint" }, labels.editorKeys)),
    make("div", { class: "stack" }, waiting, result),
  );
}
