import { numbersOf } from "./board.js";
import { fill, make } from "./dom.js";
import { Reel } from "./film.js";
import { CodePane, legendOf, longestOf, steady } from "./panes.js";
import { Scrubber } from "./scrubber.js";
import { Stage } from "./stage.js";

/** @type {import("./film.js").Film} */
const NO_FILM = { rows: 1, cols: 1, contents: [], frames: [{ round: 0, title: "", text: "", beat: 0, total: 0, panels: [{}] }], answer: 0 };

/** Plays the rule, an algorithm or a solution. */
export class Player {
  /**
   * @param {import("./dom.js").Labels} labels
   * @param {() => void} moved is told when the user has
   */
  constructor(labels, moved = () => {}) {
    this.labels = labels;
    this.moved = moved;
    this.reel = new Reel(NO_FILM);
    this.timer = this.motion = 0;

    const button = (/** @type {string} */ id, /** @type {string} */ sign) => make("button", { id, type: "button", class: "step", "aria-label": labels[id], title: labels[id] }, sign);
    this.stage = new Stage(labels, this.reel, (cell) => this.goToLastWrite(cell));
    this.title = make("strong", { id: "title" });
    this.text = make("span", { id: "text" });
    this.caption = steady(make("p", { id: "caption", role: "status", "aria-live": "polite" }, this.title, " ", this.text));
    this.total = make("strong", { id: "total" });
    this.whole = make("span");
    this.countName = make("small");
    this.numbers = make("p", { id: "numbers" });
    this.values = steady(this.numbers);
    this.code = new CodePane();
    this.legend = make("ul", { class: "legend hint" });
    this.note = make("p", { class: "note", role: "status" });
    this.scrubber = new Scrubber(labels.position, (position) => this.go(position));
    this.backward = [button("backRound", "«"), button("back", "‹")];
    this.play = make("button", { id: "play", type: "button", class: "primary" }, labels.play);
    this.forward = [button("forward", "›"), button("forwardRound", "»")];
    this.round = make("input", { id: "round", type: "number", min: 0, autocomplete: "off" });
    this.speed = make("select", { id: "speed", autocomplete: "off" }, ...[0.5, 1, 2, 4, 16].map((value) => make("option", { value }, `${value}×`)));
    this.speed.value = "1";
    this.count = make("p", { class: "count" }, make("span", {}, this.total, this.whole), this.countName);
    this.element = make("div", { class: "player" },
      make("div", { class: "screen" }, // what has to be in view together
        make("div", { class: "heading" }, this.caption.element, this.count),
        this.stage.element,
        make("div", { class: "work" }, this.values.element, this.code.element),
        make("div", { class: "controls" }, this.scrubber.element, ...this.backward, this.play, ...this.forward)),
      make("div", { class: "controls more" },
        make("span", { class: "fields" }, make("label", {}, labels.round, this.round), make("label", {}, labels.speed, this.speed)),
        this.note,
        make("p", { class: "hint" }, make("span", { class: "keys" }, labels.keys), this.stage.readout),
        this.legend),
    );

    this.play.addEventListener("click", () => this.toggle());
    for (const control of [...this.backward, ...this.forward]) {
      control.addEventListener("click", (event) => {
        this.go(this.targets()[control.id]);
        if (event.detail > 0) this.play.focus({ preventScroll: true }); // after a mouse, Space means play
      });
    }
    this.round.addEventListener("input", () => this.round.value && this.go(this.reel.startOf(Math.floor(Number(this.round.value)))));
    this.round.addEventListener("blur", () => (this.round.value = String(this.reel.frame.round)));
    this.element.addEventListener("keydown", (event) => this.press(event));
    // After a click the arrows step. They scroll a board only if it was reached by Tab.
    this.stage.element.addEventListener("click", (event) => event.detail > 0 && this.play.focus({ preventScroll: true }));
  }

  /**
   * @param {import("./film.js").Film} film
   * @param {string} [step] from a link; without one, it opens at the start or in the first wrong round
   */
  load(film, step) {
    const { frames, program } = film;
    const reel = (this.reel = new Reel(film));
    const lastRound = frames[reel.last].round;
    [this.scrubber.element.max, this.round.max] = [String(reel.last), String(lastRound)];
    for (const control of [this.play, this.scrubber.element, this.round, this.speed]) control.disabled = reel.last === 0;
    this.layOut(film);
    this.stage.load(reel);
    this.pause();
    const wrongRound = program?.wrongRound ?? 0;
    this.show(step === undefined ? reel.startOf(wrongRound) : reel.find(step), false);
    this.stage.revealSquares();
    const misread = step !== undefined && reel.step !== step;
    this.note.textContent = [misread && this.labels.badStep, film.note].filter(Boolean).join(" ");
  }

  /** @param {import("./film.js").Film} film */
  layOut({ frames, program, answer }) {
    const { labels } = this;
    this.element.classList.toggle("program", Boolean(program));
    this.whole.textContent = ` / ${answer}`;
    this.countName.textContent = program && !program.isALesson ? program.countName : labels.removed;
    this.count.hidden = program?.countName === "";
    this.code.load(program?.code ?? [], program?.isALesson ? labels.theCode : labels.yourCode);
    this.legend.replaceChildren(...(program ? [...legendOf(program), make("li", {}, labels.clickACell)] : []));
    const longest = (/** @type {"title" | "text" | "numbers" | "list"} */ part) => longestOf(program ? frames.map((frame) => frame[part]) : []);
    this.caption.makeRoomFor(make("strong", {}, longest("title")), make("span", {}, longest("text")));
    this.values.makeRoomFor([longest("numbers"), longest("list")].filter(Boolean).join("\n"));
  }

  /** @returns {Record<string, number>} where each button leads */
  targets() {
    const { position, frame, film } = this.reel;
    return {
      back: position - 1, forward: position + 1,
      backRound: this.reel.startOf(film.frames[Math.max(0, position - 1)].round), forwardRound: this.reel.startOf(frame.round + 1),
    };
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    const { back, forward, backRound, forwardRound } = this.targets();
    /** @type {Record<string, number>} */
    const targets = { ArrowLeft: event.shiftKey ? backRound : back, ArrowRight: event.shiftKey ? forwardRound : forward, Home: 0, End: this.reel.last };
    const { key, target } = event;
    const isOnAMenu = target instanceof HTMLSelectElement; // which has ↑ and ↓ to choose with, but ← and → are ours
    const hasItsOwnArrows = target === this.round || this.stage.views.some(({ box }) => box === target) || (isOnAMenu && !key.startsWith("Arrow"));
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (key === " " && !(target instanceof HTMLButtonElement) && !isOnAMenu) this.toggle();
    else if (key in targets && !hasItsOwnArrows) this.go(targets[key]);
    else return;
    event.preventDefault();
    if (isOnAMenu) this.play.focus({ preventScroll: true }); // Firefox would change the choice all the same
  }

  /** @param {import("./board.js").Cell} cell */
  goToLastWrite(cell) {
    const { program, cols } = this.reel.film;
    if (!program) return;
    const position = this.reel.lastWriteOf(cell[0] * cols + cell[1]);
    if (position > 0) this.go(position);
    else this.note.textContent = fill(this.labels.notWritten, ...numbersOf(this.reel.scene(0), cell));
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.play.textContent = this.labels.play;
  }

  toggle() {
    if (this.timer) this.pause();
    else if (this.reel.last > 0) this.advance();
  }

  get beat() {
    return this.reel.frame.beat / Number(this.speed.value);
  }

  advance() {
    const { reel } = this;
    this.go(reel.position === reel.last ? 0 : reel.position + 1);
    if (reel.position === reel.last) return;
    this.timer = window.setTimeout(() => this.advance(), this.beat);
    this.play.textContent = this.labels.pause;
  }

  /** @param {number} target */
  go(target) {
    const { position, last, film, frame: { round } } = this.reel;
    this.pause();
    this.note.textContent = film.note ?? "";
    this.show(target, target === position + 1 && target <= last && !matchMedia("(prefers-reduced-motion: reduce)").matches);
    if (this.reel.frame.round !== round) this.stage.revealSquares();
    this.moved();
  }

  /**
   * @param {number} target
   * @param {boolean} animated
   */
  show(target, animated) {
    const { reel } = this;
    reel.seek(target);
    const { frame, position } = reel;
    this.title.textContent = frame.title;
    this.text.textContent = frame.text;
    this.total.textContent = String(frame.total);
    this.numbers.textContent = [frame.numbers, frame.list].filter(Boolean).join("\n");
    for (const control of this.backward) control.ariaDisabled = String(position === 0);
    for (const control of this.forward) control.ariaDisabled = String(position === reel.last);
    this.scrubber.show(position, `${frame.title}: ${frame.text}`);
    if (this.round.valueAsNumber !== frame.round) this.round.value = String(frame.round); // or the caret would jump, as the user types
    this.code.light(frame.line ?? 0);

    cancelAnimationFrame(this.motion);
    const arrival = animated ? reel.arrival() : undefined;
    this.stage.show(arrival?.(0));
    if (arrival) this.animate(arrival);
  }

  /** @param {(progress: number) => import("./board.js").Scene} scene */
  animate(scene) {
    const LONGEST = 540; // milliseconds, at the usual speed
    const [start, duration] = [performance.now(), LONGEST / Number(this.speed.value)];
    const draw = () => {
      const progress = Math.min(1, (performance.now() - start) / duration);
      this.stage.move(scene(progress));
      if (progress < 1) this.motion = requestAnimationFrame(draw);
    };
    this.motion = requestAnimationFrame(draw);
  }
}
