// What is kept in the browser or in a link. Each form has a version, and must
// open in every later release.

export type Draft = { code: string; language: string; locale?: "en" | "ko" };

const KEY = "f4b-draft";

export function loadDraft(): Draft {
  try {
    const { version, code, language, locale } = JSON.parse(localStorage.getItem(KEY) ?? "");
    if (version === 1 && typeof code === "string") return { code, language: String(language ?? ""), locale: locale === "en" || locale === "ko" ? locale : undefined };
  } catch {
    // There is none, or the browser keeps nothing.
  }
  return { code: "", language: "" };
}

export function saveDraft(change: Partial<Draft>): void {
  try {
    localStorage.setItem(KEY, JSON.stringify({ ...loadDraft(), ...change, version: 1 }));
  } catch {
    // The page works without.
  }
}

/** The size comes first, so that a link that has been cut short can be told. */
export function linkTo(rows: string[], step: string): string {
  return `#v=1&size=${rows.length}x${rows[0].length}&board=${rows.join("-").replaceAll(".", "_")}&round=${step}`;
}

export function readLink(fragment: string): { rows: string[]; step: string } | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  const rows = (fields.get("board") ?? "").replaceAll("_", ".").split("-");
  const whole = fields.get("size") === `${rows.length}x${rows[0].length}` && rows.every((row) => /^[A-Z.]{1,100}$/.test(row) && row.length === rows[0].length);
  return fields.get("v") === "1" && whole && rows.length <= 100 ? { rows, step: fields.get("round") ?? "" } : undefined;
}
