// The client against the fixtures that the server's tests use too. `npm run typecheck` does half of the work.

import { expect, test } from "@playwright/test";
import fixtures from "../../realtime/testdata/messages.json" with { type: "json" };
import type { ClientMessage, Player, ServerMessage, Snapshot } from "../src/api/protocol.ts";
import { parseMarks } from "../src/board/puzzle.ts";
import { liveErrors } from "../src/board/rules.ts";
import { Outbox, type Pending } from "../src/game/outbox.ts";
import { update } from "../src/game/update.ts";
import { Stored } from "../src/lib/stored.ts";

/** A type as TypeScript sees it in a JSON file, where a literal is just a string and a tuple a list. */
type Json<T> = T extends string
  ? string
  : T extends readonly (infer Item)[]
    ? Json<Item>[]
    : T extends object
      ? { [Key in keyof T]: Json<T[Key]> }
      : T;

/** Each fixture must have the shape of the message whose type its name starts with. */
type Named<Name, Message> = Message extends { type: infer Type extends string }
  ? Name extends Type | `${Type}-${string}`
    ? Json<Message>
    : never
  : never;

const server = fixtures.server satisfies { [Name in keyof typeof fixtures.server]: Named<Name, ServerMessage> };
const client = fixtures.client satisfies Record<string, Json<ClientMessage>>;

function after(...names: (keyof typeof server)[]): Snapshot {
  const [snapshot, ...messages] = names.map((name) => structuredClone(server[name]) as ServerMessage);
  for (const message of messages) update(snapshot as Snapshot, message);
  return snapshot as Snapshot;
}

test("moves are sent as the fixtures have them", () => {
  const sent: ClientMessage[] = [];
  const outbox = new Outbox(new Stored("outbox"), (message) => sent.push(message));
  outbox.add({ cells: [12, 13], marks: "##" });
  outbox.add({ cells: [1, 2, 3], marks: "#o." });
  expect(sent).toEqual([]);
  outbox.resume(1);
  expect(sent).toMatchObject([client.move, client["move-marks"]]);
});

test("a move that has waited says for how long", () => {
  const sent: ClientMessage[] = [];
  const stored = new Stored<Pending[]>("outbox");
  const { ago, ...rest } = client["move-late"];
  const before = Date.now();
  stored.set([{ cells: [12], marks: ".", undo: true, at: before - ago }]);
  new Outbox(stored, (message) => sent.push(message)).resume(rest.n);
  const waited = Array.from({ length: Date.now() - before + 1 }, (_, i) => [{ ...rest, ago: ago + i }]);
  expect(waited).toContainEqual(sent);
});

test("the server's messages keep a snapshot current", () => {
  expect(after("snapshot-playing", "ack-unsolved").you).toMatchObject({
    next: 3,
    errors: [1, 2, 5, 6],
    unsolved: server["ack-unsolved"].unsolved,
  });
  expect(after("snapshot-playing", "progress", "mistake").players[1]).toMatchObject({ marked: 4, mistakes: 1 });
  expect(after("snapshot-watching", "moved", "roster").players[1]?.marks).toMatch(/^.##..##/);
  expect(after("snapshot-watching", "finished").players[0]).toMatchObject({
    state: "solved",
    result: server["snapshot-finished"].players[0]?.result,
  });
  expect(after("snapshot-lobby", "roster", "watchers")).toMatchObject({
    players: server.roster.players,
    watchers: server.watchers.watchers,
  });
  expect(after("snapshot-playing", "pong", "hint", "error")).toEqual(server["snapshot-playing"]);
});

test("a merged update changes progress, replaces players and drops those who have gone", () => {
  const now = after("snapshot-watching");
  const { marks } = now.players[0] ?? {};
  now.players.push({ ...server.update.players[0], player: "p3" } as Player);
  update(now, structuredClone(server.update) as ServerMessage);
  expect(now.players).toMatchObject([
    { player: "p1", state: "solved", marks },
    { player: "p2", marked: 9, sea: 7, mistakes: 1 },
  ]);
});

test("the page's forecast of errors is the server's", () => {
  const { puzzle, players } = server["snapshot-finished"];
  for (const { marks, errors } of players) {
    expect(liveErrors(puzzle, parseMarks(marks)).flatMap(({ cells }) => cells)).toEqual(errors);
  }
});
