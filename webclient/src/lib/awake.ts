// Keeps the screen on while somebody waits or watches without touching it.

const reasons = new Set<string>();
let lock: WakeLockSentinel | undefined;
let asking = false;

/** The screen stays on while any reason holds. That takes HTTPS, and Safari 16.4 or Firefox 126. */
export function keepAwake(reason: string, holds: boolean): void {
  if (!("wakeLock" in navigator) || reasons.has(reason) === holds) return;
  if (holds) reasons.add(reason);
  else reasons.delete(reason);
  // A hidden page loses its lock, and Safari may refuse one until the page is touched.
  for (const event of ["visibilitychange", "click"]) document.addEventListener(event, update);
  void update();
}

async function update(): Promise<void> {
  if (asking) return;
  if (reasons.size > 0 && !document.hidden && (!lock || lock.released)) {
    asking = true;
    // A device that is saving its battery refuses.
    lock = await navigator.wakeLock.request("screen").catch(() => undefined);
    asking = false;
  }
  if (reasons.size > 0) return;
  void lock?.release();
  lock = undefined;
}
