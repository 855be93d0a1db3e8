// A Session with no browser and no server, on a transport and a storage of the test's own.

import { expect, test } from "@playwright/test";
import fixtures from "../../realtime/testdata/messages.json" with { type: "json" };
import type { ClientMessage, ServerMessage, Snapshot } from "../src/api/protocol.ts";
import type { Transport } from "../src/api/transport.ts";
import { formatMarks } from "../src/board/puzzle.ts";
import { gameStorage } from "../src/game/game-storage.ts";
import { Session } from "../src/game/session.ts";
import { titleOf } from "../src/game/words.ts";

function open(stored: Record<string, string> = {}) {
  const sent: ClientMessage[] = [];
  const transport: Transport = {
    status: "online",
    refusal: undefined,
    onMessage() {},
    onLost() {},
    open() {},
    send: (message) => sent.push(message) > 0,
  };
  const items = new Map(Object.entries(stored));
  const storage = gameStorage("g", () => ({
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  }));
  const receive = (message: object) => transport.onMessage(structuredClone(message) as ServerMessage);
  return { session: new Session("g", transport, storage), transport, receive, sent };
}

/** A message as the first release stored it. */
function released(message: object): object {
  return JSON.parse(JSON.stringify(message), (key, value) =>
    ["kind", "rules", "may", "outcome"].includes(key) ? undefined : value,
  );
}

test("a game that the first release stored opens offline, and its unsent moves are sent later", () => {
  const now = {
    type: "snapshot",
    phase: "playing",
    game: { id: "g", mode: "daily", width: 2, height: 2, showBoards: true, difficulty: "easy", day: "2026-03-04" },
    elapsed: 5000,
    puzzle: { width: 2, height: 2, clues: [1, 0, 0, 0] },
    you: { player: "p1", next: 2, marks: ".#..", errors: [], mistakes: 0 },
    players: [{ player: "p1", name: "Heron", state: "playing", connected: true, marked: 1, mistakes: 0 }],
    watchers: 0,
  };
  const { session, transport, receive, sent } = open({
    "nurikabe.snapshot.g": JSON.stringify({ now, origin: 0 }),
    "nurikabe.outbox.g": '[{"cells":[2],"marks":"#","n":2},{"cells":[3],"marks":"o"}]',
  });
  transport.onLost();
  expect(formatMarks(session.board?.marks ?? [])).toBe(".##o");
  expect(session.snapshot).toMatchObject({
    game: { kind: "daily", rules: { hintCostsRank: true, race: false } },
    may: ["move", "give-up", "hint"],
  });
  receive({ ...now, game: { ...now.game, kind: "daily", rules: {} }, may: ["move"] });
  expect(session.may("hint")).toBe(false);
  expect(sent).toEqual([
    { type: "move", n: 2, cells: [2], mark: "sea" },
    { type: "move", n: 3, cells: [3], mark: "island" },
  ]);
});

test("a race that the first release stored opens offline as a race", () => {
  const playing = fixtures.server["snapshot-playing"];
  const { session, transport } = open({ "nurikabe.snapshot.g": JSON.stringify({ now: released(playing), origin: 0 }) });
  transport.onLost();
  expect(session.snapshot).toMatchObject({ game: playing.game, may: ["move", "give-up"] });
});

test("a move that a pause overtook waits for the end of the pause", () => {
  const { session, receive, sent } = open();
  const playing = fixtures.server["snapshot-playing"];
  receive(playing);
  session.board?.set([4], "sea");
  receive({ ...playing, game: { ...playing.game, paused: true }, puzzle: undefined });
  receive({ type: "error", code: "paused", message: "", n: playing.you.next });
  expect([session.board, session.elapsed, sent.length]).toEqual([undefined, playing.elapsed, 1]);
  receive(playing);
  expect(sent[1]).toMatchObject({ n: playing.you.next, cells: [4] });
  expect(session.board?.canUndo).toBe(true);
});

test("a press during a reconnection waits for the snapshot, and is dropped with a word if none comes", () => {
  const { session, transport, receive, sent } = open();
  const lobby = fixtures.server["snapshot-lobby"];
  const waiting = { ...lobby, players: lobby.players.map((player) => ({ ...player, ready: false })) };
  receive(waiting);
  session.reconnect();
  session.command({ type: "ready" });
  expect(sent).toEqual([]);
  receive(waiting);
  expect(sent.splice(0)).toEqual([{ type: "ready" }]);

  const told: (ServerMessage | undefined)[] = [];
  session.onChange = (message) => told.push(message);
  session.reconnect();
  session.command({ type: "give-up" });
  transport.onLost();
  expect(told).toMatchObject([{ code: "no-connection" }]);
  receive(waiting);
  expect(sent).toEqual([]);
});

test("a roster changes what the viewer may do", () => {
  const { session, receive } = open();
  receive(fixtures.server["snapshot-lobby"]);
  receive({ ...fixtures.server.roster, may: ["join"] });
  expect(session.snapshot?.may).toEqual(["join"]);
});

test("a kind of game that the page does not know is titled by its board", () => {
  const { game } = fixtures.server["snapshot-lobby"] as Snapshot;
  expect(titleOf({ ...game, kind: "relay" as never, width: 8, height: 6, difficulty: undefined })).toBe("8×6");
});
