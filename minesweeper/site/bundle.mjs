// Bundles and minifies the page, and writes esbuild's account of its scripts to metafile.json.
// Usage, in a copy of the sources, which it changes: node bundle.mjs NODE_MODULES OUT_FOLDER
// Each file costs a trip through the service worker, so the first view is one script, and the game is another.
import { appendFileSync, readdirSync, writeFileSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [MAIN, APP] = ["js/main.js", "js/app.js"];
const [modules, outdir] = process.argv.slice(2);
/** @type {typeof import("esbuild")} */
const esbuild = await import(pathToFileURL(join(modules, "esbuild/lib/main.js")).href);

/**
 * The syntax is not minified, so that no browser meets a newer syntax than the sources use.
 * @type {import("esbuild").BuildOptions}
 */
const minifying = {
  absWorkingDir: outdir,
  outdir,
  outbase: resolve("."),
  charset: "utf8",
  minifyWhitespace: true,
  minifyIdentifiers: true,
};

/** @type {import("esbuild").BuildOptions} */
const bundling = { ...minifying, bundle: true, format: "esm", nodePaths: [modules], legalComments: "none" };

/**
 * Shared chunks lie two folders deep, as the sources do, because some modules find other files from their own address.
 * @type {import("esbuild").BuildOptions}
 */
const splitting = {
  ...bundling,
  splitting: true,
  metafile: true,
  chunkNames: "js/shared/[hash]",
  plugins: [
    {
      name: "The engine's client runs ahead of the rest, so it stays a file of its own",
      setup: (build) =>
        build.onResolve({ filter: /engine\/client\.js$/ }, () => ({ path: "../engine/client.js", external: true })),
    },
  ],
};

/** Writes one script for the first view, one for the game, and one for each screen that is imported when it opens. */
async function bundlePage() {
  const trial = await esbuild.build({ ...splitting, entryPoints: [resolve(MAIN)], write: false });
  const outputs = Object.values(trial.metafile?.outputs ?? {});
  const entryPoints = outputs.flatMap(({ entryPoint }) => (entryPoint ? resolve(outdir, entryPoint) : []));
  // esbuild makes a chunk for each set of entries that share some code, which would give dozens of small files.
  // When each entry imports the one that has loaded before it, all that they share stays in that one's chunk.
  for (const entry of entryPoints.filter((each) => each !== resolve(MAIN))) {
    appendFileSync(entry, `\nimport ${JSON.stringify(resolve(entry === resolve(APP) ? MAIN : APP))};`);
  }
  const { metafile } = await esbuild.build({ ...splitting, entryPoints });
  writeFileSync(join(outdir, "metafile.json"), JSON.stringify(metafile));
}

/** Writes one sheet for each folder of styles. The themes join the first view's sheet. */
async function bundleStyles() {
  for (const theme of readdirSync("styles/themes").sort()) {
    appendFileSync("styles/first-view/index.css", `@import "../themes/${theme}";\n`);
  }
  const sheets = readdirSync("styles").filter((folder) => folder !== "themes");
  const entryPoints = sheets.map((sheet) => ({ in: resolve(`styles/${sheet}/index.css`), out: sheet }));
  await esbuild.build({ ...bundling, entryPoints, external: ["*.woff2"] });
}

await bundlePage();
await bundleStyles();
await esbuild.build({ ...bundling, entryPoints: [resolve("js/engine/client.js"), resolve("js/engine/worker.js")] });
await esbuild.build({ ...minifying, entryPoints: [resolve("boot.js")] });
