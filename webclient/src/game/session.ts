// One viewer's live copy of a game: what the server has said, and their own board on top of it.

import { parseMarks } from "../board/puzzle.ts";
import { liveErrors, type Violation } from "../board/rules.ts";
import { BoardState, type Memory } from "../board/state.ts";
import { Connection } from "./connection.ts";
import { Outbox } from "./outbox.ts";
import type { ClientMessage, Player, Refusal, ServerMessage, Snapshot } from "./protocol.ts";
import { keepGame, type Stored, storedFor } from "./stored.ts";
import { update, withMoves } from "./update.ts";

const RETRY_REFUSED_MS = 1000;

export class Session {
  /** Called after anything has changed, with the message that was the cause, if one was. */
  onChange: (message?: ServerMessage) => void = () => {};
  /** The latest snapshot, with all that has happened since. */
  now: Snapshot | undefined;
  /** The viewer's own board, once they have one. */
  board: BoardState | undefined;
  /** The server is there but cannot save. It sends a snapshot when it can again. */
  stalled = false;
  readonly connection: Connection;
  readonly outbox: Outbox;

  /** When the clues were or will be revealed, by the wall clock, which runs on while a device sleeps. */
  private origin = 0;
  private retry = 0;
  private readonly memory: Stored<Memory>;
  private readonly lastSeen: Stored<{ now: Snapshot; origin: number }>;

  constructor(readonly id: string) {
    this.connection = new Connection(
      id,
      (message) => this.receive(message),
      () => this.disconnected(),
    );
    this.outbox = new Outbox(storedFor(id, "outbox"), (message) => this.connection.send(message));
    this.memory = storedFor(id, "board");
    this.lastSeen = storedFor(id, "snapshot");
    this.connection.open();
  }

  /** The viewer's seat, unless they are watching. */
  get me(): Player | undefined {
    return this.now?.players.find(({ player }) => player === this.now?.you?.player);
  }

  /** Whether the viewer is solving the board just now. */
  get solving(): boolean {
    return this.now?.phase === "playing" && this.me?.state === "playing";
  }

  /** Milliseconds since the clues were revealed, negative in the countdown. */
  get elapsed(): number {
    const running = this.now?.phase === "countdown" || this.now?.phase === "playing";
    return running ? Date.now() - this.origin : (this.now?.elapsed ?? 0);
  }

  /** Whether the server has seen the board exactly as it is shown. */
  get settled(): boolean {
    return !this.board?.inStroke && !this.board?.inTrial && this.outbox.moves.length === 0;
  }

  /** The cells to ring: the server's word, or a forecast of it while there is none. */
  get errors(): number[] {
    if (this.settled || !this.board) return this.now?.you?.errors ?? [];
    return liveErrors(this.board.puzzle, this.board.marks).flatMap(({ cells }) => cells);
  }

  /** Why the board is not solved, when it is full. */
  get unsolved(): Violation[] {
    return (this.solving && this.settled && this.now?.you?.unsolved) || [];
  }

  /** Sends anything but a move. Only moves wait for a connection: the rest would be stale by then. */
  command(message: ClientMessage): void {
    if (!this.connection.send(message)) this.onChange({ type: "error", code: "no-connection", message: "" });
  }

  private receive(message: ServerMessage): void {
    if (message.type === "snapshot") this.restart(message);
    else if (message.type === "error") this.refused(message);
    else if (this.now) update(this.now, message);
    if (message.type === "hint" && this.me) this.me.assisted = true;

    const you = this.now?.you;
    if (message.type === "ack" && you) you.marks = withMoves(you.marks, this.outbox.acked(message.n));
    if (you && this.me?.state !== "playing") this.retire();
    if (message.type === "ack" || message.type === "snapshot") {
      this.lastSeen.set(this.now && this.solving ? { now: this.now, origin: this.origin } : undefined);
    }
    this.onChange(message);
  }

  private restart(snapshot: Snapshot): void {
    clearTimeout(this.retry);
    this.now = snapshot;
    this.origin = Date.now() - snapshot.elapsed;
    this.stalled = false;
    if (snapshot.you && this.solving) {
      keepGame(this.id);
      this.outbox.resume(snapshot.you.next);
    } else if (snapshot.you) {
      this.outbox.clear();
    } else {
      this.outbox.pause();
    }
    this.layBoard();
  }

  private disconnected(): void {
    clearTimeout(this.retry);
    this.outbox.pause();
    // After a reload with no socket to be had, play goes on from what the device has kept.
    const seen = this.now ? undefined : this.lastSeen.get();
    if (seen) {
      ({ now: this.now, origin: this.origin } = seen);
      this.layBoard();
    }
    this.onChange();
  }

  private refused({ code, n, next }: Refusal): void {
    if (code === "unavailable") {
      this.stalled = true;
      this.outbox.pause();
      return;
    }
    if (n === undefined) return;
    if (code !== "rate-limited" && code !== "out-of-order") {
      this.outbox.refused(n);
      this.layBoard();
    } else if (!this.outbox.flowing) {
      return;
    }
    // The moves already on their way behind this one will be refused too. Let them pass first.
    this.outbox.pause();
    clearTimeout(this.retry);
    this.retry = window.setTimeout(() => {
      if (this.solving && !this.stalled) this.outbox.resume(Math.max(next ?? 0, this.now?.you?.next ?? 0));
    }, RETRY_REFUSED_MS);
  }

  /** Once the viewer's game is over, moves made after its last one will never count. */
  private retire(): void {
    if (this.settled) return;
    this.outbox.clear();
    this.board?.dropTrial();
    this.layBoard();
  }

  private layBoard(): void {
    const { you, puzzle } = this.now ?? {};
    if (!you || !puzzle) {
      this.board = undefined;
      return;
    }
    const marks = parseMarks(withMoves(you.marks, this.outbox.moves));
    if (this.board) {
      this.board.reset(marks);
      return;
    }
    const board = new BoardState(puzzle, marks, this.solving ? this.memory.get() : undefined);
    board.onMove = (move) => this.outbox.add(move);
    board.onChange = () => {
      if (!board.inStroke && this.connection.link !== "superseded") {
        this.memory.set(this.solving ? board.memory : undefined);
      }
      this.onChange();
    };
    this.board = board;
  }
}
