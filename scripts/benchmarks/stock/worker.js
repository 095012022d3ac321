import { loadPyodide } from "./pyodide/pyodide.mjs";

const { micropip, engine } = await (await fetch("wheels.json")).json();
const pyodide = await loadPyodide({ packages: [new URL(micropip, location.href).href] });
await pyodide.pyimport("micropip").install(new URL(engine, location.href).href);
pyodide.runPython("import minesweeper.page; minesweeper.generate('beginner', 'K3F9Q')");
postMessage("playable");
