// Minifies scripts and style sheets where they lie. Usage: node minify.mjs NODE_MODULES FILE...
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [modules, ...files] = process.argv.slice(2);
/** @type {typeof import("esbuild")} */
const esbuild = await import(pathToFileURL(join(modules, "esbuild/lib/main.js")).href);

for (const file of files) {
  // Syntax stays as written, so that no browser meets a newer one. So do top-level names, for stack traces.
  const { code } = await esbuild.transform(readFileSync(file), {
    loader: file.endsWith(".css") ? "css" : "js",
    sourcefile: file,
    charset: "utf8",
    minifyWhitespace: true,
    minifyIdentifiers: true,
  });
  writeFileSync(file, code);
}
