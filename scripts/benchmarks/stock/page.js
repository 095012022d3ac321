// The ordinary way to run a Python package in a page: stock Pyodide in a worker, and micropip.
new Worker("worker.js", { type: "module" }).addEventListener("message", () => performance.mark("playable"));
