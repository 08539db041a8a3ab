// What the player shows of a program beside its boards.
import { make } from "./dom.js";

/** A few lines of a program, around the one that is lit. */
export class CodePane {
  constructor() {
    this.element = make("pre", { class: "lines-of-code code", tabindex: 0, role: "group" });
    /** @type {HTMLElement[]} */
    this.lines = [];
    /** @type {HTMLElement | undefined} */
    this.lit = undefined;
    new ResizeObserver(() => this.reveal()).observe(this.element); // it may be loaded before it is on the page
  }

  /**
   * @param {import("./film.js").Line[]} code
   * @param {string} name for a screen reader
   */
  load(code, name) {
    this.element.setAttribute("aria-label", name);
    this.lines = code.map(({ number, text }) => {
      const indent = text.slice(0, text.length - text.trimStart().length);
      return make("span", { "data-line": number }, make("span", { class: "indent" }, indent), text.trimStart(), "\n");
    });
    this.element.replaceChildren(...withParts(code, this.lines));
    this.element.hidden = code.length === 0;
  }

  /** @param {number} line from 1, or 0 for none */
  light(line) {
    this.lit?.removeAttribute("aria-current");
    this.lit = this.lines[line - 1];
    this.lit?.setAttribute("aria-current", "step");
    this.reveal();
  }

  reveal() {
    const { element, lit } = this;
    if (!lit) return;
    const isInView = lit.offsetTop >= element.scrollTop && lit.offsetTop + lit.offsetHeight <= element.scrollTop + element.clientHeight;
    if (!isInView) element.scrollTop = lit.offsetTop - Math.max(0, element.clientHeight - lit.offsetHeight) / 2;
  }
}

/**
 * Puts a heading before each cell of a notebook, or each file.
 * @param {import("./film.js").Line[]} code
 * @param {HTMLElement[]} lines an element for each of those
 */
export function withParts(code, lines) {
  return code.flatMap(({ part }, i) => (part === code[i - 1]?.part ? [lines[i]] : [make("b", {}, part), lines[i]]));
}

/**
 * What the signs on a board mean. page.css draws each.
 * @param {import("./film.js").Program} program
 */
export function legendOf({ legend }) {
  return (legend ?? []).map(({ sign, text }) => make("li", {}, make("i", { "data-sign": sign }), text));
}

/**
 * Text that is as tall as the longest that it will show, so that what is below stays still from step to step.
 * @param {HTMLElement} shown
 */
export function steady(shown) {
  const unseen = make("div", { "aria-hidden": "true" });
  const makeRoomFor = (/** @type {(Node | string)[]} */ ...longest) => unseen.replaceChildren(...longest);
  return { element: make("div", { class: "steady" }, shown, unseen), makeRoomFor };
}

/** @param {(string | undefined)[]} texts */
export function longestOf(texts) {
  // Hangul is about twice as wide.
  const width = (/** @type {string} */ text) => text.length + (text.match(/[가-힣]/g)?.length ?? 0);
  return [...new Set(texts)].reduce((/** @type {string} */ longest, text = "") => (width(text) > width(longest) ? text : longest), "");
}
