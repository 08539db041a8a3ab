// What the site needs of a browser. An old one, or an iPhone in Lockdown Mode, lacks some of it.

// The messages of these errors are as a Failure of engine.ts reads them.
export const lacks = (feature: string): Error => new Error(`lacks\t${feature}`);

/** Is for what has been fetched, and yet does not start. */
export function notStarted(cause: Error): Error {
  const saysWhy = /^(notFetched$|lacks\t)/.test(cause.message);
  return saysWhy ? cause : new Error(`notStarted\t${cause.message}`);
}

/** A browser that has them reads the option. */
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
