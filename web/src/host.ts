// Runs solutions for the Go code, whose side of this is cmd/f4b-wasm/check.go.
import { Channel, sandbox, worker } from "./channel.ts";
import type { Compiler } from "./compiler.ts";
import type { News } from "./core.ts";
import { download } from "./download.ts";
import type { Run, Runner } from "./runner.ts";

type Transpile = (signal: AbortSignal, name: string, text: string, hasTypes: boolean) => Promise<unknown>;

/** A driver stops itself at a limit. After this much longer, its worker is ended. */
const GRACE_MILLISECONDS = 150;
const START_MILLISECONDS = 10_000;
const STALL_MILLISECONDS = 4000;

export class Host {
  private stopper = new AbortController();
  private runners = new Map<string, Channel<Runner>>();
  private compiler?: Channel<Compiler>;
  private site: string;
  private tell: (news: News) => void;
  private transpile: Transpile;

  constructor(site: string, tell: (news: News) => void, transpile: Transpile) {
    [this.site, this.tell, this.transpile] = [site, tell, transpile];
  }

  stop(): void {
    this.stopper.abort();
    for (const channel of [this.compiler, ...this.runners.values()]) if (channel?.busy) channel.end("stopped");
  }

  private fetch(part: string, signal: AbortSignal) {
    return download(this.site, part, (progress) => this.tell({ download: progress }), signal);
  }

  /** Returns the methods for one check, which ends the one before. */
  begin() {
    this.stop();
    const { signal } = (this.stopper = new AbortController());
    const programs = new Map<string, WebAssembly.Module>();
    let [kind, setup, boards, stalls] = ["wasi", "", 0, 0];
    let ready: Channel<Runner> | undefined;

    const going = () => {
      if (signal.aborted) throw new Error("stopped");
    };

    /** Returns undefined if the worker has been ended for taking too long, or has died. */
    const within = async <T>(runner: Channel<Runner>, milliseconds: number, call: Promise<T>, died: (why: string) => T): Promise<T | undefined> => {
      const timer = setTimeout(() => runner.end("late"), milliseconds);
      try {
        return await call;
      } catch (error) {
        going();
        const late = runner.ended;
        runner.end("died");
        return late ? undefined : died((error as Error).message.replace(/\s+/g, " "));
      } finally {
        clearTimeout(timer);
      }
    };

    const start = async (): Promise<string> => {
      let runner = this.runners.get(kind);
      if (!runner || runner.ended || (kind === "script" && !ready)) {
        runner?.end("replaced"); // only Python is slow enough to keep for the next solution
        const files = kind === "python" ? await this.fetch(kind, signal) : {};
        going();
        this.runners.set(kind, (runner = new Channel<Runner>(kind === "script" ? sandbox() : worker(this.site, kind))));
        // A new frame may be put in a process that the last solution is about to bring down.
        const watchdog = kind === "script" ? setTimeout(() => runner?.end("stalled"), STALL_MILLISECONDS) : undefined;
        const failure = await runner.call("load", files, this.site).then(() => "", (error: Error) => error.message);
        clearTimeout(watchdog);
        if (failure) runner.end(failure);
        going();
        if (failure === "stalled" && ++stalls < 5) return start();
        if (failure) throw new Error("notFetched");
      }
      ready = runner;
      const reply = await within(runner, START_MILLISECONDS, runner.call("start", setup, programs), (why) => `unloaded\t0\t${why}`);
      return reply ?? "unloaded\t0\ttimeout";
    };

    return {
      progress: (faulty: boolean) => this.tell({ boards: ++boards, faulty }),
      transpile: (name: string, text: string, hasTypes: boolean) => this.transpile(signal, name, text, hasTypes),

      start: async (language: string, given: string) => {
        going();
        [kind, setup] = [language === "python" ? "python" : "script", given];
        return start();
      },

      compile: async (json: string) => {
        going();
        if (!this.compiler || this.compiler.ended) {
          const files = await this.fetch("cpp", signal);
          going();
          this.compiler = new Channel<Compiler>(worker(this.site, "compiler"));
          await this.compiler.call("load", files, this.site).catch((error) => {
            this.compiler?.end("notFetched");
            throw signal.aborted ? error : new Error("notFetched");
          });
        }
        const job = JSON.parse(json);
        const { complaints, program } = await this.compiler.call("compile", job.files, job.arguments, job.program);
        if (program) programs.set(job.program, program);
        ready = undefined;
        return { complaints, ok: Boolean(program) };
      },

      run: async (request: string, limit: number, listen: boolean, program: string): Promise<Run> => {
        going();
        if (!ready || ready.ended) await start();
        const runner = ready as Channel<Runner>;
        const silent = { took: limit, stdout: "", stderr: "" };
        const run = await within(runner, limit + GRACE_MILLISECONDS, runner.call("run", request, listen, program), (why) => ({ ...silent, took: 0, written: `crash\t\tfatal\t0\t${why}\n` }));
        return run ?? { ...silent, written: "" };
      },
    };
  }
}
