// The Help dialog. Its small boards are drawn as the game draws them.

import { diagram } from "../board/diagram.js";
import { LEVELS, LIMITS } from "../generated/constants.js";
import { inContext, plural, say, sentences, t } from "../i18n.js";
import { button, emphasised, primaryButton } from "../ui/controls.js";
import { Modal } from "../ui/dialog.js";
import { html } from "../ui/html.js";

/** @param {App} app */
export async function openHelp({ screens }) {
  const learn = () => modal.close().then(() => screens.open("trainer", {}));
  const analyze = () => modal.close().then(() => screens.open("analysis", {}));
  const parts = [theGame(learn), controls(), levels(), rules(), guesses(), analysis(analyze), figures(), yourGames()];
  const modal = new Modal(t("Help"), "help", parts);
  modal.body.tabIndex = 0;
  modal.body.focus();
  return modal;
}

/** @param {Words} text */
const paragraph = (text) => html`<p>${emphasised(text)}</p>`;
/** @type {(picture: string, label: Words, caption: Words) => unknown} */
const figure = (picture, label, caption) =>
  html`<figure>${diagram(picture, label)}<figcaption>${emphasised(caption)}</figcaption></figure>`;
/** @type {(name: unknown, text: Words) => unknown} */
const row = (name, text) => html`<tr><th scope="row">${name}</th><td>${text}</td></tr>`;
/** @param {...string} names */
const keys = (...names) => names.map((name) => html`<kbd>${name}</kbd> `);

/** @param {() => unknown} learn */
const theGame = (learn) => html`
  <h3>${t("The game")}</h3>
  ${paragraph(t("Open every cell that holds no mine. A number tells how many of the eight cells around it do. Flags are your own notes: you can win without any."))}
  ${paragraph(t("When a number has exactly that many flags around it, a <b>chord</b> opens the rest of its neighbours in one go. If one of those flags is wrong, the chord hits a mine."))}
  <p>${primaryButton(t("Learn by playing"), learn)}</p>
`;

const controls = () => html`
  <h3>${t("Controls")}</h3>
  ${paragraph(sentences(t("The Flag button swaps the first two of these. Shovel swaps them back."), t("A long press is by finger or pen only.")))}
  <table><tbody>
    ${row(t("Click or tap"), t("Open a cell. On a number, chord."))}
    ${row(t("Right-click or long press"), t("Put a flag on a cell, or take it off. So does a click with Shift, Ctrl, Alt or Command."))}
    ${row(t("Middle or both buttons"), t("Chord."))}
    ${row(t("Drag and pinch"), t("Move and zoom the board. With a mouse, use the wheel, and Ctrl to zoom."))}
    ${row(t("Arrow keys"), t("Move. Home and End go to a row’s ends, and with Ctrl to the corners. Page Up and Page Down move five rows."))}
    ${row(keys(inContext("a key", "Space"), inContext("a key", "Enter")), t("Open, or chord on a number."))}
    ${row(keys(..."FC"), t("Flag, chord."))}
    ${row(keys(..."NUPHM"), t("New game, undo leaving a game, pause, hint, sound."))}
    ${row(keys(..."+−Z"), t("Zoom in, zoom out, fit the whole board."))}
    ${row(keys("E"), t("Jump to the next number that touches a covered cell. With Shift, go back."))}
    ${row(keys(..."AS"), t("With a screen reader: read the cells around the cursor, and the game’s status."))}
  </tbody></table>
  ${paragraph(t("Space, Enter, F and C act on the cell under the mouse. After an arrow key, they act on the cursor’s."))}
`;

const levels = () => html`
  <h3>${t("Levels")}</h3>
  <table><tbody>
    ${Object.values(LEVELS).map(({ title, width, height, mines: count }) =>
      row(
        say(title),
        plural("{width}×{height}, {count} mine", "{width}×{height}, {count} mines", { width, height, count }),
      ),
    )}
    ${row(t("Custom"), t("{minSide} to {maxWidth} wide, {minSide} to {maxHeight} high. No-guess allows mines on up to {noGuessPercent}% of the cells.", LIMITS))}
    ${row(t("Daily"), t("One Intermediate board for each date, the same for everyone. Win it on its day, first try and without hints, to add to your run of days."))}
  </tbody></table>
  ${paragraph(t("Press the game’s name to choose a grade, to start anywhere you like, to play classic boards, or to open a game by its name or link."))}
`;

const rules = () => html`
  <h3>${t("How a board is made and checked")}</h3>
  ${paragraph(t("Mines are scattered at random, away from the first cell. A solver then plays the board, seeing only what you would see. If it gets stuck, the whole board is thrown away and another is tried. No mine is ever moved. The solver knows three rules, so these are all that you need. In the pictures, a tick is safe and a cross is a mine."))}
  ${figure(
    "01F 01s",
    t("A 1 touches one flag, and its other covered cell is ticked."),
    t(
      "<b>1. One number.</b> When a number has all its mines, its other covered cells are safe. When it needs as many mines as it has covered cells, they are all mines.",
    ),
  )}
  ${figure(
    "soom 1121",
    t(
      "A 1 and a 2 side by side share two cells. The cell that only the 2 touches is a mine; the cell that only the 1 touches is safe.",
    ),
    t(
      "<b>2. Two numbers.</b> The striped cells touch both the 2 and the 1 to its left, so they hold one mine at most. The 2’s other mine must be in the crossed cell. The striped cells then satisfy the 1, so the ticked cell is safe.",
    ),
  )}
  ${figure(
    "sF2 FF2 221",
    t("A ticked corner cell is walled in by three flags."),
    t(
      "<b>3. The mine count.</b> With no mine left, every covered cell is safe, even one that no number touches. With as many mines left as covered cells, they are all mines. If the last cells look like a guess, look at the mine count.",
    ),
  )}
  <h3>${t("Grades")}</h3>
  ${paragraph(t("A <b>Normal</b> board is made as above. An <b>Easy</b> one never needs rule 2, and a <b>Tricky</b> one needs it again and again. A <b>Deep</b> one goes past the three rules: it needs a <b>chain</b>, which is rule 2 with three or four numbers. None needs a guess, and each has its own stats."))}
  ${paragraph(t("A hint gives the whole argument, a step at a time. Point at its words, or tap them, to light their cells. A small digit on a number shows how many mines it still needs."))}
`;

const guesses = () => html`
  <h3>${t("Why classic boards force guesses")}</h3>
  ${figure(
    "## 11",
    t("Two covered cells above two 1s."),
    t(
      "Random mines often leave cells that no number can tell apart, like these two. Of random boards with a random start, the three rules get stuck on 16% of Beginner, 39% of Intermediate, 90% of Expert and 93% of Huge ones.",
    ),
  )}
  <h3>${t("Is no-guess easier?")}</h3>
  ${paragraph(t("You will win more often, as luck cannot end a game. The boards are no less work, though: on Expert the median 3BV is 172 for no-guess boards and 171 for random ones. Stats keep the two kinds apart."))}
  <h3>${t("What no-guess does not promise")}</h3>
  ${paragraph(t("It promises that from the start there is always a cell that logic proves safe. That cell may be hard to spot, or on the far side of the board. Other cells can still be fifty-fifty for now, and a wrong flag can still mislead you. If you are stuck, ask for a hint. After a game, Proof steps through the whole solution."))}
`;

/** @param {() => unknown} analyze */
const analysis = (analyze) => html`
  <h3>${t("Analysis board")}</h3>
  ${paragraph(t("Bring a position from anywhere, or from a replay, to see what is certain and why, and the odds of the rest. Paste it, drop a file, or paint it. With a keyboard, type the cells in order: a digit, F for a flag, or 9 for a covered cell."))}
  <p>${button(t("Open the analysis board"), analyze)}</p>
`;

const figures = () => html`
  <h3>${t("3BV and the other figures")}</h3>
  ${figure(
    "001*2 0012* 00011",
    t("A board of five columns and three rows with two mines, one opening and two numbers that border no opening."),
    t(
      "<b>3BV</b> is the fewest clicks that clear a board without chords: one for each opening (an area of blank cells), and one for each number that touches no blank cell. Here one click opens the blank area with the numbers along it. That leaves the 2 in the top corner and the 1 in the bottom corner, so the 3BV is 3. Cleared in 2 seconds, that is 1.50 <b>3BV/s</b>.",
    ),
  )}
  ${paragraph(t("<b>Efficiency</b> is 3BV divided by your clicks; good chords take it past 100%. <b>ZiNi</b> estimates the fewest clicks with flags and chords."))}
`;

const yourGames = () => html`
  <h3>${t("What counts")}</h3>
  ${paragraph(t("Only your first try at a board counts. A later one, or one after watching its replay, is <b>practice</b>. A game with a hint, or with a lucky guess pointed out, is <b>assisted</b>: it counts as played and won, but sets no time and adds to no streak."))}
  ${paragraph(t("Leaving a game that you have begun counts as not winning it, but the game is kept. <b>Undo</b> brings it straight back. Later, choose its level or find it in your history, and <b>carry on</b>: its new result replaces the old. Closing the page counts nothing: the game waits for you."))}
  <h3>${t("Your data")}</h3>
  ${paragraph(t("Everything stays in this browser, and after one visit the game works offline. Browsers can clear a site’s storage; Safari does so after seven days without a visit. Settings can save a backup file and import it anywhere."))}
  ${paragraph(t("On an iPhone or iPad, add the game to your Home Screen to prevent that. It starts empty there. Save a backup in Safari first, then import it in the Home Screen app."))}
  <p><a href="notices.txt" target="_blank" rel="noopener">${t("Licences")}</a></p>
`;
