// Runs workload.py in Pyodide, on the engine and standard library that the site ships.
// Usage: node workload.mjs COMPILED_FOLDER BOARDS ROUND
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [compiled, boards, round] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL: join(compiled, "stdlib.zip") });
pyodide.FS.writeFile("/engine.zip", readFileSync(join(compiled, "engine.zip")));
pyodide.runPython("import gc, json, sys; gc.enable(); sys.path.insert(0, '/engine.zip')");
pyodide.runPython(readFileSync(new URL("workload.py", import.meta.url), "utf8"));
console.log(pyodide.runPython(`json.dumps(run(${Number(boards)}, ${Number(round)}))`));
