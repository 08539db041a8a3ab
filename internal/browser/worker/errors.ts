// Errors that cross from a worker to the page, where only a message can go. It is the name
// of a label, and after a tab what fills that. Failure, in engine.ts, puts it into words.

export const lacks = (feature: string): Error => new Error(`lacks\t${feature}`);

/** Is for what has been fetched, and yet does not start. */
export function notStarted(cause: Error): Error {
  const saysWhy = /^(notFetched$|lacks\t)/.test(cause.message);
  return saysWhy ? cause : new Error(`notStarted\t${cause.message}`);
}
