// The worker that compiles C++.
import type { Command, Tree } from "@yowasp/clang";
import { serve } from "./channel.ts";
import { fetchFrom, type Files } from "./download.ts";

export type Compiler = typeof methods;

const FLAGS = [
  "-fno-exceptions", // this target's library is built without them
  "-Wl,--stack-first,-z,stack-size=1048576,--max-memory=536870912",
  "-Wl,--export=f4b_line", // to be read after a trap
];

let clang: Command;
let shared: Tree = {}; // the files that a second build of a solution takes from the first

const methods = {
  async load(files: Files, site: string): Promise<void> {
    fetchFrom(files);
    clang = (await import(new URL("bundle.js", new URL(BUILD.parts.cpp[0].url, site)).href)).runClang;
    await clang(["clang++", "--version"], {}, { stdout: null, stderr: null, fetchProgress: () => {} });
  },

  async compile(files: Record<string, string>, args: string[], name: string): Promise<{ complaints: string; program?: WebAssembly.Module }> {
    shared = { ...shared };
    for (const [path, text] of Object.entries(files)) {
      const folders = path.split("/");
      const file = folders.pop() as string;
      folders.reduce((tree, folder) => (tree[folder] ??= {}) as Tree, shared)[file] = text;
    }
    let complaints = "";
    const decoder = new TextDecoder();
    const hear = (bytes: Uint8Array | null) => void (bytes && complaints.length < 1e5 && (complaints += decoder.decode(bytes, { stream: true })));
    try {
      const built = await clang(["clang++", ...args, ...FLAGS], shared, { stdout: hear, stderr: hear, decodeASCII: false, fetchProgress: () => {} });
      return { complaints, program: await WebAssembly.compile(built?.[name] as Uint8Array<ArrayBuffer>) };
    } catch (error) {
      return { complaints: complaints || String(error) };
    }
  },
};

serve(methods);
