// The button that puts a fix into the editor, and takes it out again.
import { make } from "../../../internal/browser/page/dom.js";
import type { Editor } from "./editor.ts";
import { toggleButton } from "../parts.ts";
import { labels } from "../words.ts";

/** It never replaces what the user has typed since the check. Its label follows the text, as the report does. */
export function applyButton(editor: Editor, checked: string, fixed: string): HTMLElement {
  const note = make("span", { role: "status" });
  const toggle = toggleButton(labels.apply, () => {
    const text = editor.text;
    const isKnown = text === checked || text === fixed;
    note.textContent = isKnown ? "" : labels.editedSince;
    if (isKnown) editor.change(text === checked ? fixed : checked);
  }, { id: "apply" });
  return make("p", { class: "tools" }, toggle, note);
}
