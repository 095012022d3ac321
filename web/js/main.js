// Draws the first view. The rest of the page loads behind it.

import { engine } from "./engine/client.js";
import { FirstView } from "./shell/first-view.js";

/** @param {App["engine"]} engine */
async function start(engine) {
  await catalogue.loaded;
  const first = new FirstView(engine);
  try {
    await first.draw();
    performance.mark("board drawn");
    await (await import("./app.js")).run(first);
  } catch (error) {
    first.clock.hold("dialog", true);
    first.loading.fail(error);
  }
}

if (engine) start(engine);
