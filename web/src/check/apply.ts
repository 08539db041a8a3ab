// The button that puts a fix into the editor, and takes it out again.
import { make } from "../../../internal/browser/page/dom.js";
import type { CodeBox } from "./code.ts";
import { toggleButton } from "../parts.ts";
import { labels } from "../words.ts";

/** It never replaces what the user has typed since the check. Its label follows the text, as the report does. */
export function applyButton(code: CodeBox, checked: string, fixed: string): HTMLElement {
  const note = make("span", { role: "status" });
  const toggle = toggleButton(labels.apply, () => {
    const { text } = code.editor;
    note.textContent = text === checked || text === fixed ? "" : labels.editedSince;
    if (text === checked) code.applyFix(fixed);
    else if (text === fixed) code.editor.change(checked);
  }, { id: "apply" });
  return make("p", { class: "tools" }, toggle, note);
}
