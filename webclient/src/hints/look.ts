import type { Step } from "../api/protocol.ts";

/** The cells that a hint's first sentence is about. A chain can run far from the cell to try, so that comes first. */
export function whereToLook({ cells, reason = [], broken }: Step): number[] {
  return broken || reason.length === 0 ? [...new Set([...cells, ...reason])] : reason;
}
