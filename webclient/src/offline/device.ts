// An offline game on a kept board. It runs in the browser, and sends a Session the messages that the server would.

import type { ClientMessage, GameInfo, ServerMessage, Snapshot } from "../api/protocol.ts";
import type { Status, Transport } from "../api/transport.ts";
import { formatMarks, type Puzzle, parseMarks } from "../board/puzzle.ts";
import { flaws, liveErrors } from "../board/rules.ts";
import { gameStorage } from "../game/game-storage.ts";
import { withMoves } from "../game/update.ts";
import { Stored } from "../lib/stored.ts";
import type { Choice } from "../start/choice.ts";
import { takeKeptBoard } from "../start/kept-boards.ts";

interface DeviceGame {
  id: string;
  choice: Partial<Choice>;
  puzzle: Puzzle;
  /** A game that was the server's may have none. */
  solution?: string | undefined;
  /** Whether it was the server's, and expired there. */
  expired?: boolean;
  marks: string;
  /** The number of the next move. */
  next: number;
  state: "playing" | "solved" | "gave-up";
  /** The tab that opened it last. Only that tab may play. */
  tab?: string;
}

const GAMES_KEPT = 20;
const SEAT = "p1";
const games = new Stored<DeviceGame[]>("device-games");

const load = (id: string | null) => games.get()?.find((game) => game.id === id);

function save(game: DeviceGame): void {
  games.set([game, ...(games.get() ?? []).filter(({ id }) => id !== game.id)].slice(0, GAMES_KEPT));
}

/** The device's game with this id, or else a new one on the kept board nearest to the choice, if there is one. */
export function deviceGame(id: string | null, choice: Choice): DeviceTransport | undefined {
  const known = load(id);
  if (known) return new DeviceTransport(known);
  const board = takeKeptBoard(choice);
  if (!board) return undefined;
  const marks = ".".repeat(board.solution.length);
  return new DeviceTransport({ ...board, id: crypto.randomUUID(), marks, next: 1, state: "playing" });
}

/** Makes a device's game of one that the server has closed, and returns its id. */
export function adoptExpired(game: GameInfo, puzzle: Puzzle, marks: string, solution?: string): string {
  const id = `expired-${game.id}`;
  const state = flaws(puzzle, parseMarks(marks)).length === 0 ? "solved" : "playing";
  const choice = game.difficulty ? { difficulty: game.difficulty } : {};
  const adopted: DeviceGame = { id, choice, puzzle, solution, marks, next: 2, state, expired: true };
  save(adopted);
  const storage = gameStorage(id);
  storage.keep(SEAT);
  if (state === "playing") storage.snapshot.set({ now: snapshotOf(adopted), origin: 0 });
  return id;
}

export class DeviceTransport implements Transport {
  status: Status = "connecting";
  readonly refusal = undefined;
  onMessage: (message: ServerMessage) => void = () => {};
  onLost = () => {};
  private readonly tab = String(Math.random());

  constructor(private game: DeviceGame) {
    for (const event of ["storage", "pageshow"]) addEventListener(event, () => this.checkSeat());
  }

  get id(): string {
    return this.game.id;
  }

  open(): void {
    this.game = { ...(load(this.id) ?? this.game), tab: this.tab };
    save(this.game);
    this.status = "online";
    this.tell(snapshotOf(this.game));
  }

  send(message: ClientMessage): boolean {
    const { game } = this;
    if (this.status !== "online") return false;
    if (game.state !== "playing") return true;
    if (message.type === "move" && message.n === game.next) {
      const marks = "marks" in message ? message.marks : formatMarks([message.mark]).repeat(message.cells.length);
      game.marks = withMoves(game.marks, [{ cells: message.cells, marks }]);
      game.next++;
      if (flaws(game.puzzle, parseMarks(game.marks)).length === 0) game.state = "solved";
      this.tell({ type: "ack", n: message.n, ...verdictOn(game) });
    } else if (message.type === "give-up") {
      game.state = "gave-up";
    }
    save(game);
    if (game.state !== "playing") this.tell(snapshotOf(game));
    return true;
  }

  private tell(message: ServerMessage): void {
    queueMicrotask(() => this.onMessage(message));
  }

  private checkSeat(): void {
    if (this.status !== "online" || (load(this.id)?.tab ?? this.tab) === this.tab) return;
    this.status = "superseded";
    this.onLost();
  }
}

function verdictOn({ puzzle, marks: text }: DeviceGame) {
  const marks = parseMarks(text);
  const full = marks.every((mark, cell) => mark !== "empty" || puzzle.clues[cell]);
  const errors = [...new Set(liveErrors(puzzle, marks).flatMap(({ cells }) => cells))];
  return { errors, mistakes: 0, unsolved: full ? flaws(puzzle, marks) : [] };
}

function snapshotOf(game: DeviceGame): Snapshot {
  const { id, choice, puzzle, solution, marks, next, state, expired } = game;
  const playing = state === "playing";
  const { width, height } = puzzle;
  const { size: _, ...grade } = choice;
  return {
    type: "snapshot",
    phase: playing ? "playing" : "finished",
    game: {
      id,
      kind: "offline",
      rules: {},
      width,
      height,
      ...grade,
      showBoards: false,
      ...(expired && { abandoned: true }),
    },
    elapsed: 0,
    puzzle,
    ...(!playing && solution && { solution }),
    you: { player: SEAT, next, marks, ...verdictOn(game) },
    players: [
      {
        player: SEAT,
        name: "",
        state,
        connected: true,
        marked: marks.replaceAll(".", "").length,
        sea: marks.split("#").length - 1,
        mistakes: 0,
        ...(state === "solved" && { result: { place: 1, seconds: 0, mistakes: 0, score: 0 } }),
      },
    ],
    watchers: 0,
    may: playing ? ["move", "give-up"] : [],
  };
}
