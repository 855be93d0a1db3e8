// A recorded game with no DOM: each player as they stood at any moment.

import { emptyMarks, formatMarks } from "../board/puzzle.ts";
import type { Player, Replay } from "../game/protocol.ts";
import { withMoves } from "../game/update.ts";

export type Recorded = Replay["players"][number];

export class Timeline {
  /** The moments at which someone moved, in order, between 0 and the end. */
  readonly moments: number[];
  readonly duration: number;
  /** Each player's last board, from which playing forwards only has to go on. */
  private readonly boards = new Map<Recorded, { count: number; marks: string }>();

  constructor(readonly replay: Replay) {
    const times = replay.players.flatMap(({ moves = [] }) => moves.map(({ at }) => at));
    // An abandoned game ends days after its last move, which nobody wants to scrub through.
    const end = replay.game.abandoned ? 0 : replay.duration;
    this.moments = [...new Set([0, ...times, end])].sort((a, b) => a - b);
    this.duration = this.moments.at(-1) ?? 0;
  }

  /** The number of moves that a player had made by a time. */
  countAt(player: Recorded, time: number): number {
    return (player.moves ?? []).findLastIndex(({ at }) => at <= time) + 1;
  }

  /** A player after their first `count` moves. One whose board is hidden stays as they are now. */
  after(player: Recorded, count: number): Player {
    const { moves, result, ...rest } = player;
    if (!moves) return player;
    const known = this.boards.get(player);
    const from =
      known && known.count <= count ? known : { count: 0, marks: formatMarks(emptyMarks(this.replay.puzzle)) };
    const marks = withMoves(from.marks, moves.slice(from.count, count));
    this.boards.set(player, { count, marks });
    const { errors = [], marked = 0, mistakes = 0 } = moves[count - 1] ?? {};
    const board = { ...rest, connected: true, marks, errors, marked };
    return count === moves.length ? { ...board, ...(result && { result }) } : { ...board, mistakes, state: "playing" };
  }
}
