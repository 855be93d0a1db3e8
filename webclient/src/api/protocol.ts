// The socket messages of docs/protocol.md. Types that the REST API also uses are taken from there.

import type { Mark, Move, Puzzle } from "../board/puzzle.ts";
import type { Violation } from "../board/rules.ts";
import type { Answer, Schemas } from "./rest.ts";

export type Phase = Answer<"GET", "/games/{id}">["phase"];

/** A game's settings, without the flags that only other programs read: the page goes by `rules` and `may`. */
export type GameInfo = Omit<Schemas["WireGame"], "mode" | "match" | "rated" | "archive" | "kind"> & {
  kind: Schemas["GameKind"] | "offline";
};

export type Ghost = NonNullable<GameInfo["ghost"]>;

export type Player = Schemas["WirePlayer"] & { marks?: string; errors?: number[] };

export type Result = NonNullable<Player["result"]>;

/** Something that the server may allow a viewer to do. */
export type Action =
  | ("join" | "invite" | "ready" | "leave" | "configure" | "remove" | "add-computer" | "start" | "lock")
  | ("move" | "hint" | "point" | "pause" | "resume" | "give-up" | "watchers" | "cheer")
  | ("end" | "rematch" | "replay");

export type Cheer = "clap" | "wow" | "heart" | "go";

export interface You {
  player: string;
  next: number;
  marks: string;
  errors: number[];
  mistakes: number;
  unsolved?: Violation[];
  /** On a shared board, the seat that last changed each cell, or 0. */
  authors?: number[];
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
  may: Action[];
}

/** One deduction: the cells that it decides, and the cells that are the reason. */
export type Step = Omit<Schemas["SolverStep"], "reason"> & { reason?: number[] };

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
  sea: number;
  mistakes: number;
}

/** A batch of changes, which the server sends for games with many players. */
interface Update {
  type: "update";
  progress: [seat: number, marked: number, sea: number, mistakes: number][];
  players?: Player[];
  gone?: string[];
  game?: GameInfo;
  watchers?: number;
}

export type ServerMessage =
  | Snapshot
  | ({
      type: "ack";
      n: number;
      errors: number[];
      mistakes: number;
      elapsed?: number;
      unsolved?: Violation[];
    } & Partial<Move>)
  | ({ type: "moved"; cells: number[]; mark: Mark; errors: number[]; unsolved?: Violation[] } & Progress)
  | ({ type: "progress" } & Progress)
  | { type: "mistake"; player: string; mistakes: number }
  | ({ type: "finished"; player: string } & Result)
  | { type: "roster"; game: GameInfo; players: Player[]; may: Action[] }
  | { type: "watchers"; watchers: number }
  | Update
  | ({ type: "hint"; player?: string } & Step)
  | { type: "pointed" | "cursor"; player: string; cell: number }
  | { type: "cheered"; cheer: Cheer }
  | { type: "pong" }
  | Refusal;

export type ClientMessage =
  | ({ type: "move"; n: number; cells: number[]; ago?: number; undo?: boolean } & ({ mark: Mark } | { marks: string }))
  | { type: "ready"; ready?: boolean }
  | { type: "remove"; player: string }
  | { type: "point" | "cursor"; cell: number }
  | { type: "watchers"; allow: boolean }
  | { type: "lock"; locked: boolean }
  | { type: "cheer"; cheer: Cheer }
  | { type: "resume"; ago?: number }
  | { type: "hint" | "pause" | "give-up" | "start" | "end" | "ping" };

export type Me = Answer<"GET", "/me">;

/** The effect of a finished game on its player's records: rank, streak and rating. */
export type Report = Answer<"GET", "/games/{id}/result">;

export type Replay = Omit<Schemas["PlayReplay"], "game"> & { game: GameInfo };
