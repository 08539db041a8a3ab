import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import grammars from "grammars";
import { labels } from "../words.ts";

const colors = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--keyword)" },
  { tag: [tags.string, tags.character], color: "var(--string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--number)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName)), tags.typeName], color: "var(--name)" },
  { tag: tags.comment, color: "var(--soft)" },
]);

/** A stretch of a line, counted back from the line's end: in a post, a line may have a margin before it. */
export type Underline = { line: number; fromEnd: number; length: number };

const light = StateEffect.define<{ lines: number[]; underlines: Underline[] }>();

/** The lines that are lit. They move with the text as it is edited. */
const lit = StateField.define({
  create: () => Decoration.none,
  update(lines, change) {
    const { doc } = change.state;
    const wanted = change.effects.find((effect) => effect.is(light))?.value;
    if (!wanted) return lines.map(change.changes);
    const whole = (wanted.lines as number[]).filter((line) => line <= doc.lines).map((line) => Decoration.line({ class: "lit" }).range(doc.line(line).from));
    const tokens = (wanted.underlines as Underline[]).map(({ line, fromEnd, length }) => {
      const from = doc.line(line).to - fromEnd;
      return Decoration.mark({ class: "token" }).range(from, from + length);
    });
    return Decoration.set([...whole, ...tokens], true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

export class Editor {
  private view: EditorView;
  private grammar = new Compartment();
  private language = "";

  constructor(parent: HTMLElement, text: string, changed: () => void, submit: () => void) {
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        keymap.of([{ key: "Mod-Enter", run: () => (submit(), true) }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        lineNumbers(), history(), bracketMatching(), indentOnInput(), indentUnit.of("    "), syntaxHighlighting(colors),
        placeholder(labels.placeholder), lit, this.grammar.of([]),
        EditorView.contentAttributes.of({ "aria-label": labels.yourCode, tabindex: "0" }),
        EditorView.updateListener.of((update) => update.docChanged && changed()),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  set text(insert: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert }, effects: light.of({ lines: [], underlines: [] }) });
  }

  /** Replaces only the stretch that differs, so that the view stays where it is. It is one step to undo. */
  change(text: string): void {
    const old = this.text;
    let [from, kept] = [0, 0];
    while (from < old.length && old[from] === text[from]) from++;
    while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    this.view.dispatch({ changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) }, annotations: isolateHistory.of("full") });
  }

  highlight(language: string): void {
    if (language !== this.language) this.view.dispatch({ effects: this.grammar.reconfigure(grammars[language]?.() ?? []) });
    this.language = language;
  }

  /** Lights lines, and brings the first into view within the editor. */
  light(lines: number[], underlines: Underline[] = []): void {
    this.view.dispatch({ effects: light.of({ lines, underlines }) });
    if (lines.length > 0) this.view.scrollDOM.scrollTop = this.view.lineBlockAt(this.start(lines[0])).top - this.view.scrollDOM.clientHeight / 2;
  }

  goTo(line: number): void {
    this.view.dispatch({ selection: { anchor: this.start(line) }, effects: EditorView.scrollIntoView(this.start(line), { y: "center" }) });
    this.view.focus();
  }

  private start(line: number): number {
    return this.view.state.doc.line(Math.min(line, this.view.state.doc.lines)).from;
  }
}
