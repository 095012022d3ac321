// The panel beside the board: the game's name, left games, a race, one message, and notices. No other module writes in it.

import { GRADES } from "../generated/constants.js";
import { dotted, languageChanged, say, t } from "../i18n.js";
import { actions, button, byId, element, fill, iconButton, setText } from "../ui/dom.js";
import { howItCounts } from "../ui/labels.js";
import { Slots } from "../ui/slots.js";
import { levelButtonFor } from "./hud.js";

/** @typedef {"loading" | "result" | "hint" | "tip"} MessageName */
/** @typedef {{label: () => Words, action: () => unknown}} Offer */

const LONG_NAME = 16; // characters

/** @type {Partial<Record<View["kind"], () => Words>>} */
const KINDS = {
  marked: () => t("No-guess"),
  daily: () => t("No-guess"),
  anywhere: () => t("Start anywhere"),
  classic: () => t("May need guesses"),
};

export class Panel {
  /** @type {Map<string, {node: HTMLElement, lasting: boolean, word: () => void, onGone?: () => void}>} */
  #notices = new Map();
  /** @type {Slots<MessageName>} */
  #message;
  /** @type {View | undefined} */
  #named;
  #refocus;

  /** @param {() => void} refocus A button that goes must not take the keyboard's place with it. */
  constructor(refocus) {
    this.#refocus = refocus;
    this.#message = new Slots(byId("message"), ["loading", "result", "hint", "tip"], refocus);
    languageChanged.listen(() => {
      if (this.#named) this.showName(this.#named);
      for (const { word } of this.#notices.values()) word();
    });
  }

  /** @param {View} view */
  showName(view) {
    this.#named = view;
    setText(byId("game-name"), say(view.title));
    const size = levelButtonFor(view) === "custom" && say(view.level_title);
    const grade = /** @type {Record<string, Message | undefined>} */ (GRADES)[view.kind];
    byId("game-name").classList.toggle("long", byId("game-name").textContent.length > LONG_NAME);
    setText(byId("game-kind"), dotted(grade ? say(grade) : KINDS[view.kind]?.(), ...howItCounts(view), size));
  }

  /**
   * An offer beside the game's name, where a result cannot push it out of view.
   * @param {() => Words} label
   * @param {() => unknown} action
   */
  invite(label, action) {
    const accept = () => {
      this.#refocus();
      offer.remove();
      action();
    };
    const offer = button(label(), accept, "invite");
    languageChanged.listen(() => setText(offer, label()));
    byId("panel").querySelector(".invite")?.remove();
    byId("share").before(offer);
  }

  /** @param {Element[]} bars None, if there is no race. */
  showRace(bars) {
    fill(byId("race"), ...bars);
  }

  /** @param {...(Element | null)} rows One for each left game that can be had back. */
  showLeft(...rows) {
    this.#replace("left-games", ...rows);
    if (rows.some(Boolean)) byId("panel-body").scrollTo(0, 0);
  }

  /** @param {...Element} content For room that nothing else wants. */
  showFooter(...content) {
    this.#replace("panel-footer", ...content);
  }

  /** @param {Element | null} row For a Daily that is not today's. */
  showDay(row) {
    this.#replace("other-day", row);
  }

  /**
   * @param {MessageName} name
   * @param {Element | null} content
   */
  show(name, content) {
    this.#message.set(name, content);
    if (name === "result" && content) byId("panel-body").scrollTo(0, 0);
  }

  /**
   * Is this key in a panel too long to show whole, where arrows should scroll?
   * @param {KeyboardEvent} event
   */
  scrollsBy(event) {
    const body = byId("panel-body");
    return event.composedPath().includes(body) && /Up|Down/.test(event.key) && body.scrollHeight > body.clientHeight;
  }

  /**
   * @param {string} key By which a later notice can replace this one, or withdraw it.
   * @param {() => Words} text Asked again in a new language.
   * @param {{warning?: boolean, lasting?: boolean, asked?: boolean, offer?: Offer | false, onGone?: () => void}} [options]
   *   `asked` means that it answers something the player did, so it is scrolled into view.
   */
  notify(key, text, { warning = false, lasting = false, asked = warning, offer, onGone } = {}) {
    this.withdraw(key);
    const accept = () => {
      this.withdraw(key);
      if (offer) offer.action();
    };
    const node = element("div", { class: warning ? "notice warning" : "notice" });
    const word = () =>
      fill(
        node,
        element("div", {}, element("p", {}, text()), offer && actions(button(offer.label(), accept))),
        iconButton("close", t("Dismiss"), () => this.withdraw(key)),
      );
    word();
    this.#notices.set(key, { node, lasting, word, onGone });
    if (warning) byId("notices").prepend(node);
    else byId("notices").append(node);
    if (asked) node.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} key */
  withdraw(key) {
    const { node, onGone } = this.#notices.get(key) ?? {};
    if (node?.contains(document.activeElement)) this.#refocus();
    node?.remove();
    this.#notices.delete(key);
    onGone?.();
  }

  /** Clear all but the lasting notices, once the player has moved on. */
  withdrawPassing() {
    for (const [key, { lasting }] of this.#notices) if (!lasting) this.withdraw(key);
  }

  /**
   * @param {string} id
   * @param {...(Element | null)} content
   */
  #replace(id, ...content) {
    if (byId(id).contains(document.activeElement)) this.#refocus();
    fill(byId(id), ...content);
  }
}
