// The moments of a replay that are worth a second look. They arrive while it is already on show.

import { say, t } from "../i18n.js";
import { button, element, fill, setText } from "../ui/dom.js";

const PLACES = 300; // on the scrubber, for each kind of mark
/** @type {Record<MomentView["kind"], (total: number) => Words>} */
const JUMPS = {
  hesitation: (total) => t("Long hesitation ({total})", { total }),
  wasted: (total) => t("Wasted click ({total})", { total }),
  lucky: (total) => t("Lucky guess ({total})", { total }),
};

export class Moments {
  marks = element("div", { class: "moments", "aria-hidden": "true" });
  #progress = element("span", { class: "note" });
  /** A button for each kind of moment, which jumps to its next one. */
  jumps = element("div", { class: "jumps" }, this.#progress);
  /** @type {MomentView[]} */
  #found = [];
  #player;

  /** @param {import("./player.js").Player} player */
  constructor(player) {
    this.#player = player;
  }

  /**
   * @param {App["engine"]} engine
   * @param {Save} save
   * @param {AbortSignal} signal
   */
  async find(engine, save, signal) {
    const onProgress = (/** @type {Message} */ step) => setText(this.#progress, say(step));
    this.#found = await engine.ask("moments", { save }, { onProgress, signal });
    fill(this.jumps, ...Object.entries(JUMPS).map(([kind, label]) => this.#jump(kind, label)));
    const { last } = this.#player;
    const placed = new Map(
      this.#found.map((each) => [`${each.kind} ${Math.round((PLACES * each.frame) / last)}`, each]),
    );
    for (const { frame, kind, text } of placed.values()) {
      const mark = this.marks.appendChild(element("span", { class: `moment ${kind}`, title: say(text) }));
      mark.style.left = `${(100 * frame) / last}%`;
    }
  }

  /**
   * What there is to say of a frame.
   * @param {number} frame
   */
  at(frame) {
    return this.#found.filter((moment) => moment.frame === frame).map(({ text }) => say(text));
  }

  /**
   * @param {string} kind
   * @param {(total: number) => Words} label
   */
  #jump(kind, label) {
    const player = this.#player;
    const frames = this.#found.filter((moment) => moment.kind === kind).map(({ frame }) => frame);
    const jump = button(label(frames.length), () =>
      player.seek(frames.find((frame) => frame > player.frame) ?? frames[0]),
    );
    jump.prepend(element("span", { class: `moment ${kind}` }));
    return frames.length > 0 && jump;
  }
}
