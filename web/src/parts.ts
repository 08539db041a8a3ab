// Small pieces that both sections use.
import { make } from "../../internal/render/page/dom.js";
import { Failure } from "./engine.ts";
import { labels } from "./words.ts";

export const SAMPLES = [["CCBDE", "AAADE", "AAABF", "CCBBF"], ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"]];

export function button(label: string, pressed: () => unknown, attributes: Record<string, string> = {}): HTMLButtonElement {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", pressed);
  return element;
}

export function failure(error: Error, retry: () => unknown): HTMLElement {
  const again = error instanceof Failure && error.mayPass && make("p", {}, button(labels.retry, retry, { id: "retry" }));
  return make("div", { class: "stack", role: "alert" }, make("p", { class: "fault" }, error.message), again);
}
