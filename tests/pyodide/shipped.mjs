// Answers requests with the engine and the standard library that the site ships, and nothing else.
// Usage: node shipped.mjs COMPILED_FOLDER < REQUESTS.json
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { loadPyodide } from "pyodide";

// Node would print the line that threw, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [compiled] = process.argv.slice(2);
const requests = JSON.parse(await text(process.stdin));
const pyodide = await loadPyodide({ stdLibURL: join(compiled, "stdlib.zip") });
pyodide.FS.writeFile("/engine.zip", readFileSync(join(compiled, "engine.zip")));
const handle = pyodide.runPython(
  "import sys; sys.path.insert(0, '/engine.zip'); from minesweeper.page import handle; handle",
);
console.log(JSON.stringify(requests.map((request) => handle(request))));
