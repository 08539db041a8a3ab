import { BoardView } from "./board.js";
import { fill, make } from "./dom.js";
import { Reel } from "./film.js";
import { CodePane, legendOf, longestOf, steady } from "./panes.js";

/** @type {import("./film.js").Film} */
const NO_FILM = { rows: 1, cols: 1, contents: [], frames: [{ round: 0, title: "", text: "", total: 0, panels: [{}] }], answer: 0, beat: 0 };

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
    this.board = new BoardView(labels, 64);
    this.views = [this.board, new BoardView(labels, 64)];
    this.figures = this.views.map((view) => make("figure", {}, make("figcaption"), view.box));
    this.boards = make("div", { class: "boards" });
    this.title = make("strong", { id: "title" });
    this.text = make("span", { id: "text" });
    this.caption = steady(make("p", { id: "caption", role: "status", "aria-live": "polite" }, this.title, " ", this.text));
    this.total = make("strong", { id: "total" });
    this.whole = make("span");
    this.countName = make("small");
    this.numbers = make("p", { id: "numbers" });
    this.values = steady(this.numbers);
    this.code = new CodePane(labels);
    this.legend = make("ul", { class: "legend hint" });
    this.note = make("p", { class: "note", role: "status" });
    this.scrubber = make("input", { id: "scrubber", type: "range", min: 0, "aria-label": labels.position });
    this.backward = [button("backRound", "«"), button("back", "‹")];
    this.play = make("button", { id: "play", type: "button", class: "primary" }, labels.play);
    this.forward = [button("forward", "›"), button("forwardRound", "»")];
    this.round = make("input", { id: "round", type: "number", min: 0, autocomplete: "off" });
    this.speed = make("select", { id: "speed", autocomplete: "off" }, ...[0.5, 1, 2, 4, 16].map((value) => make("option", { value }, `${value}×`)));
    this.speed.value = "1";
    this.element = make("div", { class: "player" },
      make("div", { class: "heading" }, this.caption.element, make("p", { class: "count" }, make("span", {}, this.total, this.whole), this.countName)),
      this.boards,
      make("div", { class: "work" }, this.values.element, this.code.element),
      make("div", { class: "controls" },
        this.scrubber, ...this.backward, this.play, ...this.forward,
        make("span", { class: "fields" }, make("label", {}, labels.round, this.round), make("label", {}, labels.speed, this.speed)),
        this.note,
        make("p", { class: "hint" }, make("span", { class: "keys" }, labels.keys), this.board.readout),
        this.legend,
      ),
    );

    this.play.addEventListener("click", () => this.toggle());
    for (const control of [...this.backward, ...this.forward]) {
      control.addEventListener("click", (event) => {
        this.go(this.targets()[control.id]);
        if (event.detail > 0) this.play.focus({ preventScroll: true }); // after a mouse, Space means play
      });
    }
    this.scrubber.addEventListener("input", () => this.go(Number(this.scrubber.value)));
    this.round.addEventListener("input", () => this.round.value && this.go(this.reel.startOf(Math.floor(Number(this.round.value)))));
    this.round.addEventListener("blur", () => (this.round.value = String(this.reel.frame.round)));
    this.element.addEventListener("keydown", (event) => this.press(event));
    // After a click the arrows step. They scroll a board only if it was reached by Tab.
    this.boards.addEventListener("click", () => this.play.focus({ preventScroll: true }));
    this.board.canvas.addEventListener("click", (event) => this.goToLastWrite(this.board.cellAt(event)));
  }

  /**
   * @param {import("./film.js").Film} film
   * @param {string} [step] from a link; without one, it opens at the start or in the first wrong round
   */
  load(film, step) {
    const { frames, program } = film;
    const hasAnotherSize = film.rows !== this.reel.film.rows || film.cols !== this.reel.film.cols;
    const reel = (this.reel = new Reel(film));
    const lastRound = frames[reel.last].round;
    [this.scrubber.max, this.round.max] = [String(reel.last), String(lastRound)];
    for (const control of [this.play, this.scrubber, this.round, this.speed]) control.disabled = reel.last === 0;
    this.layOut(film);
    this.pause();
    const wrongRound = program?.wrongRound ?? 0;
    this.show(step === undefined ? reel.startOf(wrongRound) : reel.find(step), false);
    this.withFocus((view, cell) => (hasAnotherSize ? view.reveal(cell) : view.follow(cell)));
    const misread = step !== undefined && reel.step !== step;
    this.note.textContent = [misread && this.labels.badStep, film.note].filter(Boolean).join(" ");
  }

  /** @param {import("./film.js").Film} film */
  layOut({ frames, program, answer, rows, cols }) {
    const { labels } = this;
    this.element.classList.toggle("program", Boolean(program));
    this.element.classList.toggle("solution", Boolean(program?.code));
    this.boards.replaceChildren(...this.figures.slice(0, frames[0].panels.length));
    this.boards.classList.toggle("wide", cols > 10 && cols >= rows / 2);
    this.whole.textContent = ` / ${answer}`;
    this.countName.textContent = program?.code ? program.countName : labels.removed;
    /** @type {HTMLElement} */ (this.countName.parentElement).hidden = program?.countName === "";
    this.code.load(program?.code ?? []);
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
    const hasItsOwnArrows = [this.round, this.speed, ...this.views.map((view) => view.box)].some((element) => element === event.target);
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (event.key === " " && !(event.target instanceof HTMLButtonElement) && event.target !== this.speed) this.toggle();
    else if (event.key in targets && !hasItsOwnArrows) this.go(targets[event.key]);
    else return;
    event.preventDefault();
  }

  /** @param {import("./board.js").Cell | undefined} cell */
  goToLastWrite(cell) {
    const { program, cols } = this.reel.film;
    if (!cell || !program) return;
    const position = this.reel.lastWriteOf(cell[0] * cols + cell[1]);
    if (position > 0) this.go(position);
    else this.note.textContent = fill(this.labels.notWritten, ...cell);
    this.board.tell(cell);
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
    return this.reel.film.beat / Number(this.speed.value);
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
    const { position, last, film } = this.reel;
    this.pause();
    this.note.textContent = film.note ?? "";
    this.show(target, target === position + 1 && target <= last && !matchMedia("(prefers-reduced-motion: reduce)").matches);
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
    this.scrubber.value = String(position);
    this.scrubber.ariaValueText = `${frame.title}: ${frame.text}`;
    if (document.activeElement !== this.round) this.round.value = String(frame.round);
    frame.panels.forEach(({ title = "" }, i) => (/** @type {HTMLElement} */ (this.figures[i].firstChild).textContent = title));
    this.code.light(frame.line ?? 0);

    cancelAnimationFrame(this.motion);
    const arrival = animated && reel.arrival();
    if (arrival) this.animate(arrival);
    else this.board.show(reel.scene(0));
    // The second board seldom changes, and a large one takes a while to draw.
    if (frame.panels.length > 1) this.views[1].showIfChanged(reel.scene(1));
    // A program works at one place, but the rule everywhere at once.
    if (reel.film.program) this.withFocus((view, cell) => view.follow(cell));
  }

  /** @param {(view: BoardView, cell: import("./board.js").Cell) => void} act on each board, with the cell that matters most in the frame */
  withFocus(act) {
    const { frame } = this.reel;
    const [focus] = [frame.written, frame.read, frame.wrong, frame.squares].flatMap((cells) => cells?.slice(0, 1) ?? []);
    if (focus !== undefined) for (const view of this.views.slice(0, frame.panels.length)) act(view, this.reel.placeOf(focus));
  }

  /** @param {(progress: number) => import("./board.js").Scene} scene */
  animate(scene) {
    const LONGEST = 540; // milliseconds, at the usual speed
    const [start, duration] = [performance.now(), LONGEST / Number(this.speed.value)];
    const draw = () => {
      const progress = Math.min(1, (performance.now() - start) / duration);
      this.board.show(scene(progress));
      if (progress < 1) this.motion = requestAnimationFrame(draw);
    };
    draw();
  }
}
