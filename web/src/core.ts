// The worker in which the Go code runs. A solution runs in another, which this one starts.
import "wasm_exec.js";
import { serve } from "./channel.ts";
import { download, type Download } from "./download.ts";
import { Host } from "./host.ts";

export type News = { download?: Download; boards?: number; faulty?: boolean; sandbox?: MessagePort | null };
export type Core = typeof methods;

declare const f4b: (job: string, request: string, host: unknown, answer: (json: string) => void) => void;
declare const f4bTranspile: (name: string, text: string, hasTypes: boolean, answer: (result: unknown) => void) => void;

const started = new Map<string, Promise<void>>();
let host: Host;
let loading = new AbortController();
let told = 0;

function tell(news: News): void {
  if (performance.now() - told < 50 && news.download?.done !== 0) return;
  told = performance.now();
  postMessage({ news });
}

/** Starts a Go program once. A failure is forgotten, so that it can be tried again. */
function start(site: string, part: string, signal?: AbortSignal): Promise<void> {
  const run = async () => {
    const [file] = Object.values(await download(site, part, (progress) => tell({ download: progress }), signal));
    const go = new Go();
    void go.run((await WebAssembly.instantiate(await file.arrayBuffer(), go.importObject)).instance);
  };
  const running = started.get(part) ?? run();
  started.set(part, running);
  running.catch(() => started.delete(part));
  return running;
}

const methods = {
  async job(site: string, job: string, request: object): Promise<unknown> {
    host ??= new Host(site, tell, async (signal, ...args) => {
      await start(site, "typescript", signal);
      return new Promise((resolve) => f4bTranspile(...args, resolve));
    });
    const session = job === "check" ? host.begin() : undefined;
    await start(site, "core", loading.signal);
    const { value, error } = JSON.parse(await new Promise<string>((resolve) => f4b(job, JSON.stringify(request), session, resolve)));
    if (error) throw new Error(error);
    return value;
  },
  stop(): void {
    host?.stop();
    loading.abort(); // a download may have stalled
    loading = new AbortController();
  },
};

serve(methods);
