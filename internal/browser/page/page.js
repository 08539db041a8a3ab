import { fragmentWriter, make } from "./dom.js";
import { Player } from "./player.js";
import { listing, reportOf } from "./report.js";

/** @type {{labels: import("./dom.js").Labels, player?: import("./film.js").Film, report?: import("./report.js").View}} */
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
  const code = listing(data.labels, data.report);
  const showLine = (/** @type {number} */ line) => code.querySelectorAll("[data-line]")[line - 1].scrollIntoView({ block: "center" });
  main.append(make("div", { class: "columns" }, reportOf(data.labels, data.report, showLine), data.report.code && code));
  code.scrollTop = (code.querySelector("mark")?.offsetTop ?? 0) - code.clientHeight / 2;
}
