// Finds the top-level statements of a solution that must not run.
"use strict";

const vm = require("node:vm");

const HANG_MILLISECONDS = 1000;

/** @param {string} text */
const blank = (text) => text.replace(/[^\n]/g, " ");

/** @param {string} text */
function compiles(text) {
  try {
    vm.compileFunction(text);
    return true;
  } catch {
    return false;
  }
}

/**
 * Cuts source between its top-level statements, with V8 as the parser.
 * @param {string} source
 */
function split(source) {
  const statements = [];
  let start = 0;
  // Without a semicolon, a statement can end only where a word comes next.
  for (const match of source.matchAll(/;|[}\n](?=\s*(?:\/\/.*\n\s*)*[\p{L}_$])/gu)) {
    const end = match.index + 1;
    const head = source.slice(start, end);
    const inComment = match[0] !== "\n" && compiles(`${head} @`);
    if (!inComment && compiles(head) && compiles(source.slice(end))) {
      statements.push(head);
      start = end;
    }
  }
  return [...statements, source.slice(start)];
}

/**
 * Turns a module into a script, keeping every position.
 * @param {string} source
 */
function asScript(source) {
  if (compiles(source)) return source;
  return source
    .replace(/^#!.*/, blank)
    .replace(/^[ \t]*(import\s[^;(]*?["'].*|export\s*\{[^}]*\}|export\s+(default\s+)?)/gm, blank);
}

/**
 * Blanks each top-level statement that calls solution, throws or hangs.
 * @param {string} source
 * @param {(text: string, names: Record<string, unknown>) => void} run
 * @param {(line: number, error: unknown) => void} leftOut
 */
function withoutLeftovers(source, run, leftOut) {
  const statements = split(source);
  for (;;) {
    let current = 0;
    let caller = -1;
    const names = {
      f4bAt: (/** @type {number} */ i) => (current = i),
      f4bCall() {
        caller = caller < 0 ? current : caller;
        return 0;
      },
    };
    const probe = statements
      .map((text, i) => `;f4bAt(${i});${text}`)
      .join("")
      .replace(/(?<![\w$.]|function[\s*]+)solution(?=\s*\(|\.call\(|\.apply\()(?!\s*\([^()]*\)\s*\{)/g, "f4bCall");
    try {
      vm.runInNewContext("load()", { load: () => run(probe, names) }, { timeout: HANG_MILLISECONDS });
      if (caller < 0) return statements.join("");
    } catch (error) {
      const fatal = /** @type {{code?: string}} */ (error)?.code === "MODULE_NOT_FOUND";
      if (caller < 0 && (fatal || !statements[current].trim())) throw error;
      const before = statements.slice(0, current).join("") + statements[current].match(/^\s*/)?.[0];
      if (caller < 0) leftOut(before.split("\n").length, error);
    }
    const culprit = caller < 0 ? current : caller;
    if (!statements[culprit].trim()) return statements.join("");
    statements[culprit] = blank(statements[culprit]);
  }
}

module.exports = { asScript, withoutLeftovers };
