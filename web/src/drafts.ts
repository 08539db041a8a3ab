// The code that is kept in the browser. Each form has a version, and must open in every later release.
//
// A tab has a draft of its own, in sessionStorage. The latest of any tab is in localStorage too, for the
// next visit. What that replaces goes to a list of earlier drafts, unless this page is merely editing it.

/** The time is that of its last edit, as Date.now() gave it. A draft of the first release has none. */
export type Draft = { code: string; language: string; time?: number };
type Locale = "en" | "ko";
type Place = "localStorage" | "sessionStorage";

const DRAFT = "f4b-draft";
const EARLIER = "f4b-earlier";
const MOST_EARLIER = 10;

/** What this page last saved, if the next save is an edit of that. */
let editing: string | undefined;

function read(place: Place, key: string): Record<string, unknown> {
  try {
    const stored = JSON.parse(window[place].getItem(key) ?? "");
    if (stored.version === 1) return stored;
  } catch {
    // There is none, or the browser keeps nothing.
  }
  return {};
}

/** Returns false if the browser keeps nothing, or is full. */
function write(place: Place, key: string, value: object): boolean {
  try {
    window[place].setItem(key, JSON.stringify({ ...value, version: 1 }));
    return true;
  } catch {
    return false;
  }
}

function draftOf({ code, language, time }: Record<string, unknown>): Draft | undefined {
  return typeof code === "string" ? { code, language: String(language ?? ""), time: Number(time) || undefined } : undefined;
}

const draftIn = (place: Place): Draft | undefined => draftOf(read(place, DRAFT));

/** The tab then keeps it, whatever another tab saves. */
export function openDraft(): Draft {
  const draft = draftIn("sessionStorage") ?? draftIn("localStorage") ?? { code: "", language: "" };
  if (draft.code) write("sessionStorage", DRAFT, draft);
  return draft;
}

/** Returns false if a reload would lose it. */
export function saveDraft(draft: Draft): boolean {
  const latest = draftIn("localStorage");
  if (latest?.code.trim() && latest.code !== editing && latest.code !== draft.code) {
    const others = earlierDrafts().filter(({ code }) => code !== latest.code);
    write("localStorage", EARLIER, { drafts: [latest, ...others].slice(0, MOST_EARLIER) });
  }
  editing = draft.code;
  write("localStorage", DRAFT, { ...draft, time: Date.now(), locale: loadLocale() });
  return write("sessionStorage", DRAFT, draft);
}

/** Says that the next draft is other code, so that the last is to be kept. */
export function setDraftAside(): void {
  editing = undefined;
}

function earlierDrafts(): Draft[] {
  const { drafts } = read("localStorage", EARLIER);
  return Array.isArray(drafts) ? drafts.flatMap((draft) => draftOf(draft ?? {}) ?? []) : [];
}

/** Returns all that are kept but one with some code, the latest first. */
export function draftsOtherThan(code: string): Draft[] {
  const all = [draftIn("localStorage") ?? [], earlierDrafts()].flat();
  const isFirstOfItsCode = (draft: Draft) => all.find((other) => other.code === draft.code) === draft;
  return all.filter((draft) => draft.code.trim() && draft.code !== code && isFirstOfItsCode(draft));
}

export function loadLocale(): Locale | undefined {
  const { locale } = read("localStorage", DRAFT);
  return locale === "en" || locale === "ko" ? locale : undefined;
}

export function saveLocale(locale: Locale): void {
  write("localStorage", DRAFT, { code: "", language: "", ...read("localStorage", DRAFT), locale });
}
