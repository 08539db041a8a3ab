/** @typedef {Record<string, string>} Labels the words of a page, by name */

/**
 * Makes an element. Strings become text, and never markup.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string | false | undefined | null)} children
 */
export function make(tag, attributes = {}, ...children) {
  const node = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) node.setAttribute(name, String(value));
  for (const child of children) if (child) node.append(child);
  return node;
}

/**
 * Fills each %s of a label.
 * @param {string} label
 * @param {...(string | number)} values
 */
export function fill(label, ...values) {
  return label.replace(/%s/g, () => String(values.shift()));
}

/**
 * @param {Labels} labels
 * @param {string} label
 * @param {string | (() => string)} text
 */
export function copyButton(labels, label, text) {
  const button = make("button", { type: "button", "aria-live": "polite" }, label);
  button.addEventListener("click", async () => {
    try {
      await navigator.clipboard.writeText(typeof text === "string" ? text : text());
      button.textContent = labels.copied;
    } catch {
      button.textContent = labels.notCopied;
    }
    setTimeout(() => (button.textContent = label), 2000);
  });
  return button;
}

/**
 * Buttons that copy m, n, the board and the answer, each alone.
 * @param {Labels} labels
 * @param {string[]} fields
 */
export function fieldButtons(labels, fields) {
  return ["m", "n", "board", labels.theAnswer].map((name, i) => {
    const button = copyButton(labels, name, fields[i]);
    button.classList.add("field");
    button.title = fill(labels.copyField, name);
    return button;
  });
}

/**
 * Returns a function that sets the address's fragment. Browsers drop calls that
 * come too fast, so it makes ten a second at most, and always the last.
 */
export function fragmentWriter() {
  let [waiting, wanted, written] = [false, "", ""];
  const write = () => {
    waiting = wanted !== written;
    if (!waiting) return;
    history.replaceState(null, "", (written = wanted));
    setTimeout(write, 100);
  };
  return (/** @type {string} */ fragment) => {
    [wanted, written] = [fragment, location.hash];
    if (!waiting) write();
  };
}
