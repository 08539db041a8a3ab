// Runs in a sandboxed frame, and starts the worker that runs JavaScript.
addEventListener("message", ({ data, ports }) => new Worker(URL.createObjectURL(new Blob([data]))).postMessage("port", [...ports]), { once: true });
