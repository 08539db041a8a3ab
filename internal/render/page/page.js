"use strict";

/**
 * What changes on the way to a frame. Frame 0 is the start, and each round has
 * two more: marked, then fallen.
 * @typedef {{title: string, text: string, total: number, marked?: number[], moves?: [number, number][]}} Frame
 */

(() => {
  /** @param {string} id */
  const element = (id) => /** @type {HTMLElement} */ (document.getElementById(id));
  /** @type {{start: string[], frames: Frame[]}} */
  const { start, frames } = JSON.parse(element("data").textContent ?? "");
  const board = element("board");
  const play = element("play");
  const scrubber = /** @type {HTMLInputElement} */ (element("scrubber"));
  const speed = /** @type {HTMLSelectElement} */ (element("speed"));
  const last = frames.length - 1;
  let position = 0;
  let timer = 0;

  const blocks = start.flatMap((text, row) =>
    [...text].flatMap((kind, col) => {
      if (kind === ".") return [];
      const node = board.appendChild(document.createElement("div"));
      node.textContent = kind;
      node.style.setProperty("--col", String(col));
      return [{ node, kind, startRow: row, shown: "" }];
    }),
  );

  /** Replays the frames up to the position, and touches only the blocks that differ. */
  function drawBlocks() {
    const rows = blocks.map((block) => block.startRow);
    const states = blocks.map(() => "");
    frames.slice(0, position + 1).forEach((frame, i) => {
      for (const block of frame.marked ?? []) states[block] = i === position ? "marked" : "gone";
      for (const [block, row] of frame.moves ?? []) rows[block] = row;
    });
    blocks.forEach((block, i) => {
      if (block.shown === rows[i] + states[i]) return;
      block.shown = rows[i] + states[i];
      block.node.className = `block ${block.kind} ${states[i]}`;
      block.node.style.setProperty("--row", String(rows[i]));
    });
  }

  /** @param {number} target */
  function show(target) {
    target = Math.max(0, Math.min(last, target));
    board.classList.toggle("animated", Math.abs(target - position) === 1);
    position = target;
    drawBlocks();
    const { title, text, total } = frames[position];
    element("title").textContent = title;
    element("text").textContent = text;
    element("total").textContent = String(total);
    element("back").setAttribute("aria-disabled", String(position === 0));
    element("forward").setAttribute("aria-disabled", String(position === last));
    scrubber.value = String(position);
    scrubber.setAttribute("aria-valuetext", `${title}: ${text}`);
  }

  function writeFragment() {
    try {
      history.replaceState(null, "", `#round=${Math.ceil(position / 2)}${position % 2 ? "-marked" : ""}`);
    } catch {
      // Safari limits how often this is allowed. The next call catches up.
    }
  }

  function readFragment() {
    const match = /^#round=(\d+)(-marked)?$/.exec(location.hash);
    pause();
    show(match ? 2 * Number(match[1]) - (match[2] ? 1 : 0) : 0);
  }

  function pause() {
    clearTimeout(timer);
    timer = 0;
    play.textContent = play.dataset.play ?? "";
  }

  /** @param {number} target */
  function go(target) {
    pause();
    show(target);
    writeFragment();
  }

  const beat = () => 900 / Number(speed.value);

  function advance() {
    go(position === last ? 0 : position + 1);
    if (position === last) return;
    timer = window.setTimeout(advance, beat());
    play.textContent = play.dataset.pause ?? "";
  }

  const toggle = () => (timer ? pause() : advance());

  /** @type {Record<string, () => void>} */
  const keys = {
    " ": toggle,
    ArrowLeft: () => go(position - 1),
    ArrowRight: () => go(position + 1),
    Home: () => go(0),
    End: () => go(last),
  };

  document.addEventListener("keydown", (event) => {
    const modified = event.altKey || event.ctrlKey || event.metaKey;
    const pressesButton = event.key === " " && event.target instanceof HTMLButtonElement;
    if (!keys[event.key] || modified || pressesButton || event.target === speed) return;
    event.preventDefault();
    keys[event.key]();
  });
  play.addEventListener("click", toggle);
  element("back").addEventListener("click", keys.ArrowLeft);
  element("forward").addEventListener("click", keys.ArrowRight);
  scrubber.addEventListener("input", () => go(Number(scrubber.value)));
  speed.addEventListener("change", () => board.style.setProperty("--beat", `${beat()}ms`));
  window.addEventListener("hashchange", readFragment);

  scrubber.max = String(last);
  readFragment();
  board.classList.remove("animated");
})();
