import { fragmentWriter, make } from "./dom.js";
import { showGroup } from "./group.js";
import { Player } from "./player.js";
import { besideItsCode } from "./report.js";

/**
 * @typedef {object} Data it has one of a player, a report and a group
 * @property {import("./dom.js").Labels} labels
 * @property {import("./film.js").Film} [player]
 * @property {import("./report.js").View} [report]
 * @property {import("./group.js").Group} [group]
 */

/** @type {Data} */
const data = JSON.parse(document.getElementById("data")?.textContent ?? "");
const main = /** @type {HTMLElement} */ (document.querySelector("main"));
main.append(make("h1", {}, data.labels.title, data.player?.program && make("span", {}, ` · ${data.player.program.title}`)));

if (data.player) {
  const film = data.player;
  const writeFragment = fragmentWriter();
  /** @type {Player} */
  const player = new Player(data.labels, () => writeFragment(`#round=${player.reel.step}`));
  const readFragment = () => player.load(film, location.hash.replace(/^#round=/, "") || undefined);
  main.append(player.element);
  readFragment();
  addEventListener("hashchange", readFragment);
  addEventListener("keydown", (event) => player.press(event));
} else if (data.report) {
  besideItsCode(data.labels, data.report, main);
} else if (data.group) {
  showGroup(data.labels, data.group, main);
}
