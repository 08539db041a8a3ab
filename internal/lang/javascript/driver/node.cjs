// Runs the JavaScript driver in Node. It never yields, so that leftover timers
// and listeners never run.
"use strict";

const fs = require("node:fs");
const path = require("node:path");
const util = require("node:util");
const vm = require("node:vm");
const { createRequire } = require("node:module");
const { Readable, Writable } = require("node:stream");
const { Driver } = require("./driver.cjs");

const setup = JSON.parse(fs.readFileSync("setup.json", "utf8"));
const replies = fs.openSync(String(process.env.F4B_REPLIES), "a");
const { exit } = process;
const { existsSync, readFileSync, readSync, writeSync } = fs;
const UNIT = "f4b-solution";
let audible = false;

// Some solutions print so much that formatting it all would time out. So when no one listens, a
// method of the console runs only if it could refuse its arguments, and only once for each board.
const TAKE_ANYTHING = ["log", "info", "debug", "warn", "error"];
const tried = new Set();

/**
 * Keeps the solution off the driver's stdin, and makes its output immediate.
 * @param {(hasInput: boolean) => void} noteReading
 */
function takeOverStreams(noteReading) {
  /** @param {number} fd */
  const output = (fd) =>
    new Writable({
      write(chunk, _, done) {
        if (audible) writeSync(fd, chunk);
        done();
      },
    });
  const [stdin, streams] = [Readable.from([]), { stdout: output(1), stderr: output(2) }];
  for (const [key, value] of Object.entries(streams)) Object.defineProperty(process, key, { value });
  Object.defineProperty(process, "stdin", {
    get() {
      noteReading(true); // a listener does not stop the file from loading
      return stdin;
    },
  });
  const loud = new console.Console(streams.stdout, streams.stderr, false);
  for (const [key, method] of Object.entries(loud)) {
    const print = (/** @type {unknown[]} */ ...args) => {
      if (!audible && (TAKE_ANYTHING.includes(key) || tried.has(key))) return;
      tried.add(key);
      method(...args);
    };
    Object.assign(console, { [key]: print });
  }
  Object.assign(fs, {
    readFileSync(/** @type {string | number} */ file, /** @type {BufferEncoding} */ encoding) {
      const isStdin = typeof file !== "object" && (!file || file === "/dev/stdin"); // the fd of our stand-in for it is undefined
      const isAModule = /\.[cm]?js$/.test(String(file)); // require reads this way too
      if (!isAModule) noteReading(!isStdin && existsSync(String(file)));
      return readFileSync(isStdin ? require("node:os").devNull : file, encoding);
    },
  });
  process.exit = () => {
    throw new Error("process.exit() was called");
  };
}

/** @type {import("./driver.cjs").Host} */
const host = {
  compile(text) {
    const file = path.join(setup.home, setup.name);
    const names = { require: createRequire(file), __filename: file, __dirname: setup.home };
    const body = vm.compileFunction(text, ["$f4b", "$call", "module", "exports", ...Object.keys(names)], { filename: UNIT });
    return (hooks) => {
      const module = { exports: {} };
      return body.call(module.exports, hooks, undefined, module, module.exports, ...Object.values(names));
    };
  },
  lineOf: (error) => Number(new RegExp(`${UNIT}:(\\d+)`).exec(error instanceof Error ? String(error.stack) : "")?.[1] ?? 0),
  inspect: (value) => util.inspect(value),
  microseconds() {
    const { user, system } = process.cpuUsage();
    return user + system;
  },
  hear(on) {
    audible = on;
    tried.clear();
  },
};

let unsent = "";

/** @param {string} text */
function event(text) {
  unsent += text;
  if (unsent.length > 1 << 16) reply("");
}

/** @param {string} text */
function reply(text) {
  writeSync(replies, unsent + text);
  unsent = "";
  writeSync(1, "\0");
}

try {
  takeOverStreams((hasInput) => driver.noteReading(hasInput));
  const driver = new Driver(setup, host);
  reply(`${driver.start()}\n`);
  const buffer = Buffer.alloc(4096);
  for (let request = "", size; (size = readSync(0, buffer)) > 0; ) {
    request += buffer.toString("latin1", 0, size);
    if (!request.endsWith("\n")) continue;
    reply(`${driver.run(request, Boolean(process.env.F4B_ECHO), event)}\n`);
    request = "";
  }
} catch (error) { // those of the solution are caught sooner
  reply(`failed\t${String(error).replace(/\s+/g, " ")}\n`);
} finally {
  exit();
}
