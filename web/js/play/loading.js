// The engine's start, as the player sees it.

import { button, byId, element, fill } from "../ui/dom.js";
import { wordsFor } from "../ui/problems.js";

const DOWNLOAD_SHARE = 0.9; // The rest of the bar is Python starting.

/** @param {number} share of the bytes downloaded */
export function showLoading(share) {
  document.getElementById("loading-bar")?.setAttribute("value", String(share * DOWNLOAD_SHARE));
}

/** @param {unknown} error */
export function showFailure(error) {
  console.error(error);
  fill(
    document.getElementById("loading") ?? byId("message"),
    element("p", { role: "alert" }, element("b", {}, "The game could not start. "), wordsFor(error)),
    button("Retry", () => location.reload(), "primary"),
  );
}
