import { loadLocale } from "./drafts.ts";

const asked = new URLSearchParams(location.search).get("lang") ?? loadLocale() ?? navigator.language;

export const locale = /^ko\b/i.test(asked) ? "ko" : "en";
export const labels = BUILD.labels[locale];
