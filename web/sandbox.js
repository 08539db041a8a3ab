// Runs in a sandboxed frame, and starts the worker whose source it is sent.
addEventListener("message", ({ data, ports }) => new Worker(URL.createObjectURL(new Blob([data]))).postMessage("port", [...ports]), { once: true });
