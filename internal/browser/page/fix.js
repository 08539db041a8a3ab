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

/**
 * The change, folded away: people are here to learn.
 * @param {import("./dom.js").Labels} labels
 * @param {Fix} fix
 * @param {Node} [action] goes below the change
 */
export function changeOf(labels, fix, action) {
  const isHeading = (/** @type {string} */ line) => /^(--- a\/|\+\+\+ b\/|\\ No newline)/.test(line);
  const lines = fix.diff.split(/\r?\n/).filter((line) => line && !isHeading(line)).slice(1).map((line) => {
    if (line.startsWith("@@")) return make("span", {}, "⋮");
    // What wraps hangs below the line's start, where it cannot be taken for a line of its own.
    const style = `--indent: ${line.length - line.slice(1).trimStart().length}ch`;
    return make(line.startsWith("+") ? "ins" : line.startsWith("-") ? "del" : "span", { style }, line);
  });
  const diff = make("pre", { class: "diff", tabindex: 0 }, ...lines);
  const change = make("details", {}, make("summary", {}, labels.showChange), diff, action);
  change.addEventListener("toggle", () => {
    const first = /** @type {HTMLElement | null} */ (diff.querySelector("ins, del"));
    diff.scrollTop = (first?.offsetTop ?? 0) - diff.clientHeight / 3;
  });
  return change;
}
