// JavaScript that runs out of memory takes its whole process down. So it runs in a
// sandboxed frame, which has no origin, and where the browser can, a process of its own.
import { make } from "../../internal/render/page/dom.js";

let frame: HTMLIFrameElement | undefined;
let script: string | undefined;

/** Ends the last worker. Given a port, it starts another that answers there. */
export async function replaceSandbox(port: MessagePort | null): Promise<void> {
  frame?.remove();
  if (!port) return;
  const mine = (frame = make("iframe", { sandbox: "allow-scripts", hidden: "", srcdoc: `<script>${BUILD.sandbox}</script>` }));
  const loaded = new Promise((resolve) => mine.addEventListener("load", resolve));
  document.body.append(mine);
  script ??= await fetch(`script.js?v=${BUILD.version}`).then((response) => (response.ok ? response.text() : undefined), () => undefined);
  if (!script) return port.postMessage({ broken: true });
  await loaded;
  mine.contentWindow?.postMessage(script, "*", [port]);
}
