const BEAT_MILLISECONDS = 100;
/** So long without a beat is more than a busy machine explains, and less than the shortest limit on a board. */
const PAUSE_MILLISECONDS = 800;
const MOST_TRIES = 3;

/** Does some timed work again if the page stood still meanwhile, as it does on a phone while another app is in front. */
export async function withoutAPause<T>(work: () => Promise<T>, tries = MOST_TRIES): Promise<T> {
  let [last, wasPaused] = [performance.now(), false];
  function beat(): void {
    wasPaused ||= performance.now() - last > PAUSE_MILLISECONDS;
    last = performance.now();
  }
  const timer = setInterval(beat, BEAT_MILLISECONDS);
  const result = await work().finally(() => clearInterval(timer));
  beat();
  return wasPaused && tries > 1 ? withoutAPause(work, tries - 1) : result;
}
