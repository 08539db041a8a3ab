// The worker that runs Python, through the command's own driver.
import type { PyodideAPI, loadPyodide } from "pyodide";
import driver from "../../internal/driver/files/driver.py";
import leftovers from "../../internal/driver/files/leftovers.py";
import recorder from "../../internal/driver/files/recorder.py";
import { serve } from "./channel.ts";
import { fetchFrom } from "./download.ts";
import { Transcript, type Runner } from "./runner.ts";

// Events are gathered in Python, since each call across costs more than a step.
const GLUE = `
import sys, driver

def start(setup, send):
    global current
    sys.setrecursionlimit(1000)
    current = driver.Driver(setup, lambda n, data: send(n, data.decode("utf-8", "replace")))
    return current.start()

def run(request, listen):
    events = []
    reply = current.run(request, listen, events.append)
    return "".join(events) + reply
`;

let start: (setup: string, send: (stream: number, text: string) => void) => string;
let run: (request: string, listen: boolean) => string;
let transcript = new Transcript();

serve({
  async load(files, site) {
    fetchFrom(files);
    const indexURL = new URL(".", new URL(BUILD.parts.python[0].url, site)).href;
    const library: { loadPyodide: typeof loadPyodide } = await import(`${indexURL}pyodide.mjs`);
    const python: PyodideAPI = await library.loadPyodide({ indexURL, stdout: () => {}, stderr: () => {}, stdin: () => null });
    for (const [name, text] of Object.entries({ driver, leftovers, recorder })) python.FS.writeFile(`${name}.py`, text);
    python.runPython(GLUE);
    [start, run] = ["start", "run"].map((name) => python.globals.get(name));
  },
  start: (setup) => start(setup, (stream, text) => transcript.print(stream, text)),
  run(request, listen) {
    transcript = new Transcript();
    return transcript.end(run(request, listen));
  },
} satisfies Runner);
