// A board in a link. Each version has to keep opening.
import { read, write } from "../storage.ts";

export const ALGORITHMS = ["inplace", "columns", "queue"];
/** The languages that the algorithms have code in. The first is the default. */
export const CODE_LANGUAGES = ["python", "javascript", "java", "cpp"];

/** An algorithm of "" is the rule itself. */
export type Link = { rows: string[]; algorithm: string; language: string; step: string };

/** The size comes first, so that a link that has been cut short can be told. */
export function linkTo({ rows, algorithm, language, step }: Link): string {
  return `#${versionOf(algorithm, language)}&size=${rows.length}x${rows[0].length}&board=${rows.join("-").replaceAll(".", "_")}&round=${step}`;
}

/** Version 2 adds an algorithm, and version 3 the language of its code. A link has the lowest that will do. */
function versionOf(algorithm: string, language: string): string {
  if (!algorithm) return "v=1";
  return language === CODE_LANGUAGES[0] ? `v=2&algorithm=${algorithm}` : `v=3&algorithm=${algorithm}&lang=${language}`;
}

function hasWhatItsVersionNeeds(version: string | null, algorithm: string, language?: string): boolean {
  switch (version) {
    case "1": return true;
    case "2": return algorithm !== "";
    case "3": return algorithm !== "" && language !== undefined;
    default: return false;
  }
}

export function readLink(fragment: string): Link | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  const rows = (fields.get("board") ?? "").replaceAll("_", ".").split("-");
  const whole = fields.get("size") === `${rows.length}x${rows[0].length}` && rows.every((row) => /^[A-Z.]{1,100}$/.test(row) && row.length === rows[0].length);
  const algorithm = ALGORITHMS.find((id) => id === fields.get("algorithm")) ?? "";
  const language = CODE_LANGUAGES.find((id) => id === fields.get("lang"));
  if (!hasWhatItsVersionNeeds(fields.get("v"), algorithm, language) || !whole || rows.length > 100) return undefined;
  return { rows, algorithm, language: language ?? CODE_LANGUAGES[0], step: fields.get("round") ?? "" };
}

// The address has the board only while it is on the screen. So the tab keeps it too, for a reload from the other screen.
const LAST_LINK = "f4b-board";

export const keepLink = (link: string): void => void write("sessionStorage", LAST_LINK, { link });
export const lastLink = (): string => String(read("sessionStorage", LAST_LINK).link ?? "");
