const BEAT_MILLISECONDS = 100;
/** So long without a beat is more than a busy machine explains, and less than the second that a board gets while no fault is known. */
const PAUSE_MILLISECONDS = 800;
const MOST_TRIES = 3;

/** Watches for the page standing still, as it does on a phone while another app is in front. Close it after use. */
export class Pauses {
  private milliseconds = 0;
  private lastBeat = performance.now();
  private timer = setInterval(() => this.beat(), BEAT_MILLISECONDS);

  /** Returns their milliseconds so far. */
  total(): number {
    this.beat(); // after a pause, the timer may not have had its turn yet
    return this.milliseconds;
  }

  /** Does some timed work, and does it again if there was a pause meanwhile. */
  async avoid<T>(work: () => Promise<T>, tries = MOST_TRIES): Promise<T> {
    const before = this.total();
    const result = await work();
    return this.total() > before && tries > 1 ? this.avoid(work, tries - 1) : result;
  }

  close(): void {
    clearInterval(this.timer);
  }

  private beat(): void {
    const gap = performance.now() - this.lastBeat;
    if (gap > PAUSE_MILLISECONDS) this.milliseconds += gap;
    this.lastBeat += gap;
  }
}
