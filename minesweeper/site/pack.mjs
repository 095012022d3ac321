// Runs pack.py inside Pyodide, because bytecode must be written by the version of Python that will run it.
// Usage: node pack.mjs PYODIDE_FOLDER PACKAGE_FOLDER OUT_FOLDER
import { mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

// Node would print the line that threw, which in Pyodide is a megabyte long.
process.on("uncaughtException", (error) => {
  console.error(error.message);
  process.exit(1);
});

const [pyodideFolder, packageFolder, out] = process.argv.slice(2);
/** @type {typeof import("pyodide")} */
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);

/** @param {string} name */
const beside = (name) => readFileSync(new URL(name, import.meta.url), "utf8");

/** @param {string} expression */
async function evaluate(expression) {
  const pyodide = await loadPyodide({
    // Without column numbers for tracebacks, the bytecode is smaller.
    env: { PYTHONHASHSEED: "0", PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1", PYTHONPATH: "/tmp" },
    fsInit: async (files) => files.writeFile("/tmp/sitecustomize.py", beside("sitecustomize.py")),
  });
  pyodide.mountNodeFS("/source/minesweeper", packageFolder);
  pyodide.mountNodeFS("/out", out);
  pyodide.runPython(beside("pack.py"));
  return pyodide.runPython(expression);
}

mkdirSync(join(out, "places"));
const stdlibFiles = await evaluate("pack_engine()");
// An interpreter that never ran the engine writes the same bytes in every release, so players need not fetch them again.
await evaluate(`pack_stdlib(${stdlibFiles})`);
