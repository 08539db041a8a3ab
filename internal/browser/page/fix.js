import { make } from "./dom.js";

/**
 * These are the types of Go's report.Fix.
 * @typedef {{line: number, before: string, text: string}} Token
 * @typedef {{sentence: string, tokens: Token[] | null, diff: string, text: string}} Fix
 */

/**
 * A line of code, with its faulty token underlined.
 * @param {string} text
 * @param {Token | undefined} token
 */
export function underlined(text, token) {
  return token ? [token.before, make("u", {}, token.text), text.slice(token.before.length + token.text.length)] : [text];
}

/** @param {string} line of a diff, after its sign */
const codeOf = (line) => line.slice(1).trimStart();

/** @param {string} line */
const indentOf = (line) => line.slice(1, line.length - codeOf(line).length);

/** @type {(old: string, now: string) => boolean} */
const onlyMovesSideways = (old, now) => codeOf(old).trimEnd() === codeOf(now).trimEnd() && indentOf(old).length !== indentOf(now).length;

/**
 * Shows once, with an arrow, each line that only moves sideways. Otherwise a loop that is put around
 * some lines would first show them all as deleted. An indent that is itself the fix stays as it is.
 * @param {string[]} lines of a diff, each after its sign
 */
function withIndentsFolded(lines) {
  const folded = [...lines];
  /** @type {number[]} those since the last unchanged line that no added one has matched, or passed */
  let deleted = [];
  lines.forEach((line, i) => {
    const match = line.startsWith("+") ? deleted.findIndex((old) => onlyMovesSideways(lines[old], line)) : -1;
    if (match >= 0) {
      const arrow = indentOf(line).length > indentOf(lines[deleted[match]]).length ? "→" : "←";
      [folded[deleted[match]], folded[i]] = ["", arrow + line.slice(1)];
      deleted = deleted.slice(match + 1);
    } else if (!line.startsWith("+")) {
      deleted = line.startsWith("-") ? [...deleted, i] : [];
    }
  });
  return folded.some((line) => /^[+-]/.test(line)) ? folded.filter(Boolean) : lines;
}

/**
 * The change, folded away: people are here to learn.
 * @param {import("./dom.js").Labels} labels
 * @param {Fix} fix
 * @param {Node} [action] goes below the change
 */
export function changeOf(labels, fix, action) {
  const isHeading = (/** @type {string} */ line) => /^(--- a\/|\+\+\+ b\/|\\ No newline)/.test(line);
  const lines = withIndentsFolded(fix.diff.split(/\r?\n/).filter((line) => line && !isHeading(line)).slice(1));
  const diff = make("pre", { class: "diff" }, ...lines.map((line) => {
    if (line.startsWith("@@")) return make("span", {}, "⋮");
    const tag = line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span";
    const indent = indentOf(line).replaceAll("\t", "    ");
    return make(tag, { style: `--indent: ${indent.length}` }, make("span", {}, line[0] + indent), codeOf(line));
  }));
  const arrows = lines.some((line) => /^[→←]/.test(line)) && make("p", { class: "hint" }, labels.onlyIndented);
  return make("details", {}, make("summary", {}, labels.showChange), diff, arrows, action);
}
