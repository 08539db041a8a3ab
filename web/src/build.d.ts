/** What tools/site knows when it builds, and puts in the place of this name. */
declare const BUILD: {
  version: string;
  labels: Record<"en" | "ko", Record<string, string>>;
  languages: { id: string; name: string; extension: string }[];
  example: string;
  sandbox: string;
  /** The files that are fetched together, with the bytes that each takes. */
  parts: Record<string, { name: string; url: string; size: number }[]>;
};

declare module "*.py" {
  const text: string;
  export default text;
}

/** From Go's wasm_exec.js. */
declare class Go {
  importObject: WebAssembly.Imports;
  run(instance: WebAssembly.Instance): Promise<void>;
}
