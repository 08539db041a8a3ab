import { fill, make } from "../../internal/browser/page/dom.js";
import { Checker } from "./check/checker.ts";
import { Explorer } from "./explore/explorer.ts";
import { missingFeatures } from "./features.ts";
import { button } from "./parts.ts";
import { saveLocale } from "./drafts.ts";
import { labels, locale } from "./words.ts";

/** Fills the page with its two screens, and returns the menu that chooses one. */
function screens(main: HTMLElement, checker: Checker): HTMLElement {
  const explorer = new Explorer();
  const tabs = [button(labels.check, () => go(false), { id: "to-check" }), button(labels.explore, () => go(true), { id: "to-explore" })];

  function show(exploring: boolean, fragment = location.hash): void {
    [checker.element.hidden, explorer.element.hidden] = [exploring, !exploring];
    [tabs[0].ariaCurrent, tabs[1].ariaCurrent] = [String(!exploring), String(exploring)];
    document.title = `${exploring ? labels.explore : labels.check} · ${labels.title}`;
    if (exploring) explorer.open(fragment);
  }

  function go(exploring: boolean): void {
    if (exploring === checker.element.hidden) return;
    try {
      history.pushState(null, "", location.pathname + location.search);
    } catch {
      // Older WebKit allows only so many changes of the address. The screen changes all the same.
    }
    show(exploring, "");
  }

  main.append(checker.element, explorer.element);
  show(location.hash !== "");
  checker.takeOver();
  addEventListener("hashchange", () => show(location.hash !== ""));
  return make("nav", { "aria-label": labels.sections }, ...tabs);
}

const missing = missingFeatures();
const checker = missing.length === 0 ? new Checker() : undefined;

const other = locale === "ko" ? "en" : "ko";
async function switchLanguage(): Promise<void> {
  await checker?.handOver(other);
  saveLocale(other);
  location.search = `?lang=${other}`;
}

const title = make("h1", {}, make("span", { class: "logo" }, make("i"), make("i"), make("i"), make("i")), labels.title);
const main = make("main");
document.documentElement.lang = locale;
document.body.append(
  make("header", {}, title, button(labels.otherLanguage, switchLanguage, { lang: other, id: "locale" })),
  main,
  make("footer", {}, labels.footer, " ", make("a", { href: "NOTICES.txt" }, labels.licences)),
);

if (checker) title.after(screens(main, checker));
else main.append(make("p", { class: "fault", role: "alert" }, fill(labels.lacks, missing.join(", "))));
