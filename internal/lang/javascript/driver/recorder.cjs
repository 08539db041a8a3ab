// The JavaScript recorder, which the calls that f4b puts into a solution report to.
"use strict";

const CUT = Symbol("a limit of the request has been reached");
const MOST_ITEMS = 11000; // in one list: a flat board of the largest size drawn
const MOST_DEPTH = 4; // an object that holds rows of cells that are objects
const MOST_FIELDS = 128;

/**
 * Returns as much of a value as could be a board, marks or a number.
 * @param {unknown} value
 * @returns {unknown}
 */
function plain(value, depth = 0) {
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  if (typeof value !== "object" || !value || depth > MOST_DEPTH || value === globalThis) return null;
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    const list = /** @type {unknown[]} */ (value);
    return list.length > MOST_ITEMS ? null : Array.from(list, (item) => plain(item, depth + 1));
  }
  if (value instanceof Set) return value.size > MOST_ITEMS ? null : plain([...value], depth);
  const fields = value instanceof Map ? [...value] : Object.entries(Object.getOwnPropertyDescriptors(value)).map(([key, how]) => [key, how.value]);
  fields.push(...Object.entries(Reflect.get(value, "$f4bPrivate")?.call(value) ?? {})); // a method that f4b has added
  if (fields.length > MOST_FIELDS) return null;
  const byIndex = fields.length > 0 && fields.every(([key]) => /^\d\d?$/.test(String(key)));
  return Object.assign(byIndex ? [] : {}, Object.fromEntries(fields.map(([key, item]) => [String(key), plain(item, depth + 1)])));
}

/** @typedef {{number: number, scope: string, variables: Map<string, () => unknown>}} Call */

class Recorder {
  /**
   * @param {number} steps
   * @param {string} only
   * @param {Set<string>} builtIn the globals that are not the solution's
   * @param {(text: string) => void} event
   */
  constructor(steps, only, builtIn, event) {
    this.steps = steps;
    this.only = only === "-" ? null : only.split(",").map(Number);
    this.builtIn = builtIn;
    this.event = event;
    this.calls = this.previous = 0;
    this.running = this.isCut = false;
    /** @type {Map<string, () => unknown>} the latest variable of each name; it stays in view after its call returns */
    this.variables = new Map();
    /** @type {Call} */
    this.topLevel = { number: 0, scope: "", variables: new Map() };
    this.current = this.topLevel;
    /** @type {Map<string, string>} */
    this.shown = new Map();
  }

  /** A leftover test may have called the solution as the file loaded. Only what that did to the globals stays. */
  start() {
    for (const name of this.variables.keys()) if (!name.startsWith(":") || name === ":this") this.variables.delete(name);
    this.running = true;
  }

  hooks() {
    const enter = (/** @type {string} */ scope) => ({ number: ++this.calls, scope, variables: new Map() });
    return { enter, watch: this.watch.bind(this), step: this.step.bind(this) };
  }

  /**
   * @param {string} name
   * @param {() => unknown} read
   * @param {Call} call
   */
  watch(name, read, call = this.topLevel) {
    if (!name.startsWith(":")) call.variables.set(name, read); // all calls share the others
    this.variables.set(name, read);
  }

  /**
   * @param {number} line
   * @param {Call} call
   */
  step(line, call = this.topLevel) {
    if (this.isCut) throw CUT;
    // When a recursion returns, its names stand for the outer call's variables again.
    if (call !== this.current) for (const [name, read] of call.variables) this.variables.set(name, read);
    this.current = call;
    const repeated = line === this.previous;
    this.previous = line;
    if (!this.running || (this.only && (repeated || !this.only.includes(line)))) return;
    for (const name of Object.keys(globalThis)) {
      if (!this.builtIn.has(name)) this.variables.set(`:${name}`, () => Reflect.get(globalThis, name));
    }
    for (const [name, read] of this.variables) {
      let text = "null";
      try {
        text = JSON.stringify(plain(read()));
      } catch {
        // this, before super() has run
      }
      if (text !== (this.shown.get(name) ?? "null")) this.event(`=${name}\t${text}\n`);
      this.shown.set(name, text);
    }
    this.event(`@${line} ${call.number} ${call.scope}\n`);
    this.isCut = --this.steps === 0;
  }
}

/** Counts how often each place in the code runs. */
class LineCounter {
  constructor() {
    /** @type {Map<number, {line: number, times: number}>} by their offsets */
    this.places = new Map();
  }

  /** What the file did as it loaded does not count. */
  start() {
    this.places.clear();
  }

  hooks() {
    return { step: this.step.bind(this) };
  }

  /**
   * @param {number} line
   * @param {unknown} _call
   * @param {number} offset
   */
  step(line, _call, offset) {
    const place = this.places.get(offset);
    if (place) place.times++;
    else this.places.set(offset, { line, times: 1 });
  }

  events() {
    return [...this.places.values()].map(({ line, times }) => `@${line} ${times}\n`).join("");
  }
}

module.exports = { Recorder, LineCounter, CUT };
