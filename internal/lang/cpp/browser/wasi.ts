// The worker that runs compiled C++, in new memory for each board.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { Transcript, serveRunner, type Files } from "../../../browser/worker/runtime.ts";

const LATE = Symbol("the time is up");
let programs: Files;

/** Returns the signal that a process would get for a trap, and the text that its driver would give. Each browser has its own words. */
function signalOf({ message, stack = "" }: Error): [signal: string, text: string] {
  if (/abort/.test(stack)) return ["SIGABRT", "!aborted"];
  if (/unreachable/i.test(message)) return ["SIGILL", "!illegal-instruction"];
  if (/by zero/i.test(message)) return ["SIGFPE", "!division-by-zero"];
  return ["SIGSEGV", /out of bounds/i.test(message) ? "!segmentation-fault" : message];
}

serveRunner({
  load() {},
  start(files) {
    programs = files;
    return "ready";
  },
  run(request, listen, [name]) {
    const transcript = new Transcript();
    const [, , milliseconds] = request.split(" ");
    const deadline = performance.now() + Number(milliseconds);
    function stopIfLate(): void {
      if (performance.now() > deadline) throw LATE;
    }
    const output = (stream: number) =>
      new ConsoleStdout((bytes) => {
        if (listen) transcript.print(stream, bytes);
        stopIfLate(); // printing takes long, and passes few branches
      });
    const decoder = new TextDecoder();
    const replies = new ConsoleStdout((bytes) => transcript.write(decoder.decode(bytes, { stream: true })));
    const stdin = new OpenFile(new File(new TextEncoder().encode(request)));
    const system = new WASI([name], listen ? ["F4B_ECHO=1"] : [], [stdin, output(1), output(2), replies], { debug: false });
    const instance = new WebAssembly.Instance(programs[name] as WebAssembly.Module, { wasi_snapshot_preview1: system.wasiImport, f4b: { stopIfLate } });
    try {
      system.start(instance as Parameters<WASI["start"]>[0]);
      return transcript.end();
    } catch (error) {
      if (error === LATE) return transcript.end("cut");
      const { memory, f4b_line: address } = instance.exports as { memory: WebAssembly.Memory; f4b_line: WebAssembly.Global };
      const line = new DataView(memory.buffer).getInt32(address.value, true);
      const [signal, text] = signalOf(error as Error);
      return transcript.end(`crash\t\t${signal}\t${line}\t${text}`);
    }
  },
});
