import { make } from "./dom.js";

/** A finger that has gone so many pixels sideways is sliding, and not about to scroll the page. */
const SLIDE = 8;

/** A slider through the frames. A browser moves it as soon as a finger lands, so that counts only once it is a tap or a slide. */
export class Scrubber {
  /**
   * @param {string} label
   * @param {(position: number) => void} go
   */
  constructor(label, go) {
    const element = (this.element = make("input", { id: "scrubber", type: "range", min: 0, "aria-label": label }));
    this.position = 0;
    /** @type {{x: number, position: number} | undefined} where a finger has landed, and what that has asked for, until it is clear what it does */
    let landed;
    const follow = () => {
      if (landed && landed.position !== this.position) go(landed.position);
      landed = undefined;
    };
    element.addEventListener("pointerdown", ({ pointerType, clientX }) => {
      const mayScrollThePage = pointerType !== "mouse";
      landed = mayScrollThePage ? { x: clientX, position: this.position } : undefined;
    });
    element.addEventListener("pointermove", ({ clientX }) => landed && Math.abs(clientX - landed.x) > SLIDE && follow());
    element.addEventListener("pointerup", follow);
    // After a scroll there is no pointerup. A screen reader sends no pointer events at all.
    for (const type of ["touchend", "touchcancel"]) element.addEventListener(type, () => setTimeout(() => (landed = undefined)));
    element.addEventListener("input", () => {
      if (!landed) return go(Number(element.value));
      landed.position = Number(element.value);
      element.value = String(this.position);
    });
  }

  /**
   * @param {number} position
   * @param {string} text for a screen reader
   */
  show(position, text) {
    this.position = position;
    this.element.value = String(position);
    this.element.ariaValueText = text;
  }
}
