// What to do with a solution that a browser cannot check.
import { copyButton, fieldButtons, fill, make } from "../../../internal/browser/page/dom.js";
import { ask } from "../engine.ts";
import { labels } from "../words.ts";
import type { Language } from "./languages.ts";

/** Where to get the command, and how to run it. */
export function commandSection({ name, extension }: Language): HTMLElement {
  return make("section", { class: "command" },
    make("h3", {}, labels.onAComputer),
    make("p", {}, labels.getCommand),
    make("p", { class: "downloads" }, ...BUILD.commands.map(({ system, url }) => make("a", { href: url, download: "" }, system))),
    make("p", {}, extension ? fill(labels.useCommand, `Solution${extension}`) : fill(labels.useExec, name)),
    make("pre", { tabindex: 0 }, extension ? `./f4b check Solution${extension}` : './f4b check --exec "…"'),
    make("p", { class: "hint" }, labels.unsigned),
  );
}

/** The report for a language that does not run here. */
export async function elsewhere(language: Language): Promise<HTMLElement> {
  const cases = await ask("tricky", {});
  const rowOf = (fields: string[]) => make("li", {}, make("code", {}, fields.join(", ")), make("span", { class: "copies" }, ...fieldButtons(labels, fields)));
  return make("div", { class: "report", "data-verdict": "error" },
    make("h2", { class: "verdict" }, fill(labels.notHere, language.name)),
    commandSection(language),
    make("section", {},
      make("h3", {}, labels.onTheJudge),
      make("p", {}, labels.useTricky),
      make("p", {}, copyButton(labels, labels.copyAll, cases.map((fields) => fields.join(", ")).join("\n"))),
      make("ul", { class: "tricky" }, ...cases.map(rowOf))),
  );
}
