// The site's host, whose Go side is cmd/f4b-wasm/host.go. It runs a language's
// commands in workers, one for each runtime.
import { Channel, sandbox, worker } from "../../internal/browser/worker/channel.ts";
import type { News } from "./core.ts";
import { download } from "../../internal/browser/worker/download.ts";
import { notStarted } from "../../internal/browser/worker/errors.ts";
import { Pauses } from "./pause.ts";
import { BATCH_MILLISECONDS, type Batcher, type Files, type Output, type Run, type Tool } from "../../internal/browser/worker/runtime.ts";

type Runtime = Channel<Batcher & Tool>;

/** A driver stops itself at a limit, which takes a while from deep in a recursion. After this much longer, its worker is ended. */
const GRACE_MILLISECONDS = 600;
/** A new frame may be put in a process that the last solution is about to bring down. It then never answers. */
const STALL_MILLISECONDS = 4000;
const MOST_STALLS = 4;
/** After a stop, a worker may finish what it is doing for so long. Loading it again would take several times that. */
const FINISHING_MILLISECONDS = 1000;

/** The workers. Most outlast a check, since they take seconds to load. */
export class Workers {
  private loaded = new Map<string, Runtime>();
  private loading?: Runtime;
  /** Resolves once no worker is at work for a check that was stopped, where it would slow the next one's boards. */
  private allStopped?: Promise<unknown>;
  private site: string;
  private tell: (news: News) => void;

  constructor(site: string, tell: (news: News) => void) {
    [this.site, this.tell] = [site, tell];
  }

  /** Ends those that one solution may not leave to the next, and one that is still loading. The rest get a moment to finish. */
  stop(): void {
    this.loading?.end("stopped");
    for (const name of BUILD.sandboxed) this.loaded.get(name)?.end("stopped");
    this.freeMemories();
    this.allStopped = Promise.all([...this.loaded.values()].map((runtime) => runtime.finishOrEnd(FINISHING_MILLISECONDS, "stopped")));
  }

  /** Ends the short-lived ones, but for one whose turn is next. A page may hold only so many WebAssembly memories, and they use up many. */
  freeMemories(next?: string): void {
    for (const name of BUILD.shortLived) if (name !== next) this.loaded.get(name)?.end("stopped");
  }

  async get(name: string, signal: AbortSignal, stalls = 0): Promise<Runtime> {
    await this.allStopped;
    signal.throwIfAborted();
    this.freeMemories(name);
    const known = this.loaded.get(name);
    if (known && !known.ended) return known;

    const downloaded = BUILD.parts[name] ? await download(this.site, name, (progress) => this.tell({ download: progress }), signal) : {};
    signal.throwIfAborted();
    const sandboxed = BUILD.sandboxed.includes(name);
    const runtime: Runtime = new Channel(sandboxed ? sandbox(name) : worker(this.site, name));
    this.loaded.set(name, runtime);
    this.loading = runtime;
    const watchdog = sandboxed ? setTimeout(() => runtime.end("stalled"), STALL_MILLISECONDS) : undefined;
    try {
      await runtime.call("load", downloaded, this.site);
      this.loading = undefined;
      return runtime;
    } catch (error) {
      runtime.end("notFetched");
      signal.throwIfAborted();
      if ((error as Error).message === "stalled" && stalls < MOST_STALLS) return this.get(name, signal, stalls + 1);
      throw notStarted(error as Error);
    } finally {
      clearTimeout(watchdog);
    }
  }
}

/** The host of one check. In each command, the first word names a runtime. */
export class Host {
  pauses: Pauses;
  private files: Files = {};
  /** Of the workers that have started on the files as they are now. */
  private greetings = new Map<Runtime, string>();
  private startLimit = 0;
  private boards = 0;
  private workers: Workers;
  private signal: AbortSignal;
  private tell: (news: News) => void;

  constructor(workers: Workers, signal: AbortSignal, tell: (news: News) => void, pauses = new Pauses()) {
    [this.workers, this.signal, this.tell, this.pauses] = [workers, signal, tell, pauses];
  }

  /** Returns a host with files of its own. The workers are shared, so they must start anew when this one is next used. */
  another(): Host {
    this.greetings.clear();
    return new Host(this.workers, this.signal, this.tell, this.pauses);
  }

  progress(faulty: boolean): void {
    if (!this.signal.aborted) this.tell({ boards: ++this.boards, faulty });
  }

  verdict(json: string): void {
    if (!this.signal.aborted) this.tell({ verdict: json });
  }

  write(name: string, content: Files[string]): void {
    this.files[name] = content;
    this.greetings.clear();
  }

  read(name: string): Files[string] | undefined {
    return this.files[name];
  }

  async tool([name, ...args]: string[]): Promise<Output> {
    const runtime = await this.workers.get(name, this.signal);
    const output = await runtime.call("tool", this.files, args).catch((error: Error): Output => ({ ok: false, said: this.died(runtime, error) }));
    for (const [file, content] of Object.entries(output.made ?? {})) this.write(file, content);
    return output;
  }

  /** Returns the driver's greeting, or undefined if that does not come in time. */
  async start([name]: string[], limit: number): Promise<string | undefined> {
    this.startLimit = limit;
    return this.pauses.avoid(async () => this.greeting(await this.workers.get(name, this.signal)));
  }

  /** Returns the runs of the first few requests, as a lang.Batcher does. */
  run(command: string[], requests: string[], limit: number, listen: boolean): Promise<Run[]> {
    return this.pauses.avoid(() => this.runOnce(command, requests, limit, listen));
  }

  private async runOnce([name, ...args]: string[], requests: string[], limit: number, listen: boolean): Promise<Run[]> {
    const runtime = await this.workers.get(name, this.signal);
    await this.greeting(runtime); // the worker may be new, after one that was ended
    this.signal.throwIfAborted(); // a stop waits only for the call that was under way
    const since = performance.now();
    const lost = (written: string, took: number) => (requests.length === 1 ? [{ written, took, stdout: "", stderr: "", printed: 0 }] : []);
    const crash = (why: string) => lost(`crash\t\tfatal\t0\t${why}\n`, performance.now() - since);
    const runs = await this.within(runtime, limit + BATCH_MILLISECONDS + GRACE_MILLISECONDS, runtime.call("runAll", requests, listen, args), crash);
    return runs ?? lost("", limit);
  }

  private async greeting(runtime: Runtime): Promise<string | undefined> {
    if (this.greetings.has(runtime)) return this.greetings.get(runtime);
    const greeting = await this.within(runtime, this.startLimit, runtime.call("start", this.files), (why) => `unloaded\t0\t${why}`);
    if (greeting !== undefined) this.greetings.set(runtime, greeting);
    return greeting;
  }

  /** Returns undefined if the worker has been ended for taking too long. */
  private async within<T>(runtime: Runtime, milliseconds: number, call: Promise<T>, ifItDies: (why: string) => T): Promise<T | undefined> {
    const timer = setTimeout(() => runtime.end("late"), milliseconds);
    try {
      return await call;
    } catch (error) {
      const late = runtime.ended;
      const why = this.died(runtime, error as Error);
      return late ? undefined : ifItDies(why);
    } finally {
      clearTimeout(timer);
    }
  }

  /** Ends a worker whose call has failed, and returns why on one line. It throws if the user has stopped the check. */
  private died(runtime: Runtime, error: Error): string {
    runtime.end("died");
    this.signal.throwIfAborted();
    return error.message.replace(/\s+/g, " ");
  }
}
