import { lacks } from "./errors.ts";

export type Downloaded = Record<string, Blob>;
export type Download = { part: string; done: number; size: number };

/** Fetches a part of the site, or takes it from the cache. An address changes when its file does. */
export async function download(site: string, part: string, tell: (progress: Download) => void, signal?: AbortSignal): Promise<Downloaded> {
  const isGzipped = BUILD.parts[part].some(({ url }) => url.endsWith(".gz"));
  if (isGzipped && typeof DecompressionStream !== "function") throw lacks("DecompressionStream");
  const cache = await globalThis.caches?.open(`f4b ${site}`).catch(() => undefined); // there is none without https
  const progress = { part, done: 0, size: BUILD.parts[part].reduce((sum, file) => sum + file.size, 0) };

  async function get({ name, url }: { name: string; url: string }): Promise<[string, Blob]> {
    const address = new URL(url, site);
    const kept = await cache?.match(address);
    let blob = await kept?.blob().catch(() => undefined); // the browser may have cleared it meanwhile
    const wasKept = blob !== undefined;
    if (!blob) {
      tell(progress);
      const response = await fetch(address, { signal });
      if (!response.ok || !response.body) throw new Error(response.statusText);
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, next) {
          progress.done = Math.min(progress.size, progress.done + chunk.length);
          tell(progress);
          next.enqueue(chunk);
        },
      });
      blob = await new Response(response.body.pipeThrough(counter)).blob();
    }
    const [first, second] = new Uint8Array(await blob.slice(0, 2).arrayBuffer());
    if (first === "<".charCodeAt(0)) throw new Error("a page came instead"); // as from a hotel's network
    // Some hosts undo the gzip themselves.
    const file = first === 0x1f && second === 0x8b ? await new Response(blob.stream().pipeThrough(new DecompressionStream("gzip"))).blob() : blob;
    if (!wasKept) await cache?.put(address, new Response(blob)).catch(() => {}); // the disk may be full
    return [name, file];
  }

  try {
    const files = Object.fromEntries(await Promise.all(BUILD.parts[part].map(get)));
    if (progress.done > 0) tell({ ...progress, done: progress.size }); // some files may have been here already
    const current = Object.values(BUILD.parts).flatMap((all) => all.map(({ url }) => new URL(url, site).href));
    for (const old of (await cache?.keys()) ?? []) if (!current.includes(old.url)) await cache?.delete(old);
    return files;
  } catch {
    throw new Error(signal?.aborted ? "stopped" : "notFetched");
  }
}

/** Imports a script that is beside a part's files. */
export function importBeside<Library>(site: string, part: string, script: string): Promise<Library> {
  return import(new URL(script, new URL(BUILD.parts[part][0].url, site)).href).catch((error: Error) => {
    throw error instanceof SyntaxError ? error : new Error("notFetched");
  });
}

/** Answers a library's own requests from files that are here already. */
export function fetchFrom(files: Downloaded): void {
  globalThis.fetch = async (input) => {
    const name = String(input instanceof Request ? input.url : input).split("/").pop() ?? "";
    if (!files[name]) throw new TypeError(`there is no ${name}`);
    return new Response(files[name], { headers: { "Content-Type": name.endsWith(".wasm") ? "application/wasm" : "" } });
  };
}
