// A study group's table, and below it the report of one of its rows.
import { make } from "./dom.js";
import { besideItsCode } from "./report.js";

/**
 * These are the types of Go's report.groupView.
 * @typedef {object} Row
 * @property {string} name
 * @property {string} path
 * @property {string} language
 * @property {string} verdict
 * @property {string} verdictName
 * @property {import("./report.js").Stage[] | null} stages
 * @property {string} time
 * @property {string} cause
 * @property {import("./report.js").View} [report]
 * @typedef {{folder: string, columns: string[], rows: Row[] | null, sum: string, keys: string[] | null}} Group
 */

/**
 * @param {Row} row
 * @param {Node | string} name
 */
function tableRow({ language, verdict, verdictName, stages, time, cause }, name) {
  const signs = (stages ?? []).map((stage) => {
    const inWords = `${stage.name}: ${stage.stateName}`;
    return make("b", { "data-state": stage.state, role: "img", "aria-label": inWords, title: inWords }, stage.sign);
  });
  return make("tr", { "data-verdict": verdict },
    make("th", { scope: "row" }, name),
    make("td", { class: "language" }, language),
    make("td", { class: "judged" }, verdictName),
    make("td", { class: "signs" }, ...signs),
    make("td", { class: "time" }, time),
    make("td", { class: "cause" }, cause));
}

/**
 * It opens with the report of the first solution that has not passed.
 * @param {import("./dom.js").Labels} labels
 * @param {Group} group
 * @param {HTMLElement} main
 */
export function showGroup(labels, group, main) {
  const rows = group.rows ?? [];
  const chosen = make("section", { class: "chosen", tabindex: -1 });
  const buttons = rows.map(({ name }) => make("button", { type: "button" }, name));
  const choose = (/** @type {number} */ i) => {
    const { name, path, report } = rows[i];
    buttons.forEach((button, other) => button.setAttribute("aria-pressed", String(other === i)));
    chosen.replaceChildren(make("h2", {}, name, " ", make("small", {}, path)));
    if (report) besideItsCode(labels, report, chosen);
  };
  buttons.forEach((button, i) => button.addEventListener("click", () => {
    choose(i);
    chosen.focus({ preventScroll: true });
    chosen.scrollIntoView({ block: "start" });
  }));

  const table = make("table", {},
    make("thead", {}, make("tr", {}, ...group.columns.map((heading) => make("th", { scope: "col" }, heading)))),
    make("tbody", {}, ...rows.map((row, i) => tableRow(row, row.report ? buttons[i] : row.name))));
  main.append(make("h2", {}, group.sum, " ", make("small", {}, group.folder)));
  if (rows.length === 0) return;
  main.append(table, make("p", { class: "hint" }, [...(group.keys ?? []), labels.chooseARow].join(" ")), chosen);
  const first = rows.find(({ report, verdict }) => report && verdict !== "pass") ?? rows.find(({ report }) => report);
  if (first) choose(rows.indexOf(first));
}
