// Calls between a worker and whoever started it.

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- what a method takes is its own affair
type Methods = Record<string, (...args: any[]) => unknown>;
type Message = { id: number; value?: unknown; error?: string; news?: unknown; broken?: boolean };
type Far = { port: Worker | MessagePort; end(): void };

/** A worker made from a blob is held to the page's security policy. One made from an address is not. */
export function worker(site: string, name: string): Far {
  const source = `import ${JSON.stringify(new URL(`${name}.js?v=${BUILD.version}`, site))};`;
  const port = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
  return { port, end: () => port.terminate() };
}

/** Only the page can make a frame, so the core's worker asks it to. */
export function sandbox(runtime: string): Far {
  const { port1, port2 } = new MessageChannel();
  postMessage({ news: { sandbox: { runtime, port: port2 } } }, { transfer: [port2] });
  return { port: port1, end: () => postMessage({ news: { sandbox: null } }) };
}

export class Channel<Api extends Methods> {
  private far: Far;
  private calls = 0;
  private waiting = new Map<number, { resolve: (value: never) => void; reject: (error: Error) => void }>();
  private latestCall?: Promise<unknown>;
  ended = false;

  constructor(far: Far, hear: (news: never) => void = () => {}) {
    this.far = far;
    far.port.addEventListener("error", () => this.end("notFetched"));
    far.port.onmessage = ({ data }: MessageEvent<Message>) => {
      if (data?.broken) return this.end("notFetched");
      if (data?.news) return hear(data.news as never);
      const call = this.waiting.get(data?.id);
      this.waiting.delete(data?.id);
      if (data?.error === undefined) call?.resolve(data.value as never);
      else call?.reject(new Error(data.error));
    };
  }

  call<Name extends keyof Api>(method: Name, ...args: Parameters<Api[Name]>): Promise<Awaited<ReturnType<Api[Name]>>> {
    const answer = new Promise<never>((resolve, reject) => {
      if (this.ended) return reject(new Error("notFetched"));
      this.waiting.set(++this.calls, { resolve, reject });
      this.far.port.postMessage({ id: this.calls, method, args });
    });
    this.latestCall = answer;
    return answer;
  }

  /** For a worker that gets one call at a time. It waits for the answer, and ends the worker if that does not come in time. */
  async finishOrEnd(milliseconds: number, why: string): Promise<void> {
    const timer = setTimeout(() => this.end(why), milliseconds);
    await Promise.allSettled([this.latestCall]);
    clearTimeout(timer);
  }

  end(why: string): void {
    if (!this.ended) this.far.end();
    this.ended = true;
    for (const call of this.waiting.values()) call.reject(new Error(why));
    this.waiting.clear();
  }
}

export function serve(methods: Methods, port: { postMessage(message: Message): void; onmessage: unknown } = self): void {
  port.onmessage = async ({ data, ports }: MessageEvent) => {
    if (data === "port") return serve(methods, ports[0]);
    try {
      port.postMessage({ id: data.id, value: await methods[data.method](...data.args) });
    } catch (error) {
      port.postMessage({ id: data.id, error: error instanceof Error ? error.message : String(error) });
    }
  };
}
