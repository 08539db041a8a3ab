//go:build js && wasm

// Command wasm offers the transpiler to browser/typescript.ts, as the global f4bTranspile.
package main

import (
	"syscall/js"

	"friends4block/internal/lang/javascript/transpile"
)

func main() {
	js.Global().Set("f4bTranspile", js.FuncOf(func(_ js.Value, args []js.Value) any {
		go func() {
			code, complaints := transpile.Transpile(args[0].String(), args[1].String(), args[2].Bool())
			args[3].Invoke(map[string]any{"code": code, "complaints": complaints})
		}()
		return nil
	}))
	select {}
}
