// Brings files to Review from anywhere else, to be imported as replays.

import { placeInAddress } from "../shell/places.js";
import { openDialog } from "../ui/dialog.js";
import { isPicture } from "./pictures.js";

/** @type {File[]} */
let waiting = [];

/**
 * @param {App} app
 * @param {File[]} files
 */
export function reviewFiles(app, files) {
  waiting = files;
  openDialog?.close();
  app.places.go("review", { replace: location.hash === "#review" });
}

export function takeWaitingFiles() {
  return waiting.splice(0);
}

/** @param {App} app */
export function takeReplaysAnywhere(app) {
  // A file that is dropped on Settings is more likely a backup.
  const isWanted = () => placeInAddress() !== "settings" && !openDialog?.isFirm;
  addEventListener("dragover", (event) => {
    if (event.dataTransfer?.types.includes("Files") && isWanted()) event.preventDefault();
  });
  const drop = (/** @type {DragEvent} */ event) => {
    const files = [...(event.dataTransfer?.files ?? [])];
    // Analyze looks at a single file first, as that may be a board.
    if (files.every(isPicture) || !isWanted() || (placeInAddress() === "analyze" && files.length === 1)) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    reviewFiles(app, files);
  };
  addEventListener("drop", drop, { capture: true });
}
