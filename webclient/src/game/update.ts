// Keeps a snapshot current as the messages after it arrive.

import { applyMove, formatMarks, type Move, parseMarks } from "../board/puzzle.ts";
import type { Player, ServerMessage, Snapshot } from "./protocol.ts";

export function withMoves(marks: string, moves: readonly Move[]): string {
  const board = parseMarks(marks);
  for (const move of moves) applyMove(board, move);
  return formatMarks(board);
}

/** Changes `game` in place. The viewer's own marks are left to the caller, since an ack does not repeat them. */
export function update(game: Snapshot, message: ServerMessage): void {
  const find = (id: string | undefined) => game.players.find(({ player }) => player === id);
  const change = (id: string | undefined, fields: Partial<Player>) => Object.assign(find(id) ?? {}, fields);
  switch (message.type) {
    case "ack":
      if (!game.you) break;
      game.you.next = Math.max(game.you.next, message.n + 1);
      game.you.errors = message.errors;
      game.you.unsolved = message.unsolved ?? [];
      change(game.you.player, { mistakes: message.mistakes });
      break;
    case "moved": {
      const { cells, mark, errors, marked, mistakes } = message;
      const marks = find(message.player)?.marks;
      const move = { cells, marks: formatMarks(cells.map(() => mark)) };
      change(message.player, { errors, marked, mistakes, ...(marks && { marks: withMoves(marks, [move]) }) });
      break;
    }
    case "progress":
      change(message.player, { marked: message.marked, mistakes: message.mistakes });
      break;
    case "mistake":
      change(message.player, { mistakes: message.mistakes });
      break;
    case "finished": {
      const { place, seconds, mistakes, score } = message;
      change(message.player, { state: "solved", mistakes, result: { place, seconds, mistakes, score } });
      break;
    }
    case "roster":
      game.game = message.game;
      game.may = message.may;
      // A roster holds no boards.
      game.players = message.players.map((player) => {
        const { marks, errors = [] } = find(player.player) ?? {};
        return marks ? { ...player, marks, errors } : player;
      });
      break;
    case "watchers":
      game.watchers = message.watchers;
      break;
  }
}
