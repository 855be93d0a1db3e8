// The time by which games are measured. performance.now() alone will not do, as it stands still while a phone sleeps.

import { Stored } from "./stored.ts";

/** The two clocks may disagree by this much before the date counts as set back. */
const TOLERANCE_MS = 1000;

const stored = new Stored<{ setBack: number; latest: number }>("clock");
/** How far the device's clock has been set back in all, and the latest reading. */
let { setBack, latest } = stored.get() ?? { setBack: 0, latest: 0 };
let ticksAtLatest = performance.now();

/** Like Date.now(), but it runs on when the device's clock is set back. Compare it only with its own readings. */
export function steadyNow(): number {
  const ticks = performance.now();
  const lost = latest + (ticks - ticksAtLatest) - (Date.now() + setBack);
  if (lost > TOLERANCE_MS) setBack += Math.round(lost);
  latest = Date.now() + setBack;
  ticksAtLatest = ticks;
  return latest;
}

// A phone may close a hidden page with no further event.
for (const event of ["visibilitychange", "pagehide"]) {
  globalThis.addEventListener?.(event, () => {
    steadyNow();
    stored.set({ setBack, latest });
  });
}
