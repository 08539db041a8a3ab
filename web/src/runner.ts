// What the workers that run solutions have in common.
import type { Files } from "./download.ts";

/** One board's run: what the driver wrote, in its protocol, and what the solution printed. */
export type Run = { written: string; took: number; stdout: string; stderr: string };

export type Runner = {
  load(files: Files, site: string): Promise<void> | void;
  start(setup: string, programs: Map<string, WebAssembly.Module>): string;
  run(request: string, listen: boolean, program: string): Run;
};

const KEPT = 16_000; // characters from each end of the output
const MOST_WRITTEN = 32 << 20;

export class Transcript {
  private since = performance.now();
  private written = "";
  private streams = [1, 2].map(() => ({ head: "", tail: "", decoder: new TextDecoder() }));

  write = (text: string): void => {
    if (this.written.length < MOST_WRITTEN) this.written += text;
  };

  /** Takes any amount of output in bounded memory. */
  print = (stream: number, output: string | Uint8Array): void => {
    const kept = this.streams[stream - 1];
    const text = typeof output === "string" ? output : kept.decoder.decode(output, { stream: true });
    const room = KEPT - kept.head.length;
    kept.head += text.slice(0, room);
    kept.tail += text.slice(room);
    if (kept.tail.length > 4 * KEPT) kept.tail = `\n${kept.tail.slice(-KEPT)}`;
  };

  end(reply = ""): Run {
    const [stdout, stderr] = this.streams.map(({ head, tail }) => head + tail);
    return { written: this.written + (reply && `${reply}\n`), took: performance.now() - this.since, stdout, stderr };
  }
}
