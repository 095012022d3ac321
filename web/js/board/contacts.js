// Palm rejection. The hand that holds a pen is ignored until it has left the screen.

export class Contacts {
  /** @type {Map<number, {type: string, onBoard: boolean, isPalm: boolean}>} */
  #down = new Map();

  /** How many pointers are down on the board, not counting a palm. */
  get onBoard() {
    return [...this.#down.values()].filter(({ onBoard, isPalm }) => onBoard && !isPalm).length;
  }

  /**
   * @param {PointerEvent} event
   * @param {boolean} onBoard
   * @returns {boolean} whether it counts
   */
  land({ pointerId, pointerType: type, isPrimary }, onBoard) {
    for (const [id, other] of this.#down) {
      // A primary pointer is the only one of its type, so any other of that type lifted without our seeing it.
      if (isPrimary && other.type === type) this.#down.delete(id);
      else if (type === "pen") other.isPalm = true;
    }
    const isPenInHand = [...this.#down.values()].some((each) => each.onBoard && (each.type === "pen" || each.isPalm));
    const isPalm = type === "touch" && isPenInHand;
    this.#down.set(pointerId, { type, onBoard, isPalm });
    return !isPalm;
  }

  /** @param {PointerEvent} event */
  lift({ pointerId }) {
    this.#down.delete(pointerId);
  }

  clear() {
    this.#down.clear();
  }
}
