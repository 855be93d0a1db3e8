import type { Step } from "../api/protocol.ts";

/**
 * The cells to highlight in a hint's first stage. For a chain the cell to try comes first, since the chain can lead far
 * away.
 */
export function whereToLook({ cells, reason = [], broken }: Step): number[] {
  return broken || reason.length === 0 ? [...new Set([...cells, ...reason])] : reason;
}
