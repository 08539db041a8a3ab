// Long lines wrap, so that a phone shows all of each. The rest of a line hangs below its start: at the
// left edge it would look like a statement of an outer block, which in Python means something else.
import { countColumn, type Extension, type Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const HANG = 4;
/** In columns. More would leave a phone no room for the code. */
const MOST_HANG = 28;

const indentMark = Decoration.mark({ class: "indent-of-line" });

/** site.css turns the columns into a width, and narrows them on a phone. */
const hanging = EditorView.decorations.compute(["doc"], ({ doc, tabSize }) => {
  const ranges: Range<Decoration>[] = [];
  for (let number = 1; number <= doc.lines; number++) {
    const { from, text } = doc.line(number);
    const indent = text.length - text.trimStart().length;
    const columns = Math.min(MOST_HANG, countColumn(text, tabSize, indent) + HANG);
    ranges.push(Decoration.line({ attributes: { style: `--hang: ${columns}` } }).range(from));
    if (indent > 0) ranges.push(indentMark.range(from, from + indent));
  }
  return Decoration.set(ranges);
});

export const wrapping: Extension = [EditorView.lineWrapping, hanging];
