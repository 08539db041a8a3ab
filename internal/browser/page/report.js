import { BoardView, blocksOf } from "./board.js";
import { copyButton, fieldButtons, fill, make } from "./dom.js";
import { changeOf, underlined } from "./fix.js";
import { withParts } from "./panes.js";
import { Player } from "./player.js";

/**
 * These are the types of Go's report.View. A list that is empty there is null here.
 * @typedef {import("./dom.js").Labels} Words
 * @typedef {{title: string, rows: string[], picked: {Row: number, Column: number}[] | null}} Panel
 * @typedef {{after: number, text: string}} Gap
 * @typedef {{id: string, name: string, state: string, sign: string, stateName: string}} Stage
 * @typedef {{heading: string, round: number, panels: Panel[] | null, sentence: string, linesDo: string, lines: number[] | null,
 *   gaps: Gap[] | null, crashLine: number, showsPicks: boolean}} Finding
 * @typedef {{title: string, wrong: boolean, panels: Panel[]}} Round
 * @typedef {import("./film.js").Line} Line
 * @typedef {object} View
 * @property {string} verdict
 * @property {string} headline
 * @property {string[] | null} meanings
 * @property {Stage[] | null} stages
 * @property {string[] | null} also
 * @property {string} [arguments]
 * @property {string[] | null} fields
 * @property {string[] | null} notes
 * @property {{time: string, growth: string, example: string}} [review]
 * @property {Finding} finding
 * @property {string} [missing]
 * @property {import("./fix.js").Fix} [fix]
 * @property {Round[] | null} rounds
 * @property {{title: string, look: string}} cause
 * @property {{title: string, text: string}[] | null} printed
 * @property {string[] | null} warnings
 * @property {{title: string, items: string[]}} [toSubmit]
 * @property {Line[] | null} code
 * @property {import("./film.js").Film} [player]
 */

/**
 * The first panel's picked cells are its squares, and the second's are wrong, unless they too are picked to go.
 * @param {Words} labels
 * @param {Panel[]} panels
 * @param {boolean} showsPicks
 */
function figures(labels, panels, showsPicks) {
  return panels.map(({ title, rows, picked }, i) => {
    const cells = (picked ?? []).map((at) => /** @type {import("./board.js").Cell} */ ([at.Row, at.Column]));
    const lit = new Set(i === 0 || showsPicks ? cells.map(String) : []);
    const view = new BoardView(labels, 36);
    const blocks = blocksOf(rows, (row, col) => lit.has(`${row},${col}`));
    view.show({ rows: rows.length, cols: rows[0].length, blocks, wrong: i === 1 && !showsPicks ? cells : [] });
    view.box.ariaLabel = `${title}: ${rows.join(" ")}`;
    return make("figure", {}, make("figcaption", {}, title), view.box);
  });
}

/**
 * Their board beside the right one: at the finding, and then at any round.
 * @param {Words} labels
 * @param {View} view
 */
function comparison(labels, { finding, rounds }) {
  const panels = make("div", { class: "panels" });
  const atFinding = Math.min(Math.max(1, finding.round), rounds?.length ?? 0);
  const show = (/** @type {number} */ round) => {
    const own = round === atFinding && finding.panels;
    panels.replaceChildren(...figures(labels, own || rounds?.[round - 1]?.panels || [], Boolean(own) && finding.showsPicks));
  };
  show(atFinding);
  if (!rounds || rounds.length < 2) return [panels];
  const choice = make("select", {}, ...rounds.map(({ title, wrong }, i) => make("option", { value: i + 1 }, wrong ? fill(labels.wrongRound, title) : title)));
  choice.value = String(atFinding);
  choice.addEventListener("change", () => show(Number(choice.value)));
  return [panels, make("label", {}, labels.everyRound, choice)];
}

/**
 * @param {Words} labels
 * @param {View} view
 */
export function listing(labels, view) {
  const code = view.code ?? [];
  const lines = withParts(code, code.map((_, i) => lineOf(view, i + 1)));
  return make("pre", { class: "lines-of-code listing", tabindex: 0, role: "region", "aria-label": labels.yourCode }, ...lines);
}

/**
 * @param {View} view
 * @param {number} line of its code, from 1
 */
function lineOf({ code, finding, fix }, line) {
  const { number, text } = /** @type {Line[]} */ (code)[line - 1];
  const token = fix?.tokens?.find((token) => token.line === line);
  return make(finding.lines?.includes(line) ? "mark" : "span", { "data-line": number, class: finding.gaps?.some(({ after }) => after === line) ? "before-gap" : "" }, ...underlined(text, token), "\n");
}

/**
 * A line that the report names, with a button that goes to it. It wraps, so that a phone shows all of it.
 * @param {Words} labels
 * @param {View} view
 * @param {number} line
 * @param {(line: number) => void} showLine
 */
function quotedLine(labels, view, line, showLine) {
  const code = view.code?.[line - 1];
  const button = make("button", { type: "button", class: "line", value: line }, code?.part && `${code.part}, `, fill(labels.line, code?.number ?? line));
  button.addEventListener("click", () => showLine(line));
  const parts = code ? [...lineOf(view, line).childNodes] : [];
  if (parts[0] instanceof Text) parts[0].data = parts[0].data.trimStart();
  const gap = view.finding.gaps?.find(({ after }) => after === line);
  return make("li", { class: view.finding.lines?.includes(line) ? "" : "beside" },
    button, code && make("code", { class: "quoted" }, ...parts), gap && make("span", { class: "gap" }, gap.text));
}

/**
 * What a compiler or a runtime has said. It wraps, and a line of carets lies over the line of code above it, so that both wrap alike.
 * @param {string[]} lines
 */
function messageOf(lines) {
  const isCarets = (line = "") => /^[\s|]*[~^][~^\s]*$/.test(line);
  const parts = lines.map((line, i) => {
    if (isCarets(lines[i + 1])) return make("span", { class: "pointed-at" }, make("span", {}, `${line}\n`), make("span", {}, `${lines[i + 1]}\n`));
    return !(i > 0 && isCarets(line)) && `${line}\n`;
  });
  return make("pre", { class: "message", tabindex: 0 }, ...parts);
}

/**
 * The six stages, and a legend of the signs that do not explain themselves. A sign is no use to a screen reader, which gets the state in words.
 * @param {Words} labels
 * @param {Stage[]} stages
 */
function stageRow(labels, stages) {
  const row = make("ol", { "aria-label": labels.stages }, ...stages.map(({ name, state, sign, stateName }) =>
    make("li", { "data-state": state }, make("b", { role: "img", "aria-label": stateName }, sign), ` ${name}`)));
  const unfamiliar = stages.filter(({ state }) => state === "missing" || state === "unknown");
  const legend = [...new Set(unfamiliar.map(({ sign, stateName }) => `${sign} ${stateName}`))].join(" · ");
  return make("div", { class: "stages" }, row, legend && make("p", { class: "hint", "aria-hidden": "true" }, legend));
}

/**
 * The counterexample, to copy whole or field by field.
 * @param {Words} labels
 * @param {View} view
 */
function testCase(labels, { arguments: call, fields }) {
  return fields && make("div", { class: "case" },
    make("pre", { tabindex: 0 }, `solution(${call})`), copyButton(labels, labels.copyCase, fields.join(", ")),
    make("p", { class: "copies" }, make("span", { class: "hint" }, labels.copyFields), make("span", { class: "copies" }, ...fieldButtons(labels, fields))));
}

/**
 * Their code step by step, or failing that the right cascade.
 * @param {Words} labels
 * @param {import("./film.js").Film} film
 */
export function playerSection(labels, film) {
  const player = new Player(labels);
  player.load(film);
  return make("section", { class: "played" }, make("h3", {}, film.program ? labels.yourSteps : labels.rightCascade), player.element);
}

/**
 * Lays a report out, all but its code.
 * @param {Words} labels
 * @param {View} view
 * @param {(line: number) => void} showLine
 * @param {Node} [fixAction] goes below the change
 */
export function reportOf(labels, view, showLine, fixAction) {
  const { finding, fix, review } = view;
  const [headline, ...detail] = view.headline.split("\n");
  const [toTheExample, command] = review?.example.split("\n") ?? []; // the site has no command
  const quoted = (/** @type {string} */ text) => make("pre", { tabindex: 0 }, text);
  const named = new Set([...(finding.lines ?? []), ...(finding.gaps ?? []).map(({ after }) => after), ...(finding.crashLine ? [finding.crashLine] : [])]);
  const lines = [...named].sort((a, b) => a - b).map((line) => quotedLine(labels, view, line, showLine));
  const section = (/** @type {string} */ title, /** @type {(Node | string | false)[]} */ ...children) => make("section", {}, title && make("h3", {}, title), ...children);
  const [panels, choice] = comparison(labels, view);
  const where = lines.length > 0 && make("div", { class: "lines" }, finding.linesDo && make("p", {}, finding.linesDo), make("ul", {}, ...lines));
  const title = `${finding.heading} ${finding.sentence}`.trim();
  const advice = view.missing ?? view.cause.look;

  return make("div", { class: "report", "data-verdict": view.verdict },
    make("h2", { class: "verdict" }, headline),
    ...(view.meanings ?? []).map((meaning) => make("p", {}, meaning)),
    detail.length > 0 && messageOf(detail[0] ? detail : detail.slice(1)),
    view.stages && stageRow(labels, view.stages),
    title && make("h3", { class: "next" }, title),
    view.cause.title && make("p", {}, view.cause.title),
    testCase(labels, view),
    (view.rounds || finding.panels) && panels,
    choice,
    advice && make("p", {}, advice),
    review && make("p", {}, review.time),
    fix ? make("section", { class: "fix" }, make("h3", {}, fix.sentence), where, make("p", {}, labels.tryFirst), changeOf(labels, fix, fixAction)) : where,
    review?.growth && make("p", {}, review.growth),
    toTheExample && make("p", {}, toTheExample),
    command && quoted(command.trim()),
    ...(view.also ?? []).map((fault) => make("p", { class: "also" }, fault)),
    view.toSubmit && section(view.toSubmit.title, make("ul", {}, ...view.toSubmit.items.map((item) => make("li", {}, item)))),
    ...(view.notes ?? []).map((note) => make("p", {}, note)),
    ...(view.warnings ?? []).map((warning) => make("p", { class: "note" }, warning)),
    ...(view.printed ?? []).map(({ title, text }) => section(title, quoted(text))),
    view.player && playerSection(labels, view.player),
  );
}

/**
 * Adds a report and its code to a part of the page, with the first line that it names in view.
 * @param {Words} labels
 * @param {View} view
 * @param {HTMLElement} parent
 */
export function besideItsCode(labels, view, parent) {
  const code = listing(labels, view);
  const showLine = (/** @type {number} */ line) => code.querySelectorAll("[data-line]")[line - 1].scrollIntoView({ block: "center" });
  parent.append(make("div", { class: "columns" }, reportOf(labels, view, showLine), view.code && code));
  code.scrollTop = (code.querySelector("mark")?.offsetTop ?? 0) - code.clientHeight / 2;
}
