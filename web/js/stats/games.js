// The lists of games in Stats: the best times, the other records and the history. Each game links to its review.

import { dateWords, dotted, numeral, say, t } from "../i18n.js";
import { noFlagsBadge } from "../ui/badges.js";
import { iconButton, primaryButton, reviewAddress } from "../ui/controls.js";
import { checkbox } from "../ui/form.js";
import { html } from "../ui/html.js";

/** @param {Message | null} text */
export const note = (text) => text && html`<p class="note">${say(text)}</p>`;

/**
 * Every line has a link of the same name, so each is described by its game.
 * @param {string} id
 * @param {string} lead The id of the line's first words.
 */
const reviewLink = (id, lead) =>
  html`<a class="button" href="#${reviewAddress(id)}" aria-describedby=${lead}>${t("Review")}</a>`;

/** @param {BestGame[]} games */
export function bestTimes(games) {
  const items = games.map(
    (game, index) => html`<li class="ranked">
      <span class="rank">${numeral(index + 1)}</span>
      <div>
        <p class="lead" id="best-${index}"><b>${say(game.time)}</b>${game.no_flags && noFlagsBadge()}</p>
        <p class="note">${dotted(say(game.figures), dateWords(game.ended, { dateStyle: "medium" }))}</p>
        ${note(game.note)}
      </div>
      ${reviewLink(game.id, `best-${index}`)}
    </li>`,
  );
  return html`<ol class="games">${items}</ol>`;
}

/** @param {Best[]} bests */
export function records(bests) {
  const items = bests.map(
    ({ name, value, id, ended }, index) => html`<li>
      <div>
        <p class="lead" id="record-${index}"><b>${say(value)}</b><span>${say(name)}</span></p>
        <p class="note">${dateWords(ended, { dateStyle: "medium" })}</p>
      </div>
      ${reviewLink(id, `record-${index}`)}
    </li>`,
  );
  return html`<ul class="games">${items}</ul>`;
}

/**
 * @param {App} app
 * @param {HistoryPage} history
 * @param {boolean} withRestarts
 * @param {(choices: {page: number, with_restarts?: boolean}) => unknown} change
 */
export function history({ starter }, { games, page, pages, status, restarts }, withRestarts, change) {
  const items = games.map((game, index) => {
    const date = dateWords(game.ended, { dateStyle: "medium", timeStyle: "short" });
    return html`<li>
      <div>
        <p class="lead" id="game-${index}">
          <b class="outcome ${game.outcome}">${say(game.outcome_label)}</b>
          <span>${say(game.title)}</span>${game.no_flags && noFlagsBadge()}
        </p>
        <p class="note">${dotted(say(game.figures), date)}</p>
        ${note(game.note)}
      </div>
      <div class="actions">
        ${game.can_carry_on && primaryButton(t("Carry on"), () => starter.returnTo(game.id))}
        ${reviewLink(game.id, `game-${index}`)}
      </div>
    </li>`;
  });
  const pager = html`<div class="pager">
    ${iconButton("back", t("Newer games"), () => change({ page: page - 1 }), { disabled: page === 0 })}
    <span role="status">${status && say(status)}</span>
    ${iconButton("next", t("Older games"), () => change({ page: page + 1 }), { disabled: page + 1 >= pages })}
  </div>`;
  const onChange = (/** @type {boolean} */ with_restarts) => change({ page: 0, with_restarts });
  return html`
    ${items.length > 0 && html`<ul class="games">${items}</ul>`}
    ${status && pager}
    ${restarts && html`<div class="switches">${checkbox({ label: restarts, checked: withRestarts, onChange })}</div>`}
  `;
}
