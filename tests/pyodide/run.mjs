// Runs tests/engine inside Pyodide, against the wheel. Usage: node run.mjs MICROPIP_WHEEL WHEEL...
import { readFileSync } from "node:fs";
import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { loadPyodide } from "pyodide";

const [micropip, ...wheels] = process.argv.slice(2);
const pyodide = await loadPyodide({ env: { PYTHONDONTWRITEBYTECODE: "1" } });
pyodide.unpackArchive(new Uint8Array(readFileSync(micropip)), "wheel", { extractDir: pyodide._api.sitePackages });
for (const wheel of wheels) pyodide.FS.writeFile(`/tmp/${basename(wheel)}`, readFileSync(wheel));
pyodide.mountNodeFS("/project/tests", fileURLToPath(new URL("..", import.meta.url)));
pyodide.globals.set("wheels", pyodide.toPy(wheels.map((wheel) => `emfs:/tmp/${basename(wheel)}`)));
await pyodide.runPythonAsync("import micropip; await micropip.install(wheels, deps=False)");
process.exitCode = pyodide.runPython(`
import sys, minesweeper, pytest
print(sys.platform, sys.version.split()[0], minesweeper.__file__)
options = "-q -p no:cacheprovider -p no:faulthandler --capture=sys --confcutdir=/project/tests"
int(pytest.main(["/project/tests/engine", *options.split()]))
`);
