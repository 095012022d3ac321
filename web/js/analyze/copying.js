// Taking a position away: as a link, or as text.

import { t, verbatim } from "../i18n.js";
import { Modal } from "../ui/dialog.js";
import { actions, button, element } from "../ui/dom.js";
import { addressOf, copyText } from "../ui/sending.js";

/** @param {Spelled} spelled */
export function offerCopies({ link, text }) {
  const status = element("p", { role: "status", class: "sent" });
  const copyLink = button(t("Copy the link"), () => copyText(addressOf(link), status), "primary");
  const modal = new Modal(
    t("Share this position"),
    "narrow spelled",
    element("pre", { dir: "ltr", tabindex: 0, role: "region", "aria-label": t("Preview") }, verbatim(text)),
    actions(
      copyLink,
      button(t("Copy as text"), () => copyText(text, status)),
    ),
    status,
  );
  copyLink.focus();
  return modal;
}
