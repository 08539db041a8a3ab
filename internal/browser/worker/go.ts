import "wasm_exec.js";

/** Starts a Go program, which stays to serve the globals that it sets. */
export async function startGo(program: Blob): Promise<void> {
  const go = new Go();
  const { instance } = await WebAssembly.instantiate(await program.arrayBuffer(), go.importObject);
  void go.run(instance);
}
