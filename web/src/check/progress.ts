// How far a check has got.
import { fill, make } from "../../../internal/browser/page/dom.js";
import type { News } from "../core.ts";
import { button } from "../parts.ts";
import { labels } from "../words.ts";
import { languageOf } from "./languages.ts";

const BOARDS_OF_A_CHECK = 1000;

export class Progress {
  element: HTMLElement;
  private status = make("p", { id: "status", role: "status" });
  private bar = make("progress", { "aria-labelledby": "status" });

  constructor(stop: () => void) {
    this.element = make("div", { class: "progress", hidden: "" }, this.status, this.bar, button(labels.stop, stop, { id: "stop" }));
  }

  /** Without a share, the bar only shows that something goes on. */
  say(text: string, share?: number): void {
    this.status.textContent = text;
    if (share === undefined) this.bar.removeAttribute("value");
    else this.bar.value = share;
  }

  hear({ download, boards, faulty }: News): void {
    if (download) {
      const { part, done, size } = download;
      const [name, megabytes] = [languageOf(part)?.name ?? "f4b", (bytes: number) => (bytes / 1e6).toFixed(1)];
      if (done < size) this.say(fill(labels.downloading, name, megabytes(done), megabytes(size)), done / size);
      else this.say(fill(labels.downloaded, name, megabytes(size)));
    } else if (faulty) {
      this.say(labels.shrinking);
    } else if (boards) {
      this.say(fill(labels.checking, boards), boards / BOARDS_OF_A_CHECK);
    }
  }
}
