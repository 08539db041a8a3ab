// Lets a changed copy of a solution compute and read, and nothing else.
// Its twin for Python is guard.py.
"use strict";

const words = (/** @type {string} */ list) => list.trim().split(/\s+/);

// The globals that a copy has as they are. It has no globalThis, eval or Function, which lead to all the others.
const GLOBALS = words(`
  Array ArrayBuffer BigInt BigInt64Array BigUint64Array Boolean DataView Date Float32Array Float64Array Infinity Int8Array
  Int16Array Int32Array Intl Iterator JSON Map Math NaN Number Object Promise Proxy Reflect RegExp Set String Symbol Uint8Array
  Uint8ClampedArray Uint16Array Uint32Array WeakMap WeakSet Error RangeError ReferenceError SyntaxError TypeError
  isFinite isNaN parseFloat parseInt undefined console performance structuredClone Buffer TextDecoder TextEncoder
  setTimeout setInterval setImmediate clearTimeout clearInterval queueMicrotask`);
const MODULES = words("assert assert/strict buffer events path perf_hooks readline util");

/** What a copy may use of the others. @type {Record<string, string[]>} */
const MEMBERS = {
  process: words("argv cpuUsage cwd env exit hrtime memoryUsage nextTick platform stderr stdin stdout version versions"),
  fs: words("createReadStream existsSync readFileSync readdirSync statSync"),
};

class Guard {
  /** @param {(what: string) => never} refuse */
  constructor(refuse) {
    this.refuse = refuse;
    this.hidden = new Set(["require", "process"]);
    for (let object = globalThis; object !== Object.prototype; object = Object.getPrototypeOf(object)) {
      for (const name of Object.getOwnPropertyNames(object)) if (!GLOBALS.includes(name)) this.hidden.add(name);
    }
  }

  /**
   * Returns a script in which the other globals are hidden by stand-ins. Its lines stay as they are.
   * @param {string} text
   */
  around(text) {
    const used = [...new Set(text.match(/[\w$]+/g))].filter((word) => this.hidden.has(word));
    const standIns = used.map((name) => `$f4b.standIn("${name}",${name})`);
    return `return((${used})=>(()=>{${text}\n})())(${standIns})`;
  }

  /**
   * @param {string} name
   * @param {any} real
   */
  standIn(name, real) {
    if (name !== "require") return this.only(name, () => real);
    return (/** @type {string} */ path) => {
      const module = path.replace(/^node:/, "");
      return MODULES.includes(module) || module.endsWith(".json") ? real(path) : this.only(module, () => real(path));
    };
  }

  /**
   * Returns something that has the allowed members of an object. The others can be named, but not called.
   * @param {string} name
   * @param {() => any} [real]
   * @returns {unknown}
   */
  only(name, real) {
    const refuse = () => this.refuse(name);
    return new Proxy(function () {}, {
      apply: refuse,
      construct: refuse,
      get: (_, key) => {
        if (typeof key === "symbol" || key === "__esModule") return undefined; // the language and the transpiler ask for these
        return MEMBERS[name]?.includes(key) ? real?.()[key] : this.only(`${name}.${key}`);
      },
    });
  }
}

module.exports = { Guard };
