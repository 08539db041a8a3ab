// What the site needs of a browser. An old one, or an iPhone in Lockdown Mode, lacks some of it.

/** Only a browser that has them looks at the option "type", so this makes an empty worker and sees whether it does. */
function hasModuleWorkers(): boolean {
  let isRead = false;
  const options = {
    get type(): WorkerType {
      isRead = true;
      return "module";
    },
  };
  new Worker(URL.createObjectURL(new Blob([], { type: "text/javascript" })), options).terminate();
  return isRead;
}

/** Returns those that the page cannot do without. A language's worker sees to its own. */
export function missingFeatures(): string[] {
  const has = {
    WebAssembly: typeof WebAssembly === "object",
    "module workers": typeof Worker === "function" && hasModuleWorkers(),
    TransformStream: typeof TransformStream === "function",
    ResizeObserver: typeof ResizeObserver === "function",
    "canvas roundRect": "roundRect" in CanvasRenderingContext2D.prototype,
    "AbortSignal.throwIfAborted": "throwIfAborted" in AbortSignal.prototype,
  };
  return Object.entries(has).filter(([, isThere]) => !isThere).map(([name]) => name);
}
