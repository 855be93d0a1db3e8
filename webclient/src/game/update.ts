// Keeps a snapshot current as the messages after it arrive.

import type { Player, ServerMessage, Snapshot, You } from "../api/protocol.ts";
import { applyMove, formatMarks, type Move, parseMarks } from "../board/puzzle.ts";

export function withMoves(marks: string, moves: readonly Move[]): string {
  const board = parseMarks(marks);
  for (const move of moves) applyMove(board, move);
  return formatMarks(board);
}

/** The seat number in a player's id: 2 for "p2". */
export function seatOf(player: string): number {
  return Number(player.slice(1));
}

type Marked = Pick<You, "marks" | "authors">;

/** A board after a player's moves. On a shared one, as on the server, an undo sets only the cells that are theirs. */
export function afterMoves(board: Marked, player: string, moves: readonly Move[]): Marked {
  if (!board.authors) return { marks: withMoves(board.marks, moves) };
  const [marks, authors, seat] = [[...board.marks], [...board.authors], seatOf(player)];
  for (const move of moves) {
    move.cells.forEach((cell, i) => {
      const mark = move.marks.charAt(i);
      if (marks[cell] === mark || (move.undo && authors[cell] !== seat)) return;
      marks[cell] = mark;
      authors[cell] = seat;
    });
  }
  return { marks: marks.join(""), authors };
}

/** Changes `now` in place. The viewer's own moves are left to the caller, since an ack does not repeat them. */
export function update(snapshot: Snapshot, message: ServerMessage): void {
  const { you } = snapshot;
  const find = (id: string) => snapshot.players.find(({ player }) => player === id);
  /** Updates the fields that describe a player's board. On a shared board that is every player's. */
  const changeBoard = (id: string, fields: Partial<Player>) => {
    for (const player of snapshot.game.rules.shared ? snapshot.players : [find(id)])
      Object.assign(player ?? {}, fields);
  };
  /** Rosters and updates carry no marks, so copy them from the player's previous entry. */
  const withBoard = (player: Player): Player => {
    const { marks, errors = [] } = (snapshot.game.rules.shared ? snapshot.players[0] : find(player.player)) ?? {};
    return marks ? { ...player, marks, errors } : player;
  };
  switch (message.type) {
    case "ack":
      if (!you) break;
      you.next = Math.max(you.next, message.n + 1);
      you.errors = message.errors;
      you.unsolved = message.unsolved ?? [];
      changeBoard(you.player, { mistakes: message.mistakes });
      break;
    case "moved": {
      const { player, cells, mark, errors, unsolved = [], marked, sea, mistakes } = message;
      const marks = find(player)?.marks;
      const moves = [{ cells, marks: formatMarks(cells.map(() => mark)) }];
      changeBoard(player, { errors, marked, sea, mistakes, ...(marks && { marks: withMoves(marks, moves) }) });
      if (you?.authors) Object.assign(you, afterMoves(you, player, moves), { errors, unsolved });
      break;
    }
    case "progress":
      changeBoard(message.player, { marked: message.marked, sea: message.sea, mistakes: message.mistakes });
      break;
    case "mistake":
      changeBoard(message.player, { mistakes: message.mistakes });
      break;
    case "finished": {
      const { place, seconds, mistakes, score } = message;
      const result = { place, seconds, mistakes, score };
      Object.assign(find(message.player) ?? {}, { state: "solved", mistakes, result });
      break;
    }
    case "roster":
      snapshot.game = message.game;
      snapshot.may = message.may;
      snapshot.players = message.players.map(withBoard);
      break;
    case "update": {
      const players = new Map(snapshot.players.map((player) => [player.player, player]));
      for (const player of message.players ?? []) players.set(player.player, withBoard(player));
      for (const id of message.gone ?? []) players.delete(id);
      snapshot.players = [...players.values()].sort((a, b) => seatOf(a.player) - seatOf(b.player));
      for (const [seat, marked, sea, mistakes] of message.progress) changeBoard(`p${seat}`, { marked, sea, mistakes });
      snapshot.game = message.game ?? snapshot.game;
      snapshot.watchers = message.watchers ?? snapshot.watchers;
      break;
    }
    case "watchers":
      snapshot.watchers = message.watchers;
      break;
  }
}
