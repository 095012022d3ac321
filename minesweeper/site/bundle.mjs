// Bundles and minifies the page. Usage, in the folder of its sources: node bundle.mjs NODE_MODULES OUT_FOLDER
// Each file costs a trip through the service worker, so the first view is one file and the game another.
import { appendFileSync, readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { pathToFileURL } from "node:url";

const [MAIN, APP] = ["js/main.js", "js/app.js"];
const [modules, outdir] = process.argv.slice(2);
/** @type {typeof import("esbuild")} */
const esbuild = await import(pathToFileURL(join(modules, "esbuild/lib/main.js")).href);

/** @type {import("esbuild").BuildOptions} Syntax stays as written, so that no browser meets a newer one. */
const minifying = { outdir, outbase: ".", charset: "utf8", minifyWhitespace: true, minifyIdentifiers: true };
/** @type {import("esbuild").BuildOptions} */
const bundling = { ...minifying, bundle: true, format: "esm", nodePaths: [modules], legalComments: "none" };
/** @type {import("esbuild").BuildOptions} Chunks lie as deep as the modules in them, whose addresses some use. */
const splitting = {
  ...bundling,
  splitting: true,
  chunkNames: "js/shared/[hash]",
  plugins: [
    {
      name: "The engine's client runs ahead of the rest, so it stays a file of its own",
      setup: (build) =>
        build.onResolve({ filter: /engine\/client\.js$/ }, () => ({ path: "../engine/client.js", external: true })),
    },
  ],
};

const { metafile } = await esbuild.build({ ...splitting, entryPoints: [MAIN], write: false, metafile: true });
const entryPoints = Object.values(metafile.outputs).flatMap(({ entryPoint }) => entryPoint ?? []);
// esbuild makes a chunk for each set of entries that share code. With these imports, all share what has loaded before.
for (const entry of entryPoints) {
  if (entry !== MAIN) appendFileSync(entry, `\nimport ${JSON.stringify(resolve(entry === APP ? MAIN : APP))};`);
}
await esbuild.build({ ...splitting, entryPoints });
await esbuild.build({ ...bundling, entryPoints: ["js/engine/client.js", "js/engine/worker.js"] });
await esbuild.build({ ...minifying, entryPoints: readdirSync(".").filter((name) => /\.(js|css)$/.test(name)) });
