// What a language's worker is written against. Each language keeps its own in
// internal/lang/NAME/browser, and lists them there in runtimes.json.
import { serve } from "./channel.ts";
import type { Downloaded } from "./download.ts";

export { serve };
export { fetchFrom, importBeside } from "./download.ts";

/** The directory of one check: what its language wrote, and what its tools made. */
export type Files = Record<string, string | WebAssembly.Module>;

/** One board's run: what the driver wrote, in its protocol, and what the solution printed, with the size of all its stdout. */
export type Run = { written: string; took: number; stdout: string; stderr: string; printed: number };

/** A runtime gets what was fetched for it, once. */
type Loaded = { load(downloaded: Downloaded, site: string): Promise<void> | void };

export type Output = { ok: boolean; said: string; made?: Files };

/** A runtime that works as a compiler does. Its arguments are a lang.Command's, after the first. */
export type Tool = Loaded & { tool(files: Files, args: string[]): Promise<Output> | Output };

/** A runtime that runs boards. Start returns the driver's greeting. */
export type Runner = Loaded & {
  start(files: Files): string;
  run(request: string, listen: boolean, args: string[]): Run;
};

/** A runner as its host calls it. */
export type Batcher = Runner & { runAll(requests: string[], listen: boolean, args: string[]): Run[] };

/** No board of a batch starts later than this after the first. */
export const BATCH_MILLISECONDS = 40;

/** A batch ends at a board that gets no answer, since the boards after it may then not be wanted. */
export function serveRunner(runner: Runner): void {
  function runAll(requests: string[], listen: boolean, args: string[]): Run[] {
    const [since, runs] = [performance.now(), [] as Run[]];
    for (const request of requests) {
      const run = runner.run(request, listen, args);
      runs.push(run);
      if (!run.written.startsWith("ok\t") || performance.now() - since > BATCH_MILLISECONDS) break;
    }
    return runs;
  }
  serve({ ...runner, runAll } satisfies Batcher);
}

const KEPT = 16_000; // characters from each end of the output
const MOST_WRITTEN = 32 << 20;

export class Transcript {
  private since = performance.now();
  private written = "";
  private streams = [1, 2].map(() => ({ head: "", tail: "", size: 0, decoder: new TextDecoder() }));

  write = (text: string): void => {
    if (this.written.length < MOST_WRITTEN) this.written += text;
  };

  /** Takes any amount of output in bounded memory. */
  print = (stream: number, output: string | Uint8Array): void => {
    const kept = this.streams[stream - 1];
    const text = typeof output === "string" ? output : kept.decoder.decode(output, { stream: true });
    kept.size += text.length;
    const room = KEPT - kept.head.length;
    kept.head += text.slice(0, room);
    kept.tail += text.slice(room);
    if (kept.tail.length > 4 * KEPT) kept.tail = `\n${kept.tail.slice(-KEPT)}`;
  };

  end(reply = ""): Run {
    const [stdout, stderr] = this.streams.map(({ head, tail }) => head + tail);
    return { written: this.written + (reply && `${reply}\n`), took: performance.now() - this.since, stdout, stderr, printed: this.streams[0].size };
  }
}
