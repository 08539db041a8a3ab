// The worker that turns TypeScript, or a module, into a plain script.
import { startGo } from "../../../browser/worker/go.ts";
import { serve, type Tool } from "../../../browser/worker/runtime.ts";

type Transpiled = { code: string; complaints: string };

/** From ../transpile/wasm. */
declare const f4bTranspile: (name: string, text: string, hasTypes: boolean, answer: (result: Transpiled) => void) => void;

serve({
  load: (downloaded) => startGo(downloaded["typescript.wasm"]),
  async tool(files, [from, to, name, hasTypes]) {
    const { code, complaints } = await new Promise<Transpiled>((resolve) => f4bTranspile(name, String(files[from]), hasTypes === "true", resolve));
    return { ok: !complaints, said: complaints, made: { [to]: code } };
  },
} satisfies Tool);
