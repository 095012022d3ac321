// The verdict on a loss. It is about the board as it stood, so that is what shows until the player asks for the mines.

import { Walk } from "../board/walk.js";
import { t } from "../i18n.js";
import { actions, button, fill } from "../ui/dom.js";
import { lessonLink } from "../ui/lesson-link.js";

/**
 * @param {Pick<App, "engine" | "board">} app
 * @param {Update} update
 * @param {HTMLElement} box
 * @param {HTMLElement} offer To drill what went wrong.
 * @param {AbortSignal} until
 * @returns {Promise<Words | null>} the verdict, to be spoken
 */
export async function showVerdict({ engine, board }, { view, save }, box, offer, until) {
  /** @type {Walk | undefined} */
  let walk;
  const toggle = button(t("Show mines"), () => {
    const wasOn = toggle.ariaPressed === "true";
    walk?.show(0); // The only step whose marks suit both boards.
    if (wasOn) return;
    board.draw(view);
    veil(false);
  });

  /**
   * A loss's markup is a public interface, and names every mine. So at first it is styles that hide them.
   * @param {boolean} isVeiled
   */
  function veil(isVeiled) {
    board.root.classList.toggle("veiled", isVeiled);
    toggle.ariaPressed = String(!isVeiled);
  }

  veil(true);
  until.addEventListener("abort", () => veil(false));
  const { explanation, before, before_with_mines } = await engine.ask("judge_loss", { save }).catch((error) => {
    if (!until.aborted) veil(false);
    throw error;
  });
  if (until.aborted) return null;
  walk = new Walk(board, explanation, {
    hasLead: true,
    extra: lessonLink,
    onStep({ isAtLead }) {
      board.draw({ ...view, picture: isAtLead ? before_with_mines : before });
      box.classList.toggle("walking", !isAtLead);
      veil(true);
    },
  });
  fill(box, walk.text, actions(walk.controls, offer, toggle));
  walk.show();
  return walk.spoken;
}
