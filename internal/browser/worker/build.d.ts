/** What tools/site knows when it builds, and puts in the place of this name. */
declare const BUILD: {
  version: string;
  labels: Record<"en" | "ko", Record<string, string>>;
  /** The extension is empty if even the command cannot run the language. */
  languages: { id: string; name: string; extension: string; skeleton: string; runsHere: boolean }[];
  /** Each %s in it is a comment. */
  example: string;
  /** The archives of the f4b command. */
  commands: { system: string; url: string }[];
  sandbox: string;
  /** The runtimes that run in the sandbox. */
  sandboxed: string[];
  /** The runtimes that are ended as soon as their turn is over, to free WebAssembly memories for the others. */
  shortLived: string[];
  /** The files that are fetched together, with the bytes that each takes. */
  parts: Record<string, { name: string; url: string; size: number }[]>;
};

/** What colours each language in the editor, by its id. tools/site gathers them. */
declare module "grammars" {
  const grammars: Record<string, () => import("@codemirror/state").Extension>;
  export default grammars;
}

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
