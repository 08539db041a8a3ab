// The code that is kept in the browser. Each form has a version, and has to keep opening.
//
// A tab has a draft of its own, in sessionStorage. The latest of any tab is in localStorage too, for the
// next visit. A draft that is replaced, and not merely edited, goes to a list of earlier ones.
import { read, write, type Place } from "./storage.ts";

/** The time is that of its last edit, as Date.now() gave it. A stored draft may have none. */
export type Draft = { code: string; language: string; time?: number };
/** The code that was there before a fix was applied, and what the fix made of it. */
export type AppliedFix = { before: string; after: string };
type Locale = "en" | "ko";

const DRAFT = "f4b-draft";
const EARLIER = "f4b-earlier";
const FIXES = "f4b-fixes";
const MOST_EARLIER = 10;
/** In characters. A Korean keyboard replaces a lone syllable at each key, and such scraps would push real drafts out. */
const SHORTEST_DRAFT = 8;

const isWorthKeeping = (code: string): boolean => code.trim().length >= SHORTEST_DRAFT;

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

/** BasedOn is the code of which the draft is an edit, or "" if it is other code. It returns false if closing the tab would lose something. */
export function saveDraft(draft: Draft, basedOn: string): boolean {
  const isReplaced = ({ code }: Draft) => isWorthKeeping(code) && code !== basedOn && code !== draft.code;
  const replaced = [draftIn("sessionStorage") ?? [], draftIn("localStorage") ?? []].flat().filter(isReplaced);
  // Another tab may have put this draft among the earlier ones. If it stayed, two tabs would soon fill the list.
  const isSafe = replaced.length === 0 || saveEarlier([...replaced, ...earlierDrafts().filter(({ code }) => code !== basedOn)]);
  const latest = { ...draft, time: Date.now() };
  write("sessionStorage", DRAFT, latest);
  return isSafe && write("localStorage", DRAFT, { ...latest, locale: loadLocale() });
}

/** Keeps the draft of a tab that is closing, if other tabs have crowded it out of the earlier ones. */
export function leaveDraft(): void {
  const own = draftIn("sessionStorage");
  if (own && isWorthKeeping(own.code) && !keptDrafts().some(({ code }) => code === own.code)) keepAsEarlier(own);
}

export function keepAsEarlier(draft: Draft): void {
  saveEarlier([draft, ...earlierDrafts()]);
}

/** They are kept for Undo, the latest first. */
export function saveFixes(fixes: AppliedFix[]): void {
  write("sessionStorage", FIXES, { fixes: fixes.slice(0, MOST_EARLIER) });
}

export function loadFixes(): AppliedFix[] {
  const { fixes } = read("sessionStorage", FIXES);
  return Array.isArray(fixes) ? fixes.filter((fix) => typeof fix?.before === "string" && typeof fix.after === "string") : [];
}

function saveEarlier(drafts: Draft[]): boolean {
  return write("localStorage", EARLIER, { drafts: distinct(drafts).slice(0, MOST_EARLIER) });
}

function distinct(drafts: Draft[]): Draft[] {
  return drafts.filter((draft) => drafts.find(({ code }) => code === draft.code) === draft);
}

function earlierDrafts(): Draft[] {
  const { drafts } = read("localStorage", EARLIER);
  return Array.isArray(drafts) ? drafts.flatMap((draft) => draftOf(draft ?? {}) ?? []) : [];
}

/** Returns those that outlast a tab, the latest first. */
function keptDrafts(): Draft[] {
  return distinct([draftIn("localStorage") ?? [], earlierDrafts()].flat());
}

export function draftsOtherThan(code: string): Draft[] {
  return keptDrafts().filter((draft) => draft.code.trim() && draft.code !== code);
}

/** The page's language is kept within the draft, as version 1 of that has it. */
export function loadLocale(): Locale | undefined {
  const { locale } = read("localStorage", DRAFT);
  return locale === "en" || locale === "ko" ? locale : undefined;
}

export function saveLocale(locale: Locale): void {
  write("localStorage", DRAFT, { code: "", language: "", ...read("localStorage", DRAFT), locale });
}
