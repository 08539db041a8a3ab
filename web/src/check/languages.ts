// The menus that say how to run the code: its language, and its function where the code does not tell.
import { fill, make } from "../../../internal/browser/page/dom.js";
import { ask } from "../engine.ts";
import { labels } from "../words.ts";

export type Language = (typeof BUILD.languages)[number];

export const languageOf = (id: string): Language | undefined => BUILD.languages.find((language) => language.id === id);

const detect = async (text: string): Promise<string> => text.trim() && ask("detect", { text });

export class LanguageMenu {
  private automatic = make("option", { value: "" }, labels.automatic);
  element = make("select", { id: "language", "aria-label": labels.language, autocomplete: "off" },
    this.automatic, ...BUILD.languages.map(({ id, name }) => make("option", { value: id }, name)));
  /** The code that the user had when they chose. */
  private chosenFor = "";

  /** It is "" for Automatic. */
  get chosen(): string {
    return this.element.value;
  }

  choose(id: string, code: string): void {
    [this.element.value, this.chosenFor] = [languageOf(id) ? id : "", code];
  }

  /** Says that the code is no longer that for which the language was chosen. */
  doubtTheChoice(): void {
    this.chosenFor = "";
  }

  /**
   * Returns the language to take some code for, or "" if there is no telling. A choice
   * overrules the look of the code for which it was made, but not that of other code.
   */
  async languageFor(code: string): Promise<string> {
    const { chosen, chosenFor } = this;
    const detected = await detect(code);
    const isOutdated = chosen && detected && detected !== chosen && detected !== (await detect(chosenFor));
    const isChosenAnew = this.chosen !== chosen || this.chosenFor !== chosenFor;
    if (isOutdated && !isChosenAnew) this.choose("", code);
    this.automatic.textContent = detected ? fill(labels.detected, languageOf(detected)?.name ?? "") : labels.automatic;
    return this.chosen || detected;
  }
}

export class FunctionMenu {
  private select = make("select", { id: "function" });
  element = make("label", { hidden: "" }, labels.function, this.select);

  get chosen(): string {
    return this.select.value;
  }

  /** With none, the menu is hidden. */
  offer(functions: string[], chosen: string): void {
    this.select.replaceChildren(make("option", { value: "" }, labels.choose), ...functions.map((name) => make("option", {}, name)));
    this.select.value = functions.includes(chosen) ? chosen : "";
    this.element.hidden = functions.length === 0;
  }
}
