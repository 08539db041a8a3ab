import { loadDraft } from "./stored.ts";

const asked = new URLSearchParams(location.search).get("lang") ?? loadDraft().locale ?? navigator.language;

export const locale = /^ko\b/i.test(asked) ? "ko" : "en";
export const labels = BUILD.labels[locale];
