import { BoardView, blocksOf } from "./board.js";
import { make } from "./dom.js";

/**
 * What changes on the way to a frame. Frame 0 is the start, and each round has two
 * more: marked, then fallen. Blocks go by their number in reading order at the start.
 * @typedef {{title: string, text: string, total: number, marked?: number[], squares?: import("./board.js").Cell[], moves?: [number, number][]}} Frame
 * @typedef {{start: string[], frames: Frame[], note?: string}} Cascade
 */

/** @param {number} position */
export function stepName(position) {
  return `${Math.ceil(position / 2)}${position % 2 ? "-marked" : ""}`;
}

export class Player {
  /**
   * @param {import("./dom.js").Labels} labels
   * @param {(position: number) => void} moved is told when the user has
   */
  constructor(labels, moved = () => {}) {
    this.labels = labels;
    this.moved = moved;
    /** @type {Cascade} */
    this.cascade = { start: ["."], frames: [] };
    this.position = this.timer = this.motion = 0;

    const button = (/** @type {string} */ id, /** @type {string} */ sign) => make("button", { id, type: "button", "aria-label": labels[id], title: labels[id] }, sign);
    this.board = new BoardView(labels, 64);
    this.title = make("strong", { id: "title" });
    this.text = make("span", { id: "text" });
    this.caption = make("p", { id: "caption", role: "status", "aria-live": "polite" }, this.title, " ", this.text);
    this.total = make("strong", { id: "total" });
    this.whole = make("span");
    this.note = make("p", { class: "note", role: "status" });
    this.scrubber = make("input", { id: "scrubber", type: "range", min: 0, "aria-label": labels.position });
    this.back = button("back", "‹");
    this.play = make("button", { id: "play", type: "button", class: "primary" }, labels.play);
    this.forward = button("forward", "›");
    this.round = make("input", { id: "round", type: "number", min: 0, autocomplete: "off" });
    this.speed = make("select", { id: "speed", autocomplete: "off" }, ...[0.5, 1, 2, 4, 16].map((value) => make("option", { value }, `${value}×`)));
    this.speed.value = "1";
    this.element = make("div", { class: "player" },
      make("div", { class: "heading" }, this.caption, make("p", { class: "count" }, make("span", {}, this.total, this.whole), make("small", {}, labels.removed))),
      this.board.box,
      make("div", { class: "controls" },
        this.note, this.scrubber, this.back, this.play, this.forward,
        make("span", { class: "fields" }, make("label", {}, labels.round, this.round), make("label", {}, labels.speed, this.speed)),
        make("p", { class: "hint" }, make("span", { class: "keys" }, labels.keys), this.board.readout),
      ),
    );

    this.play.addEventListener("click", () => this.toggle());
    for (const [control, step] of /** @type {const} */ ([[this.back, -1], [this.forward, 1]])) {
      control.addEventListener("click", (event) => {
        this.go(this.position + step);
        if (event.detail > 0) this.play.focus({ preventScroll: true }); // after a mouse, Space means play
      });
    }
    this.scrubber.addEventListener("input", () => this.go(Number(this.scrubber.value)));
    this.round.addEventListener("input", () => this.round.value && this.go(2 * Math.floor(Number(this.round.value)) - 1));
    this.round.addEventListener("blur", () => (this.round.value = String(Math.ceil(this.position / 2))));
    this.element.addEventListener("keydown", (event) => this.press(event));
  }

  get last() {
    return this.cascade.frames.length - 1;
  }

  /**
   * @param {Cascade} cascade
   * @param {string} [step] from a link, as stepName words it
   */
  load(cascade, step) {
    this.cascade = cascade;
    this.scrubber.max = String(this.last);
    this.round.max = String(this.last / 2);
    for (const control of [this.play, this.scrubber, this.round, this.speed]) control.disabled = this.last === 0;
    this.whole.textContent = ` / ${cascade.frames[this.last].total}`;
    const match = /^(\d+)(-marked$)?/.exec(step ?? "0");
    this.pause();
    this.show(match ? 2 * Number(match[1]) - (match[2] ? 1 : 0) : 0, false);
    const misread = step !== undefined && stepName(this.position) !== step;
    this.note.textContent = [misread && this.labels.badStep, cascade.note].filter(Boolean).join(" ");
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    /** @type {Record<string, number>} */
    const targets = { ArrowLeft: this.position - 1, ArrowRight: this.position + 1, Home: 0, End: this.last };
    const typing = event.target === this.round || event.target === this.speed || event.target === this.board.box;
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (event.key === " " && !(event.target instanceof HTMLButtonElement) && event.target !== this.speed) this.toggle();
    else if (event.key in targets && !typing) this.go(targets[event.key]);
    else return;
    event.preventDefault();
  }

  pause() {
    clearTimeout(this.timer);
    this.timer = 0;
    this.play.textContent = this.labels.play;
  }

  toggle() {
    if (this.timer) this.pause();
    else if (this.last > 0) this.advance();
  }

  get beat() {
    return 900 / Number(this.speed.value);
  }

  advance() {
    this.go(this.position === this.last ? 0 : this.position + 1);
    if (this.position === this.last) return;
    this.timer = window.setTimeout(() => this.advance(), this.beat);
    this.play.textContent = this.labels.pause;
  }

  /** @param {number} target */
  go(target) {
    this.pause();
    this.note.textContent = this.cascade.note ?? "";
    this.show(target, target === this.position + 1 && !matchMedia("(prefers-reduced-motion: reduce)").matches);
    this.moved(this.position);
  }

  /**
   * @param {number} target
   * @param {boolean} animated
   */
  show(target, animated) {
    this.position = Math.max(0, Math.min(this.last, target));
    const frame = this.cascade.frames[this.position];
    this.title.textContent = frame.title;
    this.text.textContent = frame.text;
    this.total.textContent = String(frame.total);
    this.back.ariaDisabled = String(this.position === 0);
    this.forward.ariaDisabled = String(this.position === this.last);
    this.scrubber.value = String(this.position);
    this.scrubber.ariaValueText = `${frame.title}: ${frame.text}`;
    if (document.activeElement !== this.round) this.round.value = String(Math.ceil(this.position / 2));

    cancelAnimationFrame(this.motion);
    const scene = this.scenes();
    const [start, duration] = [performance.now(), animated && target === this.position && target % 2 === 0 ? this.beat * 0.6 : 0];
    const draw = () => {
      const progress = duration ? Math.min(1, (performance.now() - start) / duration) : 1;
      this.board.show(scene(progress));
      if (progress < 1) this.motion = requestAnimationFrame(draw);
    };
    draw();
    if (frame.squares) this.board.reveal(frame.squares[0]);
  }

  /**
   * Replays the frames before this one, and returns the board at any point on the way to it.
   * @returns {(progress: number) => import("./board.js").Scene}
   */
  scenes() {
    const { start, frames } = this.cascade;
    const blocks = blocksOf(start);
    const gone = new Uint8Array(blocks.length);
    const frame = frames[this.position];
    const lit = new Set(frame.marked ?? frames[this.position - 1]?.marked);
    for (const earlier of frames.slice(0, this.position)) {
      for (const block of earlier.marked ?? []) gone[block] = 1;
      for (const [block, row] of earlier.moves ?? []) blocks[block].row = row;
    }
    const moves = new Map(frame.moves);
    return (progress) => {
      const [scale, fallen] = [1 - progress / 0.4, Math.max(0, (progress - 0.35) / 0.65) ** 2];
      const shown = blocks.flatMap((block, i) => {
        if (lit.has(i) && (frame.marked || scale > 0)) return [{ ...block, lit: true, scale: frame.marked ? undefined : scale }];
        return gone[i] ? [] : [{ ...block, row: block.row + ((moves.get(i) ?? block.row) - block.row) * (progress === 1 ? 1 : fallen) }];
      });
      return { rows: start.length, cols: start[0].length, blocks: shown, squares: frame.squares };
    };
  }
}
