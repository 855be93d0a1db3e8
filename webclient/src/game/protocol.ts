// The messages of docs/protocol.md, and the REST answers that the game and replay pages read.

import type { Mark, Move, Puzzle } from "../board/puzzle.ts";
import type { Violation } from "../board/rules.ts";

export type Phase = "lobby" | "countdown" | "playing" | "finished";

export interface Ghost {
  game: string;
  player: string;
  seconds: number;
  mistakes: number;
  score: number;
  progress: [elapsed: number, marked: number][];
}

export interface GameInfo {
  id: string;
  mode: "solo" | "daily" | "race";
  width: number;
  height: number;
  showBoards: boolean;
  difficulty?: string;
  day?: string;
  archive?: boolean;
  imported?: boolean;
  match?: boolean;
  rated?: boolean;
  interrupted?: boolean;
  abandoned?: boolean;
  rematch?: string;
  ghost?: Ghost;
}

export interface Result {
  place: number;
  seconds: number;
  mistakes: number;
  score: number;
}

export interface Player {
  player: string;
  name: string;
  state: "playing" | "solved" | "gave-up" | "left";
  connected: boolean;
  marked: number;
  mistakes: number;
  host?: boolean;
  ready?: boolean;
  assisted?: boolean;
  result?: Result;
  marks?: string;
  errors?: number[];
}

export interface You {
  player: string;
  next: number;
  marks: string;
  errors: number[];
  mistakes: number;
  unsolved?: Violation[];
}

export interface Snapshot {
  type: "snapshot";
  phase: Phase;
  game: GameInfo;
  elapsed: number;
  puzzle?: Puzzle;
  solution?: string;
  link?: string;
  you?: You;
  players: Player[];
  watchers: number;
}

/** One deduction: the cells that it decides, and the cells that are the reason. */
export interface Step {
  technique: string;
  cells: number[];
  mark: Mark;
  reason?: number[];
}

export interface Refusal {
  type: "error";
  code: string;
  message: string;
  n?: number;
  next?: number;
}

interface Progress {
  player: string;
  marked: number;
  mistakes: number;
}

export type ServerMessage =
  | Snapshot
  | { type: "ack"; n: number; errors: number[]; mistakes: number; unsolved?: Violation[] }
  | ({ type: "moved"; cells: number[]; mark: Mark; errors: number[] } & Progress)
  | ({ type: "progress" } & Progress)
  | { type: "mistake"; player: string; mistakes: number }
  | ({ type: "finished"; player: string } & Result)
  | { type: "roster"; game: GameInfo; players: Player[] }
  | { type: "watchers"; watchers: number }
  | ({ type: "hint" } & Step)
  | { type: "pong" }
  | Refusal;

export type ClientMessage =
  | { type: "move"; n: number; cells: number[]; mark: Mark }
  | { type: "move"; n: number; cells: number[]; marks: string }
  | { type: "ready"; ready?: boolean }
  | { type: "remove"; player: string }
  | { type: "hint" | "give-up" | "ping" };

export interface Best {
  size: number;
  difficulty: string;
  score: number;
  seconds: number;
}

export interface Me {
  player: { id: string; name: string; signedIn: boolean } | null;
  bests: Best[];
  current?: string;
  canSignIn: boolean;
}

/** What a finished game has meant for its player's records. */
export interface Standing {
  ranked: boolean;
  unranked?: string;
  rank?: number;
  leaderboard?: "today" | "week" | "all" | "daily";
  personalBest: boolean;
  streak?: number;
  rating?: { before: number; after: number };
}

export interface RecordedMove extends Move {
  n: number;
  at: number;
  errors: number[];
  marked: number;
  mistakes: number;
}

export interface Replay {
  game: GameInfo;
  puzzle: Puzzle;
  duration: number;
  players: (Player & { moves?: RecordedMove[] })[];
}

export interface Review {
  firstWrong?: { n: number; at: number; cell: number; mark: Mark; step?: Step };
  stalls: { n: number; at: number; millis: number; step?: Step }[];
}
