// The JavaScript driver, for Node and for a browser's worker. It runs the
// solution's file afresh for each board.
"use strict";

const { Leftovers } = require("./leftovers.cjs");
const { Recorder, CUT } = require("./recorder.cjs");

const PASSES_PER_LOOK = 64; // at the clock, which costs more than a pass of a loop

/**
 * @typedef {{name: string, function: string, source: string, recorded: string, unedited: string, topLevels: TopLevel[] | null}} Setup
 * @typedef {import("./leftovers.cjs").TopLevel} TopLevel
 * @typedef {(hooks: object) => (...args: unknown[]) => unknown} Script
 * @typedef {object} Host
 * @property {(text: string) => Script} compile a function of $f4b and $call, which is undefined, with require and module in scope
 * @property {() => string} copies the JSON of a list of edited scripts
 * @property {(error: unknown) => number} lineOf
 * @property {(value: unknown) => string} inspect
 * @property {() => number} microseconds
 * @property {(audible: boolean) => void} hear
 */

// What solutions add to, or change. Each board must find them as they were.
/** @type {object[]} */
const shared = [globalThis, Math, Object, Array, String, ...[Object, Array, String, Number, Set, Map, Function].map((type) => type.prototype)];

/** Returns a function that undoes what a solution has done to the built-in objects. */
function remember() {
  const { defineProperty, defineProperties, getOwnPropertyDescriptor } = Object;
  /** @type {(target: any, how: PropertyDescriptor) => PropertyDescriptor} */
  const removable = (target, how) => (shared.includes(target) ? { ...how, configurable: true } : how);
  Object.defineProperty = (target, key, how) => defineProperty(target, key, removable(target, how));
  Object.defineProperties = (target, all) =>
    defineProperties(target, Object.fromEntries(Object.entries(all).map(([key, how]) => [key, removable(target, how)])));
  const before = shared.map((object) => new Map(Reflect.ownKeys(object).map((key) => [key, getOwnPropertyDescriptor(object, key)])));
  return () =>
    shared.forEach((object, i) => {
      for (const key of i === 0 ? Object.keys(object) : Reflect.ownKeys(object)) {
        const how = before[i].get(key);
        if (!how) Reflect.deleteProperty(object, key);
        else if (i > 0 && how.writable && Reflect.get(object, key) !== how.value) defineProperty(object, key, how);
      }
    });
}

/** @param {unknown} text */
const oneLine = (text) => String(text).replace(/[\r\n\t]\s*/g, " ").slice(0, 300);

class Driver {
  /**
   * @param {Setup} setup
   * @param {Host} host
   */
  constructor(setup, host) {
    this.setup = setup;
    this.host = host;
    this.restore = remember();
    this.builtIn = new Set(Object.keys(globalThis));
    this.leftovers = new Leftovers(setup.topLevels ?? [], host.microseconds);
    /** @type {Script[]} plain, then recorded */
    this.scripts = [];
    /** @type {string[] | undefined} */
    this.copies = undefined;
    /** @type {{number: number, script: Script} | undefined} */
    this.lastCopy = undefined;
  }

  start() {
    try {
      this.scripts.push(this.host.compile(this.setup.source));
    } catch (error) {
      return this.whyNotCompiled(error);
    }
    try {
      this.scripts.push(this.host.compile(this.setup.recorded));
    } catch {
      this.scripts.push(this.scripts[0]); // a recording will be empty
    }
    const greeting = this.leftovers.drop((hooks) => this.load(this.scripts[1], hooks));
    return greeting.map(oneLine).join("\t");
  }

  /** @param {unknown} ours the error in the text that we have edited */
  whyNotCompiled(ours) {
    try {
      this.host.compile(this.setup.unedited);
    } catch (error) {
      return `syntax\t${this.host.lineOf(error)}\t${oneLine(error)}`;
    }
    return `failed\t${oneLine(ours)}`;
  }

  /**
   * @param {Script} script
   * @param {object} hooks
   */
  load(script, hooks) {
    this.restore();
    const nothing = () => undefined;
    const all = { tick: nothing, step: nothing, enter: () => 0, watch: nothing, ...this.leftovers.hooks(), ...hooks };
    const solution = script(all);
    all.called = nothing; // from here on, the calls are ours
    return solution;
  }

  /**
   * Compiles an edited copy when it is first asked for.
   * @param {number} number
   */
  copy(number) {
    this.copies ??= /** @type {string[]} */ (JSON.parse(this.host.copies()));
    if (this.lastCopy?.number !== number) this.lastCopy = { number, script: this.host.compile(this.copies[number - 1]) };
    return this.lastCopy.script;
  }

  /**
   * @param {string} request
   * @param {boolean} echo
   * @param {(text: string) => void} event
   */
  run(request, echo, event) {
    const [, rows, cols, limit, steps, only, copy, allowed, cells] = /^(\d+) (\d+) (\d+) (\d+) (\S+) (\d+) (\d+) (.*)/.exec(request) ?? [];
    const [m, n] = [Number(rows), Number(cols)];
    const filled = () => Array(n).fill(JSON.parse(cells.slice(1)));
    const board = Array.from({ length: m }, (_, r) =>
      cells[0] === "," ? Object.assign(filled(), { split: filled }) : cells.slice(r * n, (r + 1) * n),
    );
    const recorder = steps === "0" ? null : new Recorder(Number(steps), only, this.builtIn, event);
    let start = this.host.microseconds();
    let [passes, late] = [0, false];
    const mostPasses = Number(allowed) || Infinity;
    const soonest = Date.now() + Number(limit); // the clock is cheaper to ask than the processor
    // Stopping by itself saves a new start, and in a browser ends a runaway's allocations at once.
    const tick = () => {
      if (++passes % PASSES_PER_LOOK === 0 && Date.now() > soonest) late ||= this.host.microseconds() - start > 1000 * Number(limit);
      late ||= passes > mostPasses;
      if (late) throw CUT;
    };
    /** @type {(word: string, ...fields: unknown[]) => string} */
    const reply = (word, ...fields) =>
      late || recorder?.isCut ? "cut" : [word, Math.round(this.host.microseconds() - start), ...fields.map(oneLine)].join("\t");
    try {
      const script = copy === "0" ? this.scripts[recorder ? 1 : 0] : this.copy(Number(copy));
      const solution = this.load(script, recorder?.hooks() ?? { tick });
      recorder?.start();
      this.host.hear(echo);
      start = this.host.microseconds();
      const value = solution(m, n, board);
      return reply("ok", typeof value === "bigint" || typeof value === "number" ? value : this.host.inspect(value));
    } catch (error) {
      if (error === CUT) return "cut";
      const text = error instanceof Error ? [error, ...this.leftovers.missingModules].join("; ") : this.host.inspect(error);
      return reply("crash", error instanceof Error ? error.name : "exception", this.host.lineOf(error), text);
    } finally {
      this.host.hear(false);
    }
  }
}

module.exports = { Driver };
