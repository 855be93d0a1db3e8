// A recorded game with no DOM: each board as it stood at any moment.

import type { Player, Replay } from "../api/protocol.ts";
import { applyMove, emptyMarks, formatMarks, type Mark } from "../board/puzzle.ts";
import { liveErrors } from "../board/rules.ts";

export type Recorded = Replay["players"][number];

/** The moves on one board. On a shared board each has the number of its author's seat. */
export interface Track extends Omit<Recorded, "moves"> {
  moves?: (NonNullable<Recorded["moves"]>[number] & { author?: number })[];
  ghost?: boolean;
}

/** A track's board after some of its moves. */
interface Position {
  count: number;
  marks: Mark[];
  authors: number[];
  errors?: number[] | undefined;
}

export class Timeline {
  /** The moments at which someone moved or gave up, in order, between 0 and the end. */
  readonly moments: number[];
  readonly duration: number;
  /** The position last computed for each track, so that playing forwards applies only the new moves. */
  private readonly positions = new Map<Track, Position>();

  constructor(
    readonly replay: Replay,
    readonly tracks: readonly Track[],
  ) {
    const moves = tracks.flatMap(({ moves = [] }) => moves.map(({ at }) => at));
    const givingUp = replay.players.flatMap(({ state, ended }) => (state === "gave-up" && ended ? [ended] : []));
    // An abandoned game ends days after its last move, which nobody wants to scrub through.
    const end = replay.game.abandoned ? 0 : replay.duration;
    this.moments = [...new Set([0, ...moves, ...givingUp, end])].sort((a, b) => a - b);
    this.duration = this.moments.at(-1) ?? 0;
  }

  /** The number of moves that had been made on a track by a time. */
  countAt(track: Track, time: number): number {
    return (track.moves ?? []).findLastIndex(({ at }) => at <= time) + 1;
  }

  /** Whether a player's game had ended by a time. One that outlasted the replay ends with it. */
  isOver({ state, ended = 0, moves }: Track, time: number): boolean {
    const lastMove = moves?.at(-1)?.at ?? 0;
    return time >= Math.min(state === "solved" ? lastMove : Math.max(ended, lastMove), this.duration);
  }

  /**
   * A track at a time, after its first `count` moves. One whose board is hidden stays as it is now.
   * Connections are not recorded, so nobody is away.
   */
  at(track: Track, time: number, count = this.countAt(track, time)): Player & { authors: number[] } {
    const { moves, result, ...rest } = track;
    if (!moves) return { ...track, connected: true, authors: [] };
    const position = this.positionAfter(track, count);
    position.errors ??= liveErrors(this.replay.puzzle, position.marks).flatMap(({ cells }) => cells);
    const given = track.headStart?.length ?? 0;
    const { marked = given, sea = given, mistakes = 0 } = moves[count - 1] ?? {};
    const { errors, authors } = position;
    const board = { ...rest, connected: true, marks: formatMarks(position.marks), errors, authors, marked, sea };
    const over = count === moves.length && this.isOver(track, time);
    return over ? { ...board, ...(result && { result }) } : { ...board, mistakes, state: "playing" };
  }

  private positionAfter(track: Track, count: number): Position {
    let position = this.positions.get(track);
    if (!position || position.count > count) {
      const marks = emptyMarks(this.replay.puzzle);
      for (const cell of track.headStart ?? []) marks[cell] = "sea";
      position = { count: 0, marks, authors: marks.map(() => 0) };
      this.positions.set(track, position);
    }
    for (const move of track.moves?.slice(position.count, count) ?? []) {
      const before = move.cells.map((cell) => position.marks[cell]);
      applyMove(position.marks, move);
      for (const [i, cell] of move.cells.entries()) {
        if (position.marks[cell] !== before[i]) position.authors[cell] = move.author ?? 0;
      }
      position.errors = undefined;
    }
    position.count = count;
    return position;
  }
}
