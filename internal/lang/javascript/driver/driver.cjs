// The JavaScript driver, for Node and for a browser's worker. It runs the
// solution's file afresh for each board.
"use strict";

const { remember, watchForAccidents, watchForAdditions } = require("./builtins.cjs");
const { Guard } = require("./guard.cjs");
const { Recorder, LineCounter, CUT } = require("./recorder.cjs");

const PASSES_PER_LOOK = 64; // at the clock, which costs more than a pass of a loop

/**
 * @typedef {object} Setup as in javascript.go
 * @property {string} source
 * @property {string} recorded
 * @property {string} unedited
 * @property {number} loadMilliseconds
 * @property {boolean} isACopy
 * @property {(number[] | null)[]} editedLines
 * @property {string[] | null} copies
 * @typedef {{why: string, what: string, line: number}} Stop why we have stopped the solution, as a lang.Why, and what for
 * @typedef {(hooks: object) => (...args: unknown[]) => unknown} Script
 * @typedef {object} Host
 * @property {(text: string) => Script} compile a function of $f4b and $call, which is undefined, with require and module in scope
 * @property {(error: unknown) => number} lineOf
 * @property {(value: unknown) => string} inspect
 * @property {() => number} microseconds
 * @property {(audible: boolean) => void} hear
 */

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
    /** Of the script that runs. */
    this.editedLines = setup.editedLines[0] ?? [];
    if (setup.editedLines.some(Boolean)) {
      watchForAccidents((what) => {
        const error = new TypeError(what);
        if (this.editedLines.includes(host.lineOf(error))) throw error; // elsewhere it is the user's own doing
      });
    }
    watchForAdditions((name) => (this.missed = name));
    this.restore = remember();
    this.builtIn = new Set(Object.keys(globalThis));
    this.guard = setup.isACopy ? new Guard((what) => this.stop("forbidden", what)) : undefined;
    /** @type {Script[]} plain, then recorded */
    this.scripts = [];
    /** @type {{number: number, script: Script} | undefined} */
    this.lastCopy = undefined;
    /** @type {Stop | undefined} it is kept, since a solution may catch what we throw */
    this.stopped = undefined;
    /** The last thing that the solution has asked for, and that only a newer JavaScript has. */
    this.missed = "";
    this.statement = 0; // the line of the top-level one that runs, or ran last
    /** @type {Set<number> | undefined} while the file first loads: the statements that read input */
    this.reading = undefined;
  }

  start() {
    try {
      this.scripts.push(this.compile(this.setup.source));
    } catch (error) {
      return this.whyNotCompiled(error);
    }
    try {
      this.scripts.push(this.compile(this.setup.recorded));
    } catch {
      this.scripts.push(this.scripts[0]); // a recording will be empty
    }
    this.reading = new Set();
    const greeting = this.loadFirst(this.reading);
    this.reading = undefined;
    return greeting.map(oneLine).join("\t");
  }

  /** @param {string} text */
  compile(text) {
    return this.host.compile(this.guard?.around(text) ?? text);
  }

  /**
   * Runs the file, and returns the fields of the greeting.
   * @param {Set<number>} reading
   */
  loadFirst(reading) {
    const start = this.host.microseconds();
    let solution;
    try {
      solution = this.load(this.scripts[0], { tick: this.timer(this.setup.loadMilliseconds, Infinity) });
    } catch (error) {
      this.stopped ??= this.whyUnloaded(error);
    }
    if (this.stopped) return ["unloaded", this.statement, this.stopped.what, this.stopped.why];
    return typeof solution === "function" ? ["ready", Math.round(this.host.microseconds() - start), ...reading] : ["uncallable"];
  }

  /**
   * @param {unknown} error
   * @returns {Stop}
   */
  whyUnloaded(error) {
    const [text, line] = [this.textOf(error), this.host.lineOf(error)];
    const module = /Cannot find module '([^']*)'/.exec(text)?.[1];
    if (module) return { why: "module", what: module, line };
    if (this.isForWantOfAnAddition(error)) return { why: "too-new", what: this.missed, line };
    const namesWhatIsNotThere = error instanceof ReferenceError && line === this.statement;
    return { why: namesWhatIsNotThere ? "undefined" : "", what: text, line };
  }

  /**
   * A host calls this when the solution reads stdin or a file.
   * @param {boolean} hasInput
   */
  noteReading(hasInput) {
    if (this.reading && !hasInput) this.stop("input", "");
    this.reading?.add(this.statement);
  }

  /**
   * @param {string} why
   * @param {string} what
   * @returns {never}
   */
  stop(why, what) {
    this.stopped ??= { why, what, line: this.host.lineOf(new Error()) };
    throw CUT;
  }

  /**
   * Returns what every pass of a loop calls. Stopping by itself saves a new start, and in a browser ends a runaway's allocations at once.
   * @param {number} milliseconds
   * @param {number} mostPasses
   */
  timer(milliseconds, mostPasses) {
    const start = this.host.microseconds();
    const soonest = Date.now() + milliseconds; // the clock is cheaper to ask than the processor
    let passes = 0;
    return () => {
      const looks = ++passes % PASSES_PER_LOOK === 0 && Date.now() > soonest;
      const isLate = passes > mostPasses || (looks && this.host.microseconds() - start > 1000 * milliseconds);
      if (isLate || this.stopped) this.stop("endless", "");
    };
  }

  /** @param {unknown} error */
  textOf(error) {
    return error instanceof Error ? String(error) : this.host.inspect(error);
  }

  /** @param {unknown} error */
  isForWantOfAnAddition(error) {
    return error instanceof TypeError && this.missed !== "" && error.message.includes(`${this.missed} is not a function`);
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
    const at = (/** @type {number} */ line) => (this.statement = line);
    const awaits = () => this.stop("awaits", "");
    const standIn = this.guard?.standIn.bind(this.guard);
    return script({ at, awaits, standIn, tick: nothing, step: nothing, enter: () => 0, watch: nothing, ...hooks });
  }

  /**
   * Compiles an edited copy when it is first asked for.
   * @param {number} number
   */
  copy(number) {
    if (this.lastCopy?.number !== number) this.lastCopy = { number, script: this.compile(this.setup.copies?.[number - 1] ?? "") };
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
    const board = Array.from({ length: m }, (_, r) => cells.slice(r * n, (r + 1) * n));
    const counter = only === "count" ? new LineCounter() : null;
    const recorder = steps === "0" || counter ? null : new Recorder(Number(steps), only, this.builtIn, event);
    const observer = recorder ?? counter;
    const mostPasses = Number(allowed) || Infinity;
    let start = this.host.microseconds();
    let tick = this.timer(Infinity, mostPasses); // the host bounds the top level
    const took = () => Math.round(this.host.microseconds() - start);
    /** @type {unknown[]} */
    let reply;
    [this.stopped, this.missed, this.editedLines] = [undefined, "", this.setup.editedLines[Number(copy)] ?? []];
    try {
      const script = copy === "0" ? this.scripts[observer ? 1 : 0] : this.copy(Number(copy));
      const solution = this.load(script, observer?.hooks() ?? { tick: () => tick() });
      observer?.start();
      this.host.hear(echo);
      [start, tick] = [this.host.microseconds(), this.timer(Number(limit), mostPasses)];
      const value = solution(m, n, board);
      reply = ["ok", took(), typeof value === "bigint" || typeof value === "number" ? value : this.host.inspect(value)];
      if (counter) event(counter.events());
    } catch (error) {
      reply = this.describe(error, took());
    } finally {
      this.host.hear(false);
    }
    return (recorder?.isCut ? ["cut"] : (this.whyStopped() ?? reply)).map(oneLine).join("\t");
  }

  whyStopped() {
    if (!this.stopped) return undefined;
    const { why, what, line } = this.stopped;
    return why === "endless" ? ["cut"] : ["unable", line, what, why];
  }

  /**
   * @param {unknown} error
   * @param {number} took
   */
  describe(error, took) {
    const line = this.host.lineOf(error);
    if (this.isForWantOfAnAddition(error)) return ["unable", line, this.missed, "too-new"];
    return ["crash", took, error instanceof Error ? error.name : "exception", line, this.textOf(error)];
  }
}

module.exports = { Driver };
