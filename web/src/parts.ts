// Small pieces that both sections use.
import { make } from "../../internal/browser/page/dom.js";
import { Failure } from "./engine.ts";
import { labels } from "./words.ts";

export const SAMPLES = [["CCBDE", "AAADE", "AAABF", "CCBBF"], ["TTTANT", "RRFACC", "RRRFCC", "TRRRAA", "TTMMMF", "TMMTTJ"]];

export function button(label: string, pressed: (event: MouseEvent) => unknown, attributes: Record<string, string> = {}): HTMLButtonElement {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", pressed);
  return element;
}

/** For a button whose second press undoes the first. It takes a double click for one. */
export function toggleButton(label: string, pressed: () => unknown, attributes: Record<string, string>): HTMLButtonElement {
  return button(label, (event) => event.detail < 2 && pressed(), attributes);
}

export function failure(error: Error, retry: () => unknown): HTMLElement {
  const again = error instanceof Failure && error.isWorthARetry && make("p", {}, button(labels.retry, retry, { id: "retry" }));
  return make("div", { class: "stack", role: "alert" }, make("p", { class: "fault" }, error.message), again);
}
