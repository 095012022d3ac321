// Telling the player what went wrong, and what can be done about it.

import { isRefusal } from "../engine/client.js";
import { t } from "../i18n.js";
import { isCancel, wordsFor } from "../ui/errors.js";

const STORAGE_ERRORS = {
  blocked: () => t("This browser is blocking storage, so the game cannot save. You can play on."),
  full: () => t("Storage is full, so the game cannot save. You can play on: it saves once there is room."),
  newer: () => t("Your games were saved by a newer release. They are safe, but this one cannot save until it updates."),
};

/**
 * @param {App} app
 * @param {unknown} error
 */
export function report({ notices, screens }, error) {
  if (isCancel(error)) return;
  const offer = isRefusal(error, "OutOfAttemptsError") && {
    label: () => t("Change the board"),
    action: () => screens.open("newGame", true),
  };
  notices.show("problem", () => wordsFor(error), { warning: true, offer });
}

/** @param {App} app */
export function watchStorage({ store, records, offline, notices, screens }) {
  function tell() {
    if (!store.error) return notices.withdraw("storage");
    if (store.error === "newer") offline.seekUpdate();
    // If there was no room even to migrate the database, a backup could not read it.
    const offer = store.error === "full" &&
      !store.isUnread && {
        label: () => t("Save a backup"),
        action: () => screens.open("saveBackup"),
      };
    notices.show("storage", STORAGE_ERRORS[store.error], { warning: true, lasting: true, offer });
  }

  store.errorChanged.listen(tell);
  tell();
  records.damaged.listen((total) =>
    notices.show("damage", () => t("Damaged records set aside: {total}. The rest are safe.", { total }), {
      warning: true,
      lasting: true,
    }),
  );
}
