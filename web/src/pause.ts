const BEAT_MILLISECONDS = 100;
/** So long without a beat is more than a busy machine explains, and less than the shortest limit on a board. */
const PAUSE_MILLISECONDS = 800;

/** Waits for some work, and tells whether the page stood still meanwhile, as it does on a phone while another app is in front. */
export async function noticingPauses<T>(work: Promise<T>): Promise<[result: T, wasPaused: boolean]> {
  let [last, wasPaused] = [performance.now(), false];
  function beat(): void {
    wasPaused ||= performance.now() - last > PAUSE_MILLISECONDS;
    last = performance.now();
  }
  const timer = setInterval(beat, BEAT_MILLISECONDS);
  const result = await work.finally(() => clearInterval(timer));
  beat();
  return [result, wasPaused];
}
