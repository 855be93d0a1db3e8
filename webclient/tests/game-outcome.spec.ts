// Every ending of every kind of game, in words.

import { expect, test } from "@playwright/test";
import game from "../locales/en/game.json" with { type: "json" };
import outcome from "../locales/en/outcome.json" with { type: "json" };
import type { GameInfo, Player } from "../src/api/protocol.ts";
import type { Schemas } from "../src/api/rest.ts";
import { outcomeOf } from "../src/game/outcome.ts";
import { colourOf } from "../src/game/players.ts";
import { addMessages } from "../src/lib/i18n.ts";

addMessages({ ...game, ...outcome });

/** A seat's state, or the seconds that its solve took. */
type End = Exclude<Player["state"], "solved"> | number;

const kinds = {
  solo: { rules: {} },
  challenge: { rules: {}, ghost: { game: "g", player: "p1", seconds: 60, mistakes: 0, score: 1, progress: [] } },
  race: { rules: { race: true } },
  round: { rules: { race: true }, limit: 90_000 },
  coop: { rules: { shared: true } },
};

/** What the first player and a watcher read. `decided` is the outcome's reason, and then its winner. */
function read(kind: keyof typeof kinds, ends: End[], decided = "", elapsed = 0): string[] {
  const [why, winner] = decided.split(" ");
  const info: GameInfo = { id: "g", kind, width: 6, height: 6, showBoards: true, ...kinds[kind] };
  if (why) info.outcome = { why: why as Schemas["GameWhy"], ...(winner && { winner }) };
  const players = ends.map((end, i): Player => {
    const seat = { player: `p${i + 1}`, name: ["Heron", "Otter"][i] ?? "", connected: true };
    const counts = { marked: 0, sea: 0, mistakes: 0, ended: 90_000 };
    if (typeof end === "string") return { ...seat, ...counts, state: end };
    const place = 1 + ends.filter((other) => typeof other === "number" && other < end).length;
    return { ...seat, ...counts, state: "solved", result: { place, seconds: end, mistakes: 0, score: 1 } };
  });
  return ["p1", undefined].map((you) => {
    const { title = "", why = "" } = outcomeOf({ game: info, players, you, ghostName: "Crab", elapsed }) ?? {};
    const line = why ? `${title}${title.endsWith("!") ? "" : " ·"} ${why}` : title;
    return line.replace(/[\u2068\u2069]/g, "");
  });
}

const both = (text: string) => [text, text];

test("a race says who won and why, as soon as that is decided", () => {
  const first = "Otter won · First to solve it, in 0:50.";
  expect(read("race", ["playing", "playing"])).toEqual(both(""));
  expect(read("race", ["gave-up", "playing"])).toEqual(["You gave up · The others play on.", ""]);
  expect(read("race", ["playing", 50], "solved p2")).toEqual(both(first));
  expect(read("race", [70, 50], "solved p2")).toEqual([`${first} You came #2.`, first]);
  expect(read("race", ["left", 50], "solved p2")[0]).toBe(`${first} The race ended before you finished.`);
  expect(read("round", ["left", 50], "solved p2")[0]).toBe(`${first} Time ran out before you finished.`);
  expect(read("race", [50, "left"], "solved p1")[0]).toBe("You won! You solved it first.");
});

test("a winner by forfeit has won, even if they stop", () => {
  expect(read("race", ["gave-up", "gave-up"], "forfeit p1")).toEqual([
    "You won! Otter gave up.",
    "Heron won · Otter gave up.",
  ]);
  expect(read("race", ["left", "playing"], "absence p2")).toEqual([
    "Otter won · You were away for too long.",
    "Otter won · Heron was away for too long.",
  ]);
});

test("a game with no winner gives its reason", () => {
  for (const why of ["time", "ended", "idle", "both-away"] as const) {
    expect(read("race", ["left", "left"], why)).toEqual(both(`Nobody won · ${outcome[`outcome.why-${why}`]}`));
  }
  expect(read("race", ["gave-up", "gave-up"], "gave-up")).toEqual(both("Nobody won · Everyone gave up."));
  expect(read("race", ["gave-up", "left"], "gave-up")).toEqual(both("Nobody won · Nobody was left to solve it."));
  const calledOff = "This game was called off";
  expect(read("race", ["playing", "playing"], "no-show")[0]).toBe(`${calledOff} · One of the players did not turn up.`);
  expect(read("race", [], "empty")[1]).toBe(`${calledOff} · Everyone left before the start.`);
  expect(read("race", ["left", "left"], "a-newer-reason")).toEqual(both("Nobody won"));
});

test("a challenge is won, lost or tied against a name", () => {
  expect(read("challenge", [48], "solved p1")).toEqual([
    "You beat Crab! 0:12 faster than their 1:00.",
    "Heron beat Crab · 0:12 faster than their 1:00.",
  ]);
  expect(read("challenge", [65], "solved p1")).toEqual(both("Crab won · Their 1:00 was 0:05 faster."));
  expect(read("challenge", [60], "solved p1")).toEqual(both("A tie with Crab · Both took 1:00."));
  expect(read("challenge", ["gave-up"], "gave-up")[0]).toBe("Crab won · You gave up.");
  expect(read("challenge", ["playing"], "", 60_999)).toEqual(both(""));
  expect(read("challenge", ["playing"], "", 61_000)).toEqual(both("Crab won · They solved it in 1:00."));
});

test("a board solved alone or together has no rival to name", () => {
  expect(read("solo", [40], "solved p1")).toEqual(["Solved!", "Heron solved it"]);
  expect(read("solo", ["gave-up"], "gave-up")).toEqual(["You gave up", "Heron gave up"]);
  expect(read("coop", [40, 40], "solved")).toEqual(both("Solved together!"));
  expect(read("coop", ["gave-up", "gave-up"], "gave-up")).toEqual(both("Left unsolved · Everyone gave up."));
});

test("no two of a hundred racers have one colour", () => {
  expect(new Set(Array.from({ length: 100 }, (_, i) => colourOf({ player: `p${i + 1}` }))).size).toBe(100);
});
