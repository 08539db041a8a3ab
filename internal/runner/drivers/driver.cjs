// The JavaScript driver. It runs the solution's file afresh for each board, and
// never yields, so that leftover timers and listeners never run.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const util = require("node:util");
const vm = require("node:vm");
const { createRequire } = require("node:module");
const { Readable, Writable } = require("node:stream");
const { asScript, withoutLeftovers } = require("./leftovers.cjs");

const [name, source, home] = ["name", "source", "home"].map((file) => fs.readFileSync(file, "utf8"));
const replies = fs.openSync(String(process.env.F4B_REPLIES), "a");
const { exit } = process;
const { readFileSync, readSync, writeSync } = fs;
let audible = false;

/** Keeps the solution off the driver's stdin, and makes its output immediate. */
function takeOverStreams() {
  /** @param {number} fd */
  const output = (fd) =>
    new Writable({
      write(chunk, _, done) {
        if (audible) writeSync(fd, chunk);
        done();
      },
    });
  const streams = { stdin: Readable.from([]), stdout: output(1), stderr: output(2) };
  for (const [key, value] of Object.entries(streams)) Object.defineProperty(process, key, { value });
  const loud = new console.Console(streams.stdout, streams.stderr, false);
  for (const [key, method] of Object.entries(loud)) {
    Object.assign(console, { [key]: (/** @type {unknown[]} */ ...args) => void (audible && method(...args)) });
  }
  Object.assign(fs, {
    readFileSync: (/** @type {string | number} */ file, /** @type {BufferEncoding} */ encoding) =>
      readFileSync(file === 0 || file === "/dev/stdin" ? require("node:os").devNull : file, encoding),
  });
  process.exit = () => {
    throw new Error("process.exit() was called");
  };
}

/**
 * Returns a function that runs the text and gives its solution.
 * @param {string} text
 * @param {Record<string, unknown>} extra
 * @returns {() => unknown}
 */
function compile(text, extra = {}) {
  const file = path.join(home, name);
  const names = { require: createRequire(file), __filename: file, __dirname: home, ...extra };
  const result = '\n;return typeof solution === "function" ? solution : module.exports.solution ?? module.exports';
  const body = vm.compileFunction(text + result, ["module", "exports", ...Object.keys(names)], { filename: name });
  return () => {
    // Assigning without let or var makes a global, which must go too.
    for (const key of Object.keys(globalThis)) if (!builtIn.has(key)) Reflect.deleteProperty(globalThis, key);
    const module = { exports: {} };
    return body.call(module.exports, module, module.exports, ...Object.values(names));
  };
}
const builtIn = new Set(Object.keys(globalThis));

/** @param {unknown} error */
function show(error) {
  const lines = (error instanceof Error ? String(error.stack) : util.inspect(error)).split("\n");
  const own = lines.filter((line) => !/^\s+at /.test(line) || (line.includes(name) && !line.includes(__dirname)));
  writeSync(2, `${own.join("\n")}\n`);
}

/** @param {string} line */
function reply(line) {
  writeSync(replies, `${line.replaceAll("\n", " ").slice(0, 200)}\n`);
  writeSync(1, "\0");
}

/** Yields each request's arguments. */
function* requests() {
  const buffer = Buffer.alloc(4096);
  for (let line = "", size; (size = readSync(0, buffer)) > 0; ) {
    line += buffer.toString("latin1", 0, size);
    const match = /^(\d+),(\d+),(,?)(.*)\n/.exec(line);
    if (!match) continue;
    line = "";
    const [m, n, cells] = [Number(match[1]), Number(match[2]), match[4]];
    const filled = () => Array(n).fill(JSON.parse(cells));
    const row = (/** @type {unknown} */ _, /** @type {number} */ r) =>
      match[3] ? Object.assign(filled(), { split: filled }) : cells.slice(r * n, (r + 1) * n);
    yield [m, n, Array.from({ length: m }, row)];
  }
}

function main() {
  takeOverStreams();
  let leftOut = "";
  let load;
  try {
    const script = asScript(source);
    vm.compileFunction(script, [], { filename: name }); // a syntax error, at its own place
    load = compile(
      withoutLeftovers(
        script,
        (text, names) => compile(text, names)(),
        (line, error) => (leftOut += `${name}:${line} was left out: ${error}\n`),
      ),
    );
    if (typeof load() !== "function") {
      writeSync(2, `${name} has no function solution(m, n, board)\n${leftOut}`);
      return;
    }
  } catch (error) {
    show(error);
    return;
  }
  reply("ready");
  for (const args of requests()) {
    try {
      audible = false;
      const solution = /** @type {(...args: unknown[]) => unknown} */ (load());
      audible = Boolean(process.env.F4B_ECHO);
      const value = solution(...args);
      reply(`ok ${typeof value === "bigint" || value === 0 ? String(value) : util.inspect(value)}`);
    } catch (error) {
      show(error);
      if (error instanceof ReferenceError) writeSync(2, leftOut);
      reply(`crash ${error instanceof Error ? error.name : "exception"}`);
    }
  }
}

try {
  main();
} finally {
  exit();
}
