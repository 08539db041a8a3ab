// The page's side of the Go code, which is in a worker.
import { fill } from "../../internal/browser/page/dom.js";
import type { Film } from "../../internal/browser/page/film.js";
import type { View } from "../../internal/browser/page/report.js";
import { Channel, worker } from "../../internal/browser/worker/channel.ts";
import type { Core, Drawn, News } from "./core.ts";
import { replaceSandbox } from "./sandbox.ts";
import { labels, locale } from "./words.ts";

/** The name is that of its function, if one has been chosen. */
export type Solution = { text: string; language: string; name: string };
/** cmd/f4b-wasm/check.go says what each part is. */
export type Verdict = { view: View; json: object; called: string; guessed: boolean; candidates: string[] | null; skipped: boolean; needsTheCommand: boolean };
export type Played = { film: Film; answer: string };
export type Picture = { rows: string[]; algorithm: string; language: string; name: string };

/** What each job of cmd/f4b-wasm takes and gives. */
type Jobs = {
  detect: [{ text: string }, string];
  check: [Solution & { thorough: boolean }, Verdict];
  reword: [{ to: string }, Verdict];
  step: [Solution & { rows: string[] }, Film];
  read: [{ text: string; name: string; empty: string }, { rows: string[] | null; notes: string[] | null; fault: string; caret: string }];
  play: [{ rows: string[]; algorithm: string; language: string }, Played];
  make: [{ name: "random" | "deepest"; m: number; n: number; seed: number }, string[]];
  tricky: [object, string[][]];
};

const site = new URL(".", location.href).href;
export const news = new EventTarget();
let core: Channel<Core> | undefined;

function hear(detail: News): void {
  if (detail.sandbox === undefined) news.dispatchEvent(new CustomEvent("news", { detail }));
  else void replaceSandbox(detail.sandbox);
}

/** An error for the user to read. */
export class Failure extends Error {
  /** A download failed, or memory may have been short, so another try may work. */
  isWorthARetry: boolean;

  /** The cause's message is words from the Go code, or the name of a label, with what fills it after a tab. */
  constructor(cause: Error) {
    const [name, ...details] = cause.message.split("\t");
    super(labels[name] ? fill(labels[name], details.join(" ")) : cause.message, { cause });
    this.isWorthARetry = name === "notFetched" || name === "notStarted";
  }
}

/** It throws a Failure. */
export async function ask<Job extends keyof Jobs>(job: Job, request: Jobs[Job][0]): Promise<Jobs[Job][1]> {
  if (!core || core.ended) core = new Channel<Core>(worker(site, "core"), hear);
  try {
    return (await core.call("job", site, job, { ...request, locale })) as Jobs[Job][1];
  } catch (error) {
    throw new Failure(error as Error);
  }
}

/** Draws in a worker of its own, so that the page's other questions do not wait. It throws a Failure. */
export async function draw(picture: Picture, signal: AbortSignal): Promise<Drawn> {
  const own = new Channel<Core>(worker(site, "core"));
  signal.addEventListener("abort", () => own.end("stopped"));
  try {
    return await own.call("draw", site, { ...picture, locale });
  } catch (error) {
    throw new Failure(error as Error);
  } finally {
    own.end("stopped");
  }
}

export function stop(): void {
  core?.call("stop").catch(() => {}); // it has ended already
}
