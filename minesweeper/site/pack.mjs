// Runs pack.py inside Pyodide, whose bytecode only Pyodide's own Python can write.
// Usage: node pack.mjs PYODIDE_FOLDER PACKAGE_FOLDER OUT_FOLDER
import { readFileSync, writeFileSync } from "node:fs";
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
  pyodide.runPython(beside("pack.py"));
  const value = pyodide.runPython(expression);
  return { value, archive: pyodide.FS.readFile("/tmp/packed.zip") };
}

const engine = await evaluate("pack_engine()");
writeFileSync(join(out, "engine.zip"), engine.archive);
// A second interpreter, untouched by the engine, gives the same bytes from release to release.
const stdlib = await evaluate(`pack_stdlib(${engine.value})`);
writeFileSync(join(out, "stdlib.zip"), stdlib.archive);
