// Which of the pointers that are down count. The hand that holds a pen does not, until it has left the screen.

export class Contacts {
  /** @type {Map<number, {type: string, onBoard: boolean, isPalm: boolean}>} */
  #down = new Map();

  /** How many count, and landed on the board. */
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
      // Each type has a primary of its own: no other of that type is down, whatever was missed.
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
