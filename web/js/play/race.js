// A rival's progress beside the player's own.

import { byId, element, fill } from "../ui/dom.js";

/** @param {import("./table.js").Table} table */
export function bindRace(table) {
  const box = byId("race");
  const own = element("progress", { max: 1, value: 0 });
  const rival = element("progress", { max: 1, value: 0, class: "rival" });
  /** @type {Race | null} */
  let race = null;

  function advance() {
    if (!race) return;
    const elapsed = table.hud.elapsed();
    const begun = table.current?.view.state !== "ready";
    rival.value = (begun && race.steps.findLast(([time]) => time <= elapsed)?.[1]) || 0;
  }

  table.listeners.push((update) => {
    if (update.race !== undefined) {
      race = update.race;
      box.hidden = !race;
      fill(box, element("label", {}, "You", own), element("label", {}, race?.name, rival));
    }
    own.value = update.view.cleared ?? 0;
    advance();
  });
  setInterval(advance, 100);
}
