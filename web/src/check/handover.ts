// A change of the page's language loads it anew. This is what the old page leaves in the tab, so that the new one has its report.
import type { Verdict } from "../engine.ts";
import { read, write } from "../storage.ts";

/** The text may have been edited since. The name is that of its function, if one was chosen. */
export type Asked = { text: string; language: string; name: string; thorough: boolean };

/** A check's verdict, by the page's language. */
export type Verdicts = Record<string, Verdict | undefined>;

/** Without a verdict in the new language, the check is run again. ToDo has the ids of the stages that have needed work. */
export type Handover = { asked: Asked; hasTheExample: boolean; verdicts: Verdicts; toDo: string[] };

const HANDOVER = "f4b-handover";

export function leaveHandover(handover: Handover): void {
  const isLeft = write("sessionStorage", HANDOVER, { handover });
  if (!isLeft) write("sessionStorage", HANDOVER, { handover: { ...handover, verdicts: {} } }); // its steps may be too many to store
}

/** It gives one only once. */
export function takeHandover(): Handover | undefined {
  const { handover } = read("sessionStorage", HANDOVER);
  if (handover) write("sessionStorage", HANDOVER, {});
  return handover as Handover | undefined;
}
