// Work that waits for the next frame, so that a click shows its result first.
const waiting = new Set<() => void>();

/** Does at once whatever waits. Call it before the game that those jobs are about changes. */
export function finishWaiting(): void {
  for (const job of waiting) {
    waiting.delete(job);
    job();
  }
}

/** A job that waits already is not added again. */
export function afterFrame(job: () => void): void {
  waiting.add(job);
  // A hidden tab has no frames.
  if (document.hidden) queueMicrotask(finishWaiting);
  else requestAnimationFrame(() => setTimeout(finishWaiting));
}

addEventListener("visibilitychange", finishWaiting);
addEventListener("pagehide", finishWaiting);
