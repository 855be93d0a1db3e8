// The moves that the server has not acked. Each is applied exactly once, across reconnects and reloads.

import type { ClientMessage } from "../api/protocol.ts";
import { type Move, parseMark } from "../board/puzzle.ts";
import type { Stored } from "../lib/stored.ts";
import { steadyNow } from "../lib/time.ts";

/**
 * A move gets its number when it is first sent. A move made offline has none yet, so it cannot be
 * mistaken for one that another device has sent under that number meanwhile.
 */
export interface Pending extends Move {
  n?: number;
  /** When it was made, by `steadyNow`. Moves stored by the first release have no time. */
  at?: number;
}

/** At most this many moves are on their way at once, so that a long queue is not sent as one burst. */
const WINDOW = 16;

export class Outbox {
  /** The number of the oldest pending move, or undefined while sending is paused. */
  private first: number | undefined;
  private inFlight = 0;

  constructor(
    private readonly stored: Stored<Pending[]>,
    private readonly send: (message: ClientMessage) => void,
  ) {}

  get moves(): Pending[] {
    return this.stored.get() ?? [];
  }

  /** Whether a move could be sent now. */
  get canSend(): boolean {
    return this.first !== undefined;
  }

  add(move: Move): void {
    const at = steadyNow();
    this.flush([...this.moves, { ...move, at }], at);
  }

  /**
   * Starts sending from `next`, the number that the server expects. Moves with lower numbers are saved, and are
   * dropped.
   */
  resume(next: number): void {
    this.first = next;
    this.inFlight = 0;
    this.flush(this.moves.filter(({ n }) => n === undefined || n >= next));
  }

  /** Sends nothing until the next `resume`. */
  pause(): void {
    this.first = undefined;
  }

  /** Removes the moves up to `n`, and returns them. */
  acked(n: number): Pending[] {
    const moves = this.moves;
    const saved = moves.filter((move) => move.n !== undefined && move.n <= n);
    if (this.first !== undefined && n >= this.first) {
      this.inFlight = Math.max(0, this.inFlight - (n + 1 - this.first));
      this.first = n + 1;
    }
    this.flush(moves.slice(saved.length));
    return saved;
  }

  /** Drops a move that the server has refused for good, and pauses. The moves after it are renumbered by `resume`. */
  refused(n: number): void {
    this.pause();
    this.flush(this.moves.filter((move) => move.n !== n));
  }

  clear(): void {
    this.pause();
    this.flush([]);
  }

  private flush(moves: Pending[], now = steadyNow()): void {
    const messages: ClientMessage[] = [];
    if (this.first !== undefined) {
      for (const move of moves.slice(this.inFlight, WINDOW)) {
        move.n = this.first + this.inFlight++;
        messages.push(toMessage(move, move.n, now));
      }
    }
    // Store the numbers before sending. Otherwise a page that is closed in between would send a move twice.
    this.stored.set(moves.length > 0 ? moves : undefined);
    for (const message of messages) this.send(message);
  }
}

function toMessage({ cells, marks, undo, at }: Pending, n: number, now: number): ClientMessage {
  return {
    type: "move",
    n,
    cells,
    ...(new Set(marks).size === 1 ? { mark: parseMark(marks[0]) } : { marks }),
    ...(at !== undefined && at < now && { ago: now - at }),
    ...(undo && { undo }),
  };
}
