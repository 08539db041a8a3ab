// The worker that runs compiled C++, in new memory for each board.
import { ConsoleStdout, File, OpenFile, WASI } from "@bjorn3/browser_wasi_shim";
import { Transcript, serve, type Files, type Runner } from "../../../../web/src/runtime.ts";

const LATE = Symbol("the time is up");
let programs: Files;

serve({
  load() {},
  start(files) {
    programs = files;
    return "ready";
  },
  run(request, listen, [name]) {
    const transcript = new Transcript();
    const [, , milliseconds] = request.split(" ");
    const deadline = performance.now() + Number(milliseconds);
    const output = (stream: number) =>
      new ConsoleStdout((bytes) => {
        if (listen) transcript.print(stream, bytes);
        if (performance.now() > deadline) throw LATE; // so that what an endless loop printed is kept
      });
    const decoder = new TextDecoder();
    const replies = new ConsoleStdout((bytes) => transcript.write(decoder.decode(bytes, { stream: true })));
    const stdin = new OpenFile(new File(new TextEncoder().encode(request)));
    const system = new WASI([name], listen ? ["F4B_ECHO=1"] : [], [stdin, output(1), output(2), replies], { debug: false });
    const instance = new WebAssembly.Instance(programs[name] as WebAssembly.Module, { wasi_snapshot_preview1: system.wasiImport });
    try {
      system.start(instance as Parameters<WASI["start"]>[0]);
      return transcript.end();
    } catch (error) {
      if (error === LATE) return transcript.end("cut");
      const { memory, f4b_line: address } = instance.exports as { memory: WebAssembly.Memory; f4b_line: WebAssembly.Global };
      const line = new DataView(memory.buffer).getInt32(address.value, true);
      const { message } = error as Error;
      const aborted = /abort/.test((error as Error).stack ?? "");
      if (aborted) return transcript.end(`crash\t\tSIGABRT\t${line}\t!aborted`);
      // A trap is named after the signal that a process would get.
      return transcript.end(`crash\t\t${/unreachable/i.test(message) ? "SIGILL" : "SIGSEGV"}\t${line}\t${message}`);
    }
  },
} satisfies Runner);
