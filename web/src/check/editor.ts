import { defaultKeymap, history, historyKeymap, indentWithTab, isolateHistory } from "@codemirror/commands";
import { HighlightStyle, bracketMatching, indentOnInput, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { ChangeSet, Compartment, StateEffect, StateField, type ChangeSpec } from "@codemirror/state";
import { Decoration, EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import grammars from "grammars";
import { labels } from "../words.ts";
import { wrapping } from "./wrapping.ts";

const colors = HighlightStyle.define([
  { tag: [tags.keyword, tags.processingInstruction], color: "var(--keyword)" },
  { tag: [tags.string, tags.character], color: "var(--string)" },
  { tag: [tags.number, tags.bool, tags.null], color: "var(--number)" },
  { tag: [tags.function(tags.variableName), tags.function(tags.definition(tags.variableName)), tags.typeName], color: "var(--name)" },
  { tag: tags.comment, color: "var(--soft)" },
]);

/** A stretch of a line, counted back from the line's end: in a post, a line may have a margin before it. */
export type Underline = { line: number; fromEnd: number; length: number };

const light = StateEffect.define<{ lines: number[]; underlines: Underline[]; beforeGaps: number[] }>();

/** The lines that are lit. Whoever lit them does so again after an edit. */
const lit = StateField.define({
  create: () => Decoration.none,
  update(lines, change) {
    const { doc } = change.state;
    const wanted = change.effects.find((effect) => effect.is(light))?.value;
    if (!wanted) return change.docChanged ? Decoration.none : lines;
    const styled = (lines: number[], style: string) => lines.filter((line) => line <= doc.lines).map((line) => Decoration.line({ class: style }).range(doc.line(line).from));
    const whole = [...styled(wanted.lines, "lit"), ...styled(wanted.beforeGaps, "before-gap")];
    const tokens = (wanted.underlines as Underline[]).map(({ line, fromEnd, length }) => {
      const from = doc.line(line).to - fromEnd;
      return Decoration.mark({ class: "token" }).range(from, from + length);
    });
    return Decoration.set([...whole, ...tokens], true);
  },
  provide: (field) => EditorView.decorations.from(field),
});

/** The text as it once was. lineNow says where one of its lines is now, or undefined if that is gone. */
export type Snapshot = { text: string; lineNow(line: number): number | undefined };

/** Tells an edit from other code, which takes the place of most of the text, or is most of the new one. */
function isAnEdit({ changes, startState, state }: ViewUpdate): boolean {
  const KEYSTROKE = 8; // characters at most, as of a new line with its indent
  let kept = 0;
  changes.iterGaps((_before, _after, length) => (kept += length));
  const longer = Math.max(startState.doc.length, state.doc.length);
  return kept >= longer / 2 || (kept > 0 && longer - kept <= KEYSTROKE);
}

/** Returns the one stretch in which two texts differ. */
function differenceOf(old: string, text: string): ChangeSpec {
  let [from, kept] = [0, 0];
  while (from < old.length && old[from] === text[from]) from++;
  while (kept < Math.min(old.length, text.length) - from && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  return { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
}

export class Editor {
  private view: EditorView;
  private sinceSnapshot?: ChangeSet;
  private grammar = new Compartment();
  private language = "";

  /** Changed is given the text before the change, or "" if the new one is other code altogether. */
  constructor(parent: HTMLElement, text: string, changed: (basedOn: string) => void, submit: () => void) {
    this.view = new EditorView({
      parent,
      doc: text,
      extensions: [
        keymap.of([{ key: "Mod-Enter", run: () => (submit(), true) }, ...defaultKeymap, ...historyKeymap, indentWithTab]),
        lineNumbers(), wrapping, history(), bracketMatching(), indentOnInput(), indentUnit.of("    "), syntaxHighlighting(colors),
        placeholder(labels.placeholder), lit, this.grammar.of([]),
        EditorView.contentAttributes.of({ "aria-label": labels.yourCode, tabindex: "0" }),
        EditorView.updateListener.of((update) => {
          if (!update.docChanged) return;
          this.sinceSnapshot = this.sinceSnapshot?.compose(update.changes);
          changed(isAnEdit(update) ? update.startState.doc.toString() : "");
        }),
      ],
    });
  }

  get text(): string {
    return this.view.state.doc.toString();
  }

  set text(insert: string) {
    this.view.dispatch({ changes: { from: 0, to: this.view.state.doc.length, insert } });
  }

  /** Only the latest snapshot follows the edits. Its text may be one that the editor had before the page was loaded. */
  snapshot(text: string): Snapshot {
    const then = this.view.state.toText(text);
    this.sinceSnapshot = ChangeSet.of(differenceOf(text, this.text), then.length);
    const lineNow = (line: number) => {
      const [now, changes] = [this.view.state.doc, this.sinceSnapshot as ChangeSet];
      const { to, text: code, number } = then.line(Math.min(line, then.lines)); // an error may be at the end of the file
      if (now.eq(then)) return number;
      const [start, end] = [changes.mapPos(to - code.trimStart().length, 1), changes.mapPos(to, -1)];
      if (start < end) return now.lineAt(start).number;
      // A fix that puts a loop around some lines replaces them all, though each is still there.
      const replacement = now.sliceString(end, changes.mapPos(to, 1));
      const within = replacement.split("\n").findIndex((other) => other.trim() === code.trim());
      return replacement && within >= 0 ? now.lineAt(end).number + within : undefined;
    };
    return { text, lineNow };
  }

  /** Replaces only the stretch that differs, so that the view stays where it is. It is one step to undo. */
  change(text: string): void {
    this.view.dispatch({ changes: differenceOf(this.text, text), annotations: isolateHistory.of("full") });
  }

  highlight(language: string): void {
    if (language !== this.language) this.view.dispatch({ effects: this.grammar.reconfigure(grammars[language]?.() ?? []) });
    this.language = language;
  }

  light(lines: number[], underlines: Underline[] = [], beforeGaps: number[] = []): void {
    this.view.dispatch({ effects: light.of({ lines, underlines, beforeGaps }) });
  }

  /** Brings a line into view within the editor, and leaves the page where it is. */
  reveal(line: number): void {
    const { view } = this;
    const centre = () => view.lineBlockAt(this.start(line)).top - view.scrollDOM.clientHeight / 3;
    view.scrollDOM.scrollTop = centre();
    view.requestMeasure({ read: centre, write: (top) => (view.scrollDOM.scrollTop = top) }); // the heights of lines that wrap were guesses
  }

  /** Without a mouse it does not take the focus, since a keyboard would come up and cover the line. */
  goTo(line: number): void {
    this.view.dispatch({ selection: { anchor: this.start(line) } });
    this.view.dom.scrollIntoView({ block: "nearest" });
    this.reveal(line);
    if (!matchMedia("(hover: none)").matches) this.focus();
  }

  focus(): void {
    this.view.focus();
  }

  private start(line: number): number {
    return this.view.state.doc.line(Math.min(line, this.view.state.doc.lines)).from;
  }
}
