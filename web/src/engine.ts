// The page's side of the Go code, which is in a worker.
import type { Film } from "../../internal/render/page/film.js";
import type { View } from "../../internal/render/page/report.js";
import { Channel, worker } from "./channel.ts";
import type { Core, News } from "./core.ts";
import { replaceSandbox } from "./sandbox.ts";
import { labels, locale } from "./words.ts";

/** The name is that of its function, if the user has chosen one. */
export type Solution = { text: string; language: string; name: string };
export type Verdict = { view: View; json: object; guessed: string; unchosen: boolean };

/** What each job of cmd/f4b-wasm takes and gives. */
type Jobs = {
  detect: [{ text: string }, string];
  check: [Solution, Verdict];
  step: [Solution & { rows: string[] }, Film];
  read: [{ text: string; name: string; empty: string }, { rows: string[] | null; notes: string[] | null; fault: string; caret: string }];
  play: [{ rows: string[]; algorithm: string }, { film: Film; answer: string }];
  draw: [{ rows: string[]; algorithm: string; name: string }, { Name: string; Content: string }];
  make: [{ name: "random" | "deepest"; m: number; n: number; seed: number }, string[]];
  tricky: [object, string];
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
  /** A download failed, so another try may work. */
  mayPass: boolean;

  /** The cause's message is the name of a label, or words from the Go code. */
  constructor(cause: Error) {
    super(labels[cause.message] ?? cause.message, { cause });
    this.mayPass = cause.message === "notFetched";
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

export function stop(): void {
  core?.call("stop").catch(() => {}); // it has ended already
}
