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
 * A browser within another app may refuse to copy. The text is then shown, selected, for the user to copy.
 * @param {Labels} labels
 * @param {string} label
 * @param {string | (() => string)} text
 */
export function copyButton(labels, label, text) {
  const SAID_MILLISECONDS = 2000;
  const button = make("button", { type: "button", "aria-live": "polite" }, label);
  button.addEventListener("click", async () => {
    const wanted = typeof text === "string" ? text : text();
    document.querySelector(".to-copy")?.remove();
    try {
      await navigator.clipboard.writeText(wanted);
      button.textContent = labels.copied;
      setTimeout(() => (button.textContent = label), SAID_MILLISECONDS);
    } catch {
      const box = make("textarea", { readonly: "", rows: 3 }, wanted);
      button.parentElement?.append(make("label", { class: "to-copy" }, labels.notCopied, box));
      box.focus();
      box.select();
    }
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

/** Older WebKit throws once the address has been set 100 times in 30 seconds. This stays below that. */
const ADDRESS_MILLISECONDS = 320;

/** Returns a function that sets the address's fragment: not too often, but always to the last that it was given. */
export function fragmentWriter() {
  let timer = 0;
  /** @type {{fragment: string, from: string} | undefined} it is dropped if the user goes to another address first */
  let waiting;
  const write = () => {
    timer = 0;
    if (waiting?.from !== location.href || waiting.fragment === location.hash) return;
    timer = window.setTimeout(write, ADDRESS_MILLISECONDS);
    try {
      history.replaceState(null, "", waiting.fragment);
    } catch {
      // The timer tries again.
    }
  };
  return (/** @type {string} */ fragment) => {
    waiting = { fragment, from: location.href };
    if (!timer) write();
  };
}
