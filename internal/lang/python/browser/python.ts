// The worker that runs Python, through the command's own driver.
import type { PyodideAPI, loadPyodide } from "pyodide";
import { Transcript, fetchFrom, importBeside, serveRunner } from "../../../browser/worker/runtime.ts";

let python: PyodideAPI;
let run: (request: string, listen: boolean) => string;
let transcript = new Transcript();

const SIGINT = 2;
const MILLISECONDS_PER_SIGNAL = 10;
const READS_PER_LOOK = 32; // at the clock, which costs more than a read
let [reads, signalled] = [0, 0];

/**
 * Python reads the first item of this again and again, whatever kind of loop it is in, to see whether a signal has come.
 * One comes at intervals, and the driver then looks whether the time is up. The read also gives
 * WebKit its chance to end this worker, which it cannot while only WebAssembly runs.
 */
const signals = {
  get 0(): number {
    if (++reads % READS_PER_LOOK !== 0 || performance.now() - signalled < MILLISECONDS_PER_SIGNAL) return 0;
    signalled = performance.now();
    return SIGINT;
  },
  set 0(_cleared: number) {},
};

serveRunner({
  async load(downloaded, site) {
    fetchFrom(downloaded);
    const indexURL = new URL(".", new URL(BUILD.parts.python[0].url, site)).href;
    const library = await importBeside<{ loadPyodide: typeof loadPyodide }>(site, "python", "pyodide.mjs");
    const program = await downloaded["pyodide.asm.wasm"].arrayBuffer();
    if (!WebAssembly.validate(program)) await WebAssembly.compile(program); // which says what is lacking, where Pyodide would wait for ever
    python = await library.loadPyodide({ indexURL, stdout: () => {}, stderr: () => {}, stdin: () => null, env: { PYTHONHASHSEED: "0" } });
  },
  start(files) {
    for (const [name, text] of Object.entries(files)) python.FS.writeFile(name, String(text));
    const browser = python.pyimport("browser");
    python.setInterruptBuffer(signals as unknown as Int32Array); // only now is there a handler for them
    const [greeting, runRequest] = browser.start((stream: number, text: string) => transcript.print(stream, text)).toJs();
    run = runRequest;
    return greeting;
  },
  run(request, listen) {
    transcript = new Transcript();
    return transcript.end(run(request, listen));
  },
});
