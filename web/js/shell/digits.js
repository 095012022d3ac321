// Seven-segment digits, which the Classic theme shows in place of the counter's and the timer's text.

const [WIDTH, HEIGHT] = [14, 23]; // of one digit
const ACROSS = "l1.4-1.4h5.6l1.4 1.4-1.4 1.4h-5.6z";
const DOWN = "l1.4 1.4v5.6l-1.4 1.4-1.4-1.4v-5.6z";
/** Where each segment begins: clockwise from the top, and then the middle one. */
const SEGMENTS = /** @type {const} */ ([
  [2.3, 2.3, ACROSS],
  [11, 2.7, DOWN],
  [11, 11.9, DOWN],
  [2.3, 20.7, ACROSS],
  [2, 11.9, DOWN],
  [2, 2.7, DOWN],
  [2.3, 11.5, ACROSS],
]);
/** For each digit, a bit for each segment that is lit. */
const LIT = [63, 6, 91, 79, 102, 109, 125, 7, 127, 111];
const MINUS = 64;

/** @param {string} figure */
function outline(figure) {
  const parts = [...figure].flatMap((sign, place) =>
    SEGMENTS.filter((_, bit) => (LIT[Number(sign)] ?? MINUS) & (1 << bit)).map(
      ([x, y, shape]) => `M${place * WIDTH + x} ${y}${shape}`,
    ),
  );
  return parts.join("");
}

/**
 * It has three places, or more if the number needs them.
 * @param {Element} display An svg with two paths, for the dark segments and the lit ones.
 * @param {number} value
 */
export function drawDigits(display, value) {
  const figure = value < 0 ? `-${String(-value).padStart(2, "0")}` : String(value).padStart(3, "0");
  if (display.getAttribute("data-digits") === figure) return;
  display.setAttribute("data-digits", figure);
  display.setAttribute("viewBox", `-1 0 ${figure.length * WIDTH + 1} ${HEIGHT}`);
  display.children[0].setAttribute("d", outline("8".repeat(figure.length)));
  display.children[1].setAttribute("d", outline(figure));
}
