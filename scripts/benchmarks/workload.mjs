// Runs a workload in Pyodide, on the engine and standard library that the site ships.
// Usage: node workload.mjs COMPILED_FOLDER FILE NUMBER...
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadPyodide } from "pyodide";

const [compiled, file, ...numbers] = process.argv.slice(2);
const pyodide = await loadPyodide({ stdLibURL: join(compiled, "stdlib.zip") });
pyodide.FS.writeFile("/engine.zip", readFileSync(join(compiled, "engine.zip")));
pyodide.runPython("import gc, json, sys; gc.enable(); sys.path.insert(0, '/engine.zip')");
pyodide.FS.writeFile("/puzzles.zip", readFileSync(join(compiled, "places/puzzles.zip")));
pyodide.runPython("from minesweeper.page import load_place; load_place('puzzles', '/puzzles.zip')");
pyodide.runPython(readFileSync(new URL(file, import.meta.url), "utf8"));
console.log(pyodide.runPython(`json.dumps(run(${numbers.map(Number)}))`));
