// Code that the browser runs itself takes its whole process down when it runs out of memory. So
// it runs in a sandboxed frame, which has no origin, and where the browser can, a process of its own.
import { make } from "../../internal/browser/page/dom.js";
import type { News } from "./core.ts";

let frame: HTMLIFrameElement | undefined;
const scripts = new Map<string, string>();

async function scriptOf(runtime: string): Promise<string | undefined> {
  if (!scripts.has(runtime)) {
    const text = await fetch(`${runtime}.js?v=${BUILD.version}`).then((response) => (response.ok ? response.text() : ""), () => "");
    if (text) scripts.set(runtime, text);
  }
  return scripts.get(runtime);
}

/** Ends the last worker. Given a runtime and a port, it starts another that answers there. */
export async function replaceSandbox(next: News["sandbox"]): Promise<void> {
  frame?.remove();
  if (!next) return;
  const mine = (frame = make("iframe", { sandbox: "allow-scripts", hidden: "", srcdoc: `<script>${BUILD.sandbox}</script>` }));
  const loaded = new Promise((resolve) => mine.addEventListener("load", resolve));
  document.body.append(mine);
  const script = await scriptOf(next.runtime);
  if (!script) return next.port.postMessage({ broken: true });
  await loaded;
  const inItsOwnScope = `(() => {${script}\n})()`; // or our names would be globals, which a solution could use by mistake
  mine.contentWindow?.postMessage(inItsOwnScope, "*", [next.port]);
}
