// What the site is for, until the first check.
import { BoardView, blocksOf, type Cell } from "../../../internal/browser/page/board.js";
import { fill, make } from "../../../internal/browser/page/dom.js";
import { button } from "../parts.ts";
import { labels, locale } from "../words.ts";

/** Its buttons are for a narrow screen, where the editor is below it. */
export function pitch(tryExample: () => void, goToEditor: () => void): HTMLElement {
  const picture = new BoardView(labels, 40);
  const squares: Cell[] = [[1, 0], [2, 1], [1, 4]];
  const inSquare = (row: number, col: number) => squares.some(([r, c]) => row - r >= 0 && row - r < 2 && col - c >= 0 && col - c < 2);
  picture.show({ rows: 4, cols: 6, squares, blocks: blocksOf(["TTTANT", "RRFACC", "RRRFCC", "TRRRAA"], inSquare) });
  const runHere = new Intl.ListFormat(locale).format(BUILD.languages.filter(({ runsHere }) => runsHere).map(({ name }) => name));
  return make("div", { class: "stack pitch" },
    make("h2", {}, labels.pitch), make("p", {}, labels.pitchDetail), make("p", {}, labels.pitchUnfinished), picture.box,
    make("div", { class: "tools" }, button(labels.seeExample, tryExample, { class: "primary" }), button(labels.pasteMine, goToEditor)),
    make("p", {}, fill(labels.pitchRuns, runHere)));
}
