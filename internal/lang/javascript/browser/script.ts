// The worker that runs JavaScript, through the command's own driver.
import { Driver, type Host } from "../driver/driver.cjs";
import { Transcript, serveRunner } from "../../../browser/worker/runtime.ts";

const UNIT = "f4b-solution";
let driver: Driver;
let transcript = new Transcript();
let audible = false;

function inspect(value: unknown, depth = 0): string {
  if (typeof value === "string") return `'${value}'`;
  if (typeof value !== "object" || !value || depth > 3) return String(value);
  const inner = (item: unknown) => inspect(item, depth + 1);
  if (Symbol.iterator in value) return `[ ${Array.from(value as Iterable<unknown>, inner).join(", ")} ]`;
  return `{ ${Object.entries(value).map(([key, item]) => `${key}: ${inner(item)}`).join(", ")} }`;
}

const writer = (stream: number) => ({
  write(text: unknown) {
    if (typeof text !== "string") throw new TypeError(`write takes a string, and not ${inspect(text)}`); // as in Node
    if (audible) transcript.print(stream, text);
  },
});
const printer = (stream: number) => (...values: unknown[]) =>
  void (audible && transcript.print(stream, `${values.map((value) => (typeof value === "string" ? value : inspect(value))).join(" ")}\n`));

function table(rows: unknown, columns?: unknown): void {
  if (columns !== undefined && !Array.isArray(columns)) throw new TypeError("the columns of a table have to be an array"); // as in Node
  printer(1)(rows);
}

function readNothing(): string {
  driver.noteReading(false);
  return "";
}

// What a solution written for Node may use. Timers never fire there either.
const surroundings = {
  console: { ...console, log: printer(1), info: printer(1), debug: printer(1), dir: printer(1), table, warn: printer(2), error: printer(2) },
  process: { stdout: writer(1), stderr: writer(2), stdin: { on: readNothing, setEncoding: readNothing }, argv: [], env: {} },
  setTimeout: () => 0,
  setInterval: () => 0,
  require(name: string) {
    if (/^(node:)?(fs|readline)$/.test(name)) return { readFileSync: readNothing, createInterface: readNothing };
    throw new Error(`Cannot find module '${name}'`);
  },
};

const host: Host = {
  compile(text) {
    // The text starts on the first line, so that its lines keep their numbers.
    const wrapped = `(function (${Object.keys(surroundings)}) { return function ($f4b, $call, module, exports) {${text}\n} })`;
    const body = globalThis.eval(`${wrapped}\n//# sourceURL=${UNIT}`)(...Object.values(surroundings));
    return (hooks) => {
      const module = { exports: {} };
      return body.call(module.exports, hooks, undefined, module, module.exports);
    };
  },
  lineOf: (error) => Number(new RegExp(`${UNIT}:(\\d+)`).exec(error instanceof Error ? String(error.stack) : "")?.[1] ?? 0),
  inspect,
  microseconds: () => 1000 * performance.now(),
  hear: (on) => void (audible = on),
};

serveRunner({
  load() {},
  start(files) {
    driver = new Driver(JSON.parse(String(files["setup.json"])), host);
    return driver.start();
  },
  run(request, listen) {
    transcript = new Transcript();
    return transcript.end(driver.run(request, listen, transcript.write));
  },
});
