// Brings a picture to Analyze from anywhere else: a paste or a drop in another place, or another app's Share.

import { t } from "../i18n.js";
import { placeInAddress } from "../shell/places.js";
import { openDialog } from "../ui/dialog.js";
import { Problem } from "../ui/errors.js";

/** @type {Blob | undefined} */
let waiting;

/** @param {{type: string}} file */
export const isPicture = ({ type }) => type.startsWith("image/");

/** @param {App} app */
export function takePicturesAnywhere(app) {
  const isWanted = () => placeInAddress() !== "analyze" && !openDialog?.isFirm;
  /** @type {(event: Event, data: DataTransfer | null) => void} */
  const take = (event, data) => {
    const files = [...(data?.files ?? [])];
    const picture = files.find(isPicture);
    // Pictures that are dropped among other files go to Review with those.
    if (!picture || !isWanted() || (event.type === "drop" && !files.every(isPicture))) return;
    event.preventDefault();
    event.stopImmediatePropagation(); // Analyze may be listening by the time that this returns.
    waiting = picture;
    openDialog?.close();
    app.places.go("analyze");
  };
  addEventListener("paste", (event) => {
    const isForField = event.target instanceof HTMLInputElement && event.clipboardData?.getData("text/plain");
    if (!isForField) take(event, event.clipboardData);
  });
  addEventListener("dragover", (event) => {
    if ([...(event.dataTransfer?.items ?? [])].some(isPicture)) event.preventDefault();
  });
  addEventListener("drop", (event) => take(event, event.dataTransfer));
}

export function takeWaitingPicture() {
  const picture = waiting;
  waiting = undefined;
  return picture;
}

/** The service worker has put it in a cache, which is deleted here so that no copy stays. */
export async function takeSharedPicture() {
  const cacheName = `shared ${new URL("./", document.baseURI)}`;
  const picture = await (await globalThis.caches?.match("shared", { cacheName }))?.blob();
  if (!picture) throw new Problem(t("No picture arrived. Share it again, or open it as a file."));
  await caches.delete(cacheName);
  return picture;
}
