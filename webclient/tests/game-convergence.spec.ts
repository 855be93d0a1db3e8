// Real Sessions on one shared board, over lines that delay and drop, to a small model of the server.

import { expect, test } from "@playwright/test";
import type { ClientMessage, ServerMessage, Snapshot } from "../src/api/protocol.ts";
import type { Status, Transport } from "../src/api/transport.ts";
import { formatMarks, type Mark, type Move } from "../src/board/puzzle.ts";
import type { BoardState } from "../src/board/state.ts";
import { gameStorage } from "../src/game/game-storage.ts";
import { Session } from "../src/game/session.ts";

const SEEDS = 100;
const STEPS = 250;
/** Small, so that players often mark the same cell. */
const puzzle = { width: 3, height: 3, clues: [0, 0, 0, 0, 0, 0, 0, 0, 1] };
const OPEN_CELLS = 8;
const marks: Mark[] = ["empty", "sea", "island"];

/** Returns whole numbers below a bound, from a Lehmer generator. */
function seeded(seed: number): (below: number) => number {
  let state = seed * 7919;
  return (below) => {
    state = (state * 48271) % 2147483647;
    return state % below;
  };
}

/** What docs/protocol.md promises of a shared board. */
class Server {
  readonly board = puzzle.clues.map(() => ".");
  readonly authors = puzzle.clues.map(() => 0);
  readonly clients: Client[] = [];

  snapshot({ seat, applied }: Client): Snapshot {
    const counts = { marked: 0, sea: 0, mistakes: 0 };
    const board = { marks: this.board.join(""), errors: [] };
    return {
      type: "snapshot",
      phase: "playing",
      game: { id: "g", kind: "coop", rules: { shared: true }, width: 3, height: 3, showBoards: true },
      elapsed: 0,
      puzzle,
      you: { player: `p${seat}`, next: applied.length + 1, mistakes: 0, authors: [...this.authors], ...board },
      players: this.clients.map(({ seat }) => ({
        player: `p${seat}`,
        name: "",
        state: "playing",
        connected: true,
        ...counts,
        ...board,
      })),
      watchers: 0,
      may: ["move"],
    };
  }

  receive(from: Client, message: ClientMessage): void {
    if (message.type !== "move") return;
    const { n, cells, undo } = message;
    const ack = { type: "ack" as const, n, errors: [], mistakes: 0 };
    if (n <= from.applied.length) {
      from.tell(ack);
      return;
    }
    if (n !== from.applied.length + 1) throw new Error(`Seat ${from.seat} skipped to move ${n}`);
    const wanted = "marks" in message ? message.marks : formatMarks([message.mark]).repeat(cells.length);
    from.applied.push({ cells, marks: wanted });
    const set = cells
      .map((cell, i) => ({ cell, symbol: wanted.charAt(i) }))
      .filter(({ cell }) => !undo || this.authors[cell] === from.seat);
    for (const { cell, symbol } of set) {
      if (this.board[cell] !== symbol) this.authors[cell] = from.seat;
      this.board[cell] = symbol;
    }
    const done = { cells: set.map(({ cell }) => cell), marks: set.map(({ symbol }) => symbol).join("") };
    from.tell(undo ? { ...ack, ...done } : ack);
    for (const mark of marks) {
      const cells = set.filter(({ symbol }) => symbol === formatMarks([mark])).map(({ cell }) => cell);
      const moved = { player: `p${from.seat}`, cells, mark, errors: [], marked: 0, sea: 0, mistakes: 0 };
      for (const other of this.clients) if (other !== from && cells.length > 0) other.tell({ type: "moved", ...moved });
    }
  }
}

/** A player's device and its line. */
class Client implements Transport {
  status: Status = "connecting";
  readonly refusal = undefined;
  onMessage: (message: ServerMessage) => void = () => {};
  onLost = () => {};
  session: Session;
  readonly made: Move[] = [];
  readonly applied: Move[] = [];
  up: ClientMessage[] = [];
  down: ServerMessage[] = [];
  private connected = false;
  private readonly items = new Map<string, string>();

  constructor(
    readonly seat: number,
    private readonly server: Server,
  ) {
    server.clients.push(this);
    this.session = this.loadPage();
  }

  open(): void {}

  send(message: ClientMessage): boolean {
    return this.connected && this.up.push(structuredClone(message)) > 0;
  }

  tell(message: ServerMessage): void {
    if (this.connected) this.down.push(structuredClone(message));
  }

  /** On a live line this is a second snapshot, such as follows a fault of the server. */
  connect(): void {
    this.connected = true;
    this.tell(this.server.snapshot(this));
  }

  /** Loses all that is on its way. */
  drop(): void {
    [this.connected, this.status, this.up, this.down] = [false, "offline", [], []];
    this.onLost();
  }

  reload(): void {
    this.session = this.loadPage();
    this.drop();
  }

  deliverUp(): void {
    const message = this.up.shift();
    if (message) this.server.receive(this, message);
  }

  deliverDown(): void {
    const message = this.down.shift();
    if (message?.type === "snapshot") this.status = "online";
    if (message) this.onMessage(message);
  }

  private loadPage(): Session {
    const storage = gameStorage("g", () => ({
      getItem: (key) => this.items.get(key) ?? null,
      setItem: (key, value) => this.items.set(key, value),
      removeItem: (key) => this.items.delete(key),
    }));
    const session = new Session("g", this, storage);
    const add = session.outbox.add.bind(session.outbox);
    session.outbox.add = (move) => {
      this.made.push({ cells: move.cells, marks: move.marks });
      add(move);
    };
    return session;
  }
}

/** Does one thing that a player might, and throws if it broke a promise made to them or to the others. */
function playOnce(client: Client, board: BoardState, random: (below: number) => number): void {
  const { inTrial, marks: before } = board;
  const [authors, made] = [client.session.authors, client.made.length];
  const choice = random(12);
  if (choice < 6) {
    const [cells, mark] = [[random(OPEN_CELLS), random(OPEN_CELLS)], marks[random(3)] ?? "sea"];
    board.set(cells, mark);
    if (cells.some((cell) => board.marks[cell] !== mark)) throw new Error("A mark did not paint at once");
  } else if (choice < 10) {
    [board.undo, board.undo, board.redo, board.clear][choice - 6]?.call(board);
    const taken = board.marks.some((mark, cell) => mark !== before[cell] && authors?.[cell] !== client.seat);
    if (taken && !inTrial) throw new Error("An undo or a clear changed another's mark");
  } else {
    if (!inTrial) board.startTrial();
    else if (choice === 10) board.keepTrial();
    else board.dropTrial();
    return;
  }
  if (inTrial && client.made.length > made) throw new Error("A trial's mark was sent");
}

function run(seed: number): Server {
  const random = seeded(seed);
  const server = new Server();
  const { clients } = server;
  const seats = 2 + random(7);
  new Client(1, server).connect();
  for (let step = 0; step < STEPS; step++) {
    if (clients.length < seats && random(10) === 0) new Client(clients.length + 1, server).connect();
    const client = clients[random(clients.length)] as Client;
    const { board } = client.session;
    const event = random(40);
    if (event < 14) board && playOnce(client, board, random);
    else if (event < 23) client.deliverUp();
    else if (event < 34) for (let burst = 1 + random(4); burst > 0; burst--) client.deliverDown();
    else if (event < 38) client.connect();
    else if (event < 39) client.drop();
    else client.reload();
  }
  // A line that is up gets no new snapshot, which would hide a board that had drifted.
  for (const client of clients) if (client.status === "offline" && client.down.length === 0) client.connect();
  while (clients.some(({ up, down }) => up.length + down.length > 0)) {
    const client = clients[random(clients.length)];
    if (random(2)) client?.deliverUp();
    else client?.deliverDown();
  }
  return server;
}

test("all boards converge, and each move is applied once, whatever is delayed, dropped or reloaded", () => {
  let moves = 0;
  for (let seed = 1; seed <= SEEDS; seed++) {
    const server = run(seed);
    const seen = server.clients.map(({ session, applied }) => {
      session.board?.dropTrials();
      return { board: formatMarks(session.board?.marks ?? []), authors: session.authors, applied };
    });
    const truth = { board: server.board.join(""), authors: server.authors };
    expect(seen, `seed ${seed}`).toEqual(server.clients.map(({ made }) => ({ ...truth, applied: made })));
    moves += seen.reduce((sum, { applied }) => sum + applied.length, 0);
  }
  expect(moves).toBeGreaterThan(SEEDS * 10);
});
