// The worker in which the Go code runs. A solution runs in another, which this one starts.
import { serve } from "../../internal/browser/worker/channel.ts";
import { download, type Download } from "../../internal/browser/worker/download.ts";
import { notStarted } from "../../internal/browser/worker/errors.ts";
import { startGo } from "../../internal/browser/worker/go.ts";
import { Host, Workers } from "./host.ts";

/** A verdict, as JSON, comes before the search for a fix. A sandbox of null says that the last one is no longer needed. */
export type News = { download?: Download; boards?: number; faulty?: boolean; verdict?: string; sandbox?: { runtime: string; port: MessagePort } | null };
/** The note may be empty. A picture is also given as a data URL. */
export type Drawn = { name: string; content: Blob; note: string; picture?: string };
export type Core = typeof methods;

declare const f4b: (job: string, request: string, host: Host | undefined, answer: (json: string) => void) => void;

const NEWS_MILLISECONDS = 50;
const PICTURES: Record<string, string> = { png: "image/png", gif: "image/gif", svg: "image/svg+xml" };

let started: Promise<void> | undefined;
let workers: Workers;
let loading = new AbortController();
let checking = new AbortController();
let told = 0;

/** Drops what comes too quickly to be read, but never a verdict, or the start or the end of a download. */
function tell(news: News): void {
  const { download, verdict } = news;
  const matters = verdict || (download && (download.done === 0 || download.done === download.size));
  if (!matters && performance.now() - told < NEWS_MILLISECONDS) return;
  told = performance.now();
  postMessage({ news });
}

/** Starts the Go code once. A failure is forgotten, so that it can be tried again. */
async function start(site: string): Promise<void> {
  started ??= download(site, "core", (progress) => tell({ download: progress }), loading.signal)
    .then((files) => startGo(files["f4b.wasm"]).catch((error) => Promise.reject(notStarted(error))))
    .catch((error: Error) => {
      started = undefined;
      // A stop breaks off a download that may have stalled, but other jobs may be waiting for it.
      return error.message === "stopped" ? start(site) : Promise.reject(error);
    });
  return started;
}

function stopCheck(): void {
  checking.abort(new Error("stopped"));
  checking = new AbortController();
  workers?.stop();
}

const methods = {
  async job(site: string, job: string, request: object): Promise<unknown> {
    workers ??= new Workers(site, tell);
    let host: Host | undefined;
    if (job === "check" || job === "step") {
      stopCheck();
      host = new Host(workers, checking.signal, tell);
    }
    const { signal } = checking;
    const answer = () => new Promise<string>((resolve) => f4b(job, JSON.stringify(request), host, resolve));
    const { value, error } = JSON.parse(await start(site).then(answer).finally(() => host?.pauses.close()));
    if (host && !signal.aborted) workers.freeMemories(); // after a stop, the workers may be another check's
    if (error) throw new Error(error);
    return value;
  },
  /** It decodes the file here, since a large one would hold up the page. */
  async draw(site: string, request: object): Promise<Drawn> {
    const { name, content, note } = (await methods.job(site, "draw", request)) as Record<string, string>;
    const type = PICTURES[name.split(".").at(-1) ?? ""];
    const picture = type && `data:${type};base64,${content}`; // the browser within an app can save that, but not a blob
    return { name, note, picture, content: new Blob([Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0))]) };
  },
  stop(): void {
    stopCheck();
    loading.abort();
    loading = new AbortController();
  },
};

serve(methods);
