// Values of version 1 in the browser's storage, which may be blocked or full.

export type Place = "localStorage" | "sessionStorage";

export function read(place: Place, key: string): Record<string, unknown> {
  try {
    const stored = JSON.parse(window[place].getItem(key) ?? "");
    if (stored.version === 1) return stored;
  } catch {
    // There is none, or the browser keeps nothing.
  }
  return {};
}

/** Returns false if the browser keeps nothing, or is full. */
export function write(place: Place, key: string, value: object): boolean {
  try {
    window[place].setItem(key, JSON.stringify({ ...value, version: 1 }));
    return true;
  } catch {
    return false;
  }
}
