// The worker that compiles C++.
import type { Command, Tree } from "@yowasp/clang";
import { fetchFrom, importBeside, serve, type Files, type Tool } from "../../../browser/worker/runtime.ts";

const MOST_SAID = 4_000_000; // characters, for the errors of many edited copies

let clang: Command;

/** Puts the files that are text into folders, by the slashes in their names. */
function treeOf(files: Files): Tree {
  const root: Tree = {};
  for (const [path, content] of Object.entries(files)) {
    if (typeof content !== "string") continue;
    const folders = path.split("/");
    const file = folders.pop() as string;
    folders.reduce((tree, folder) => (tree[folder] ??= {}) as Tree, root)[file] = content;
  }
  return root;
}

serve({
  async load(downloaded, site) {
    fetchFrom(downloaded);
    clang = (await importBeside<{ runClang: Command }>(site, "cpp", "bundle.js")).runClang;
    await clang(["clang++", "--version"], {}, { stdout: null, stderr: null, fetchProgress: () => {} });
  },

  async tool(files, args) {
    const name = args[args.indexOf("-o") + 1];
    const decoder = new TextDecoder();
    let said = "";
    const hear = (bytes: Uint8Array | null) => {
      if (bytes && said.length < MOST_SAID) said += decoder.decode(bytes, { stream: true });
    };
    try {
      const built = await clang(["clang++", ...args], treeOf(files), { stdout: hear, stderr: hear, decodeASCII: false, fetchProgress: () => {} });
      return { ok: true, said, made: { [name]: await WebAssembly.compile(built?.[name] as Uint8Array<ArrayBuffer>) } };
    } catch (error) {
      return { ok: false, said: said || String(error) };
    }
  },
} satisfies Tool);
