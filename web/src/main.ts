import { make } from "../../internal/render/page/dom.js";
import { checkView } from "./check/checker.ts";
import { Explorer } from "./explore/explorer.ts";
import { button } from "./parts.ts";
import { saveDraft } from "./stored.ts";
import { labels, locale } from "./words.ts";

const check = checkView();
const explorer = new Explorer();
const tabs = [button(labels.check, () => go(false), { id: "to-check" }), button(labels.explore, () => go(true), { id: "to-explore" })];

function show(exploring: boolean): void {
  [check.hidden, explorer.element.hidden] = [exploring, !exploring];
  [tabs[0].ariaCurrent, tabs[1].ariaCurrent] = [String(!exploring), String(exploring)];
  if (exploring) explorer.open(location.hash);
}

function go(exploring: boolean): void {
  if (exploring === check.hidden) return;
  history.pushState(null, "", location.pathname + location.search);
  show(exploring);
}

const other = locale === "ko" ? "en" : "ko";
function switchLanguage(): void {
  saveDraft({ locale: other });
  location.search = `?lang=${other}`;
}

document.documentElement.lang = locale;
document.title = `${labels.title} · ${labels.check}`;
document.body.append(
  make("header", {},
    make("h1", {}, make("span", { class: "logo" }, make("i"), make("i"), make("i"), make("i")), labels.title),
    make("nav", { "aria-label": labels.sections }, ...tabs),
    button(labels.otherLanguage, switchLanguage, { lang: other, id: "locale" })),
  make("main", {}, check, explorer.element),
  make("footer", {}, labels.footer, " ", make("a", { href: "NOTICES.txt" }, labels.licences)),
);
show(location.hash !== "");
addEventListener("hashchange", () => show(location.hash !== ""));
