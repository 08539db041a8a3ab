// The buttons that save a cascade as a file.
import { fill, make } from "../../../internal/browser/page/dom.js";
import type { Drawn } from "../core.ts";
import { draw, type Picture } from "../engine.ts";
import { button, failure } from "../parts.ts";
import { labels } from "../words.ts";

const FILES = { PNG: "cascade.png", SVG: "cascade.svg", GIF: "cascade.gif", [labels.post]: "post.md" };
/** Safari may ask the user first, and fetches the file only then. */
const KEPT_MILLISECONDS = 600_000;

/** The browser within an app may ignore a download, and no page is told. So this claims none, and offers another way. */
function readyToSave({ name, note, picture }: Drawn): HTMLElement[] {
  const said = [fill(labels.ready, name), picture ? labels.holdThePicture : labels.useAnotherBrowser, note].join(" ");
  const shown = picture ? [make("img", { src: picture, alt: name, decoding: "async" })] : [];
  return [make("p", { class: note ? "note" : "hint" }, said), ...shown];
}

export class Saver {
  buttons = Object.entries(FILES).map(([label, name]) => button(label, () => this.save(name), { "aria-label": `${labels.save}: ${label}` }));
  status = make("div", { id: "saving", role: "status" });
  private drawing?: AbortController;
  private subject: () => Omit<Picture, "name">;

  constructor(subject: Saver["subject"]) {
    this.subject = subject;
  }

  /** What was said of the last file is not true of another board. */
  forget(): void {
    if (!this.drawing) this.status.replaceChildren();
  }

  /** One file is drawn at a time, of the board as it was at the press. */
  private async save(name: string): Promise<void> {
    if (this.drawing) return;
    const drawing = new AbortController();
    this.setDrawing(drawing);
    const ticker = this.showProgress(name, () => drawing.abort());
    try {
      const file = await draw({ ...this.subject(), name }, drawing.signal);
      const href = URL.createObjectURL(file.content);
      make("a", { href, download: file.name }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEPT_MILLISECONDS);
      this.status.replaceChildren(...readyToSave(file));
    } catch (error) {
      this.status.replaceChildren(drawing.signal.aborted ? labels.stopped : failure(error as Error, () => this.save(name)));
    }
    clearInterval(ticker);
    this.setDrawing(undefined);
  }

  private setDrawing(drawing: AbortController | undefined): void {
    this.drawing = drawing;
    for (const element of this.buttons) element.ariaDisabled = String(drawing !== undefined);
  }

  /** Returns the timer that counts the seconds. */
  private showProgress(name: string, stop: () => void): number {
    const text = make("p", { id: "drawing", "aria-live": "off" });
    let seconds = 0;
    const tick = () => (text.textContent = fill(labels.drawing, name, seconds++));
    tick();
    this.status.replaceChildren(make("div", { class: "progress" }, text, make("progress", { "aria-labelledby": text.id }), button(labels.stop, stop)));
    this.status.scrollIntoView({ block: "nearest" });
    return window.setInterval(tick, 1000);
  }
}
