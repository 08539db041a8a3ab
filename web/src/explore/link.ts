// A board in a link. Each version has to keep opening.
import { read, write } from "../storage.ts";

export const ALGORITHMS = ["inplace", "columns", "queue"];

/** An algorithm of "" is the rule itself. */
export type Link = { rows: string[]; algorithm: string; step: string };

/** The size comes first, so that a link that has been cut short can be told. Version 2 is version 1 with an algorithm. */
export function linkTo({ rows, algorithm, step }: Link): string {
  const start = algorithm ? `#v=2&algorithm=${algorithm}` : "#v=1";
  return `${start}&size=${rows.length}x${rows[0].length}&board=${rows.join("-").replaceAll(".", "_")}&round=${step}`;
}

export function readLink(fragment: string): Link | undefined {
  const fields = new URLSearchParams(fragment.slice(1));
  const rows = (fields.get("board") ?? "").replaceAll("_", ".").split("-");
  const whole = fields.get("size") === `${rows.length}x${rows[0].length}` && rows.every((row) => /^[A-Z.]{1,100}$/.test(row) && row.length === rows[0].length);
  const algorithm = ALGORITHMS.find((id) => id === fields.get("algorithm")) ?? "";
  const isOfAVersion = fields.get("v") === "1" || (fields.get("v") === "2" && algorithm !== "");
  return isOfAVersion && whole && rows.length <= 100 ? { rows, algorithm, step: fields.get("round") ?? "" } : undefined;
}

// The address has the board only while it is on the screen. So the tab keeps it too, for a reload from the other screen.
const LAST_LINK = "f4b-board";

export const keepLink = (link: string): void => void write("sessionStorage", LAST_LINK, { link });
export const lastLink = (): string => String(read("sessionStorage", LAST_LINK).link ?? "");
