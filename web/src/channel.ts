// Calls between a worker and whoever started it.

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- what a method takes is its own affair
type Methods = Record<string, (...args: any[]) => unknown>;
type Message = { id: number; value?: unknown; error?: string; news?: unknown };

export class Channel<Api extends Methods> {
  private worker: Worker;
  private calls = 0;
  private waiting = new Map<number, { resolve: (value: never) => void; reject: (error: Error) => void }>();
  ended = false;

  /** A worker made from a blob is held to the page's security policy. One made from an address is not. */
  constructor(site: string, name: string, hear: (news: never) => void = () => {}) {
    const source = `import ${JSON.stringify(new URL(`${name}.js?v=${BUILD.version}`, site))};`;
    this.worker = new Worker(URL.createObjectURL(new Blob([source], { type: "text/javascript" })), { type: "module" });
    this.worker.onerror = () => this.end("notFetched");
    this.worker.onmessage = ({ data }: MessageEvent<Message>) => {
      if (data?.news) return hear(data.news as never);
      const call = this.waiting.get(data?.id);
      this.waiting.delete(data?.id);
      if (data?.error === undefined) call?.resolve(data.value as never);
      else call?.reject(new Error(data.error));
    };
  }

  get busy(): boolean {
    return this.waiting.size > 0;
  }

  call<Name extends keyof Api>(method: Name, ...args: Parameters<Api[Name]>): Promise<Awaited<ReturnType<Api[Name]>>> {
    return new Promise((resolve, reject) => {
      if (this.ended) return reject(new Error("notFetched"));
      this.waiting.set(++this.calls, { resolve, reject });
      this.worker.postMessage({ id: this.calls, method, args });
    });
  }

  end(why: string): void {
    this.ended = true;
    this.worker.terminate();
    for (const call of this.waiting.values()) call.reject(new Error(why));
    this.waiting.clear();
  }
}

export function serve(methods: Methods): void {
  const post = postMessage.bind(self); // a solution may take the name
  addEventListener("message", async ({ data: { id, method, args } }) => {
    try {
      post({ id, value: await methods[method](...args) });
    } catch (error) {
      post({ id, error: error instanceof Error ? error.message : String(error) });
    }
  });
}
