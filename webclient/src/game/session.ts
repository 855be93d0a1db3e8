// One viewer's live copy of a game: the server's state, with the viewer's unsent moves on top.

import type { Action, ClientMessage, Player, Refusal, ServerMessage, Snapshot, You } from "../api/protocol.ts";
import { hasLostSeat, type Transport } from "../api/transport.ts";
import { parseMarks } from "../board/puzzle.ts";
import { liveErrors, type Violation } from "../board/rules.ts";
import { BoardState } from "../board/state.ts";
import { steadyNow } from "../lib/time.ts";
import type { GameStorage } from "./game-storage.ts";
import { Outbox } from "./outbox.ts";
import { upgradeSnapshot } from "./released.ts";
import { afterMoves, seatOf, update } from "./update.ts";

const RETRY_REFUSED_MS = 1000;
const NO_CONNECTION: Refusal = { type: "error", code: "no-connection", message: "" };

export class Session {
  /** Called after anything has changed, with the message that was the cause, if one was. */
  onChange: (message?: ServerMessage) => void = () => {};
  /** The latest snapshot, updated by every message since. */
  snapshot: Snapshot | undefined;
  /** The viewer's own board, once they have one. */
  board: BoardState | undefined;
  /** On a shared board, the seat that last changed each cell, as it will be once the viewer's moves are saved. */
  authors: readonly number[] | undefined;
  /** Set while the server is connected but cannot save moves. It sends a snapshot when it can again. */
  stalled = false;
  /** The mistakes among the moves made offline, until the server has counted them. */
  unsentMistakes = 0;
  /** The marks with the unsent moves, if the game expired before those could be sent. */
  expiredMarks: string | undefined;
  /** Is given each command that cannot be sent, and returns whether it has carried it out on the device. */
  onUnsent = (_command: ClientMessage) => false;
  /** Whether a race ended before all of the viewer's moves had reached the server. */
  lostMoves = false;
  readonly outbox: Outbox;

  /** When the clues were or will be revealed, by `steadyNow`. */
  private startedAt = 0;
  private retry: ReturnType<typeof setTimeout> | undefined;
  /** Commands that wait for the snapshot after `reconnect`. It is undefined at other times. */
  private queuedCommands: ClientMessage[] | undefined;

  constructor(
    readonly id: string,
    readonly transport: Transport,
    readonly storage: GameStorage,
  ) {
    this.outbox = new Outbox(storage.outbox, (message) => transport.send(message));
    transport.onMessage = (message) => this.receive(message);
    transport.onLost = () => this.disconnected();
    transport.open();
  }

  /** Whether the server allows the viewer to do this now. */
  may(action: Action): boolean {
    return this.snapshot?.may.includes(action) ?? false;
  }

  /** The viewer's seat, unless they are watching. */
  get me(): Player | undefined {
    return this.snapshot?.players.find(({ player }) => player === this.snapshot?.you?.player);
  }

  /** Whether the viewer is solving the board just now. */
  get solving(): boolean {
    return this.snapshot?.phase === "playing" && this.me?.state === "playing";
  }

  /** Whether the game's clock is moving. */
  get running(): boolean {
    return this.snapshot?.phase === "countdown" || (this.snapshot?.phase === "playing" && !this.snapshot.game.paused);
  }

  /** Milliseconds since the clues were revealed, negative in the countdown. */
  get elapsed(): number {
    return this.running ? steadyNow() - this.startedAt : (this.snapshot?.elapsed ?? 0);
  }

  /** Whether the server has seen the board exactly as it is shown. */
  get allSaved(): boolean {
    return !this.board?.inStroke && !this.board?.inTrial && this.outbox.moves.length === 0;
  }

  /** The cells in error: as the server reported them, or worked out here until it has seen the board. */
  get errors(): number[] {
    if (this.allSaved || !this.board) return this.snapshot?.you?.errors ?? [];
    return liveErrors(this.board.puzzle, this.board.marks).flatMap(({ cells }) => cells);
  }

  /** Why the board is not solved, when it is full. */
  get unsolved(): Violation[] {
    return (this.solving && this.allSaved && this.snapshot?.you?.unsolved) || [];
  }

  /**
   * Sends a message other than a move, and returns whether it was sent. Unlike moves, commands are not queued while
   * offline, because they would be out of date by the time they arrived.
   */
  command(message: ClientMessage): boolean {
    if (this.queuedCommands) {
      this.queuedCommands.push(message);
      return true;
    }
    const sent = this.transport.send(message) || this.onUnsent(message);
    const { status, refusal = "" } = this.transport;
    if (!sent) this.onChange(status === "signed-out" ? { ...NO_CONNECTION, code: refusal } : NO_CONNECTION);
    return sent;
  }

  /** Reconnects, so that the server reads the viewer's current login and name. */
  reconnect(): void {
    // The server clears Ready when a player disconnects, so send it again.
    this.queuedCommands ??= this.may("ready") && this.me?.ready ? [{ type: "ready" }] : [];
    this.transport.open();
  }

  /** Goes on from the stored snapshot, if there is one. The caller redraws. */
  restore(): void {
    const stored = this.storage.snapshot.get();
    if (!stored) return;
    this.snapshot = upgradeSnapshot(stored.now);
    this.startedAt = stored.origin;
    this.syncBoard();
  }

  private receive(message: ServerMessage): void {
    if (message.type === "snapshot" && this.reportResume(message)) return;
    if (message.type === "snapshot") this.applySnapshot(message);
    else if (message.type === "error") this.refused(message);
    else if (this.snapshot) update(this.snapshot, message);
    if (message.type === "hint" && this.me) this.me.assisted = true;

    const you = this.snapshot?.you;
    if (message.type === "ack" && you) {
      const { n, cells, marks, elapsed } = message;
      if (elapsed !== undefined) this.startedAt = steadyNow() - elapsed;
      // The ack of an undo on a shared board says which part of it was carried out.
      const saved = this.outbox.acked(n).map((move) => (move.n === n && cells ? { cells, marks: marks ?? "" } : move));
      Object.assign(you, afterMoves(you, you.player, saved));
    }
    const sharedChange = you?.authors && (message.type === "ack" || message.type === "moved");
    if (sharedChange) this.syncBoard();
    if (you && this.me?.state !== "playing") this.dropLateMoves();
    if (sharedChange || ["ack", "snapshot", "mistake"].includes(message.type)) this.store();
    this.onChange(message);
  }

  private store(): void {
    const { snapshot: now, startedAt: origin, storage } = this;
    const puzzle = now?.puzzle ?? storage.snapshot.get()?.puzzle;
    storage.snapshot.set(now && this.solving ? { now, origin, heard: steadyNow(), puzzle } : undefined);
  }

  /** Tells the server of a pause that was ended offline. It returns whether it did, and so another snapshot follows. */
  private reportResume({ may }: Snapshot): boolean {
    const at = this.storage.resumed.get();
    if (at === undefined) return false;
    if (may.includes("resume")) return this.transport.send({ type: "resume", ago: steadyNow() - at });
    this.storage.resumed.set(undefined);
    return false;
  }

  private applySnapshot(snapshot: Snapshot): void {
    clearTimeout(this.retry);
    this.snapshot = snapshot;
    this.startedAt = steadyNow() - snapshot.elapsed;
    this.stalled = false;
    this.noteLostMoves();
    if (snapshot.you && this.storage.changeSeat(snapshot.you.player)) this.board = undefined;
    if (snapshot.you && this.solving) {
      this.storage.keep(snapshot.you.player);
      if (snapshot.game.paused) this.outbox.pause();
      else this.outbox.resume(snapshot.you.next);
    } else if (snapshot.you) {
      if (snapshot.game.abandoned && this.outbox.moves.length > 0)
        this.expiredMarks = this.marksWithUnsent(snapshot.you);
      this.outbox.clear();
    } else {
      this.outbox.pause();
    }
    this.syncBoard();
    for (const message of this.queuedCommands ?? []) this.transport.send(message);
    this.queuedCommands = undefined;
  }

  private disconnected(): void {
    clearTimeout(this.retry);
    this.outbox.pause();
    // After a reload with no connection, play goes on from the stored snapshot.
    if (!this.snapshot) this.restore();
    const dropped = this.queuedCommands?.length;
    this.queuedCommands = undefined;
    this.onChange(dropped ? NO_CONNECTION : undefined);
  }

  private refused({ code, n, next }: Refusal): void {
    if (code === "unavailable") {
      this.stalled = true;
      this.outbox.pause();
      return;
    }
    // A move that arrived just after a pause stays in the outbox, and is sent again when the game resumes.
    if (n === undefined || code === "paused") return;
    if (code !== "rate-limited" && code !== "out-of-order") {
      this.outbox.refused(n);
      this.syncBoard();
    } else if (!this.outbox.canSend) {
      return;
    }
    // The moves already on their way behind this one will be refused too. Wait for that, then send again.
    this.outbox.pause();
    clearTimeout(this.retry);
    this.retry = setTimeout(() => {
      if (this.solving && this.running && !this.stalled)
        this.outbox.resume(Math.max(next ?? 0, this.snapshot?.you?.next ?? 0));
    }, RETRY_REFUSED_MS);
  }

  /** Drops the moves that are still unsent when the viewer's game is over, since they can never count. */
  private dropLateMoves(): void {
    this.noteLostMoves();
    if (this.allSaved) return;
    this.outbox.clear();
    this.board?.dropTrials();
    this.syncBoard();
  }

  private noteLostMoves(): void {
    const { game, you } = this.snapshot ?? {};
    if (!you || !game?.rules.race || this.me?.state !== "left" || this.me.why) return;
    this.lostMoves ||= this.outbox.moves.some(({ n = you.next }) => n >= you.next);
  }

  /** Returns the server's marks with the unsent moves applied, and updates `authors` to match. */
  private marksWithUnsent(you: You): string {
    const { marks, authors } = afterMoves(you, you.player, this.outbox.moves);
    this.authors = authors;
    return marks;
  }

  private syncBoard(): void {
    const { you, puzzle } = this.snapshot ?? {};
    if (!you || !puzzle) {
      this.board = undefined;
      return;
    }
    const marks = parseMarks(this.marksWithUnsent(you));
    if (this.board) {
      this.board.reset(marks);
      return;
    }
    const board = new BoardState(puzzle, marks, this.solving ? this.storage.board.get() : undefined);
    board.mayUndo = (cell) => !this.authors || this.authors[cell] === seatOf(you.player);
    board.onMove = ({ cells, marks, undo }) => {
      this.outbox.add({ cells, marks, ...(undo && this.authors && { undo }) });
      if (this.authors && this.snapshot?.you) this.marksWithUnsent(this.snapshot.you);
    };
    board.onChange = () => {
      if (!board.inStroke && !hasLostSeat(this.transport)) {
        this.storage.board.set(this.solving ? board.memory : undefined);
      }
      this.onChange();
    };
    this.board = board;
  }
}
