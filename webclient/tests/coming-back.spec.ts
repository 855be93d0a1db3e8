// A player who returns after a minute, a day or a week, with a connection and without.

import type { Page } from "@playwright/test";
import { parseMarks } from "../src/board/puzzle.ts";
import { countMistakes } from "../src/offline/mistakes.ts";
import { expect } from "./support/fixtures.ts";
import { settleIn, test } from "./support/offline.ts";
import { button, click, expectSea, known, secondsShown, solutionOf, solve, start, visit } from "./support/play.ts";
import type { Server } from "./support/server.ts";

const [MINUTE, DAY] = [60, 24 * 3600];
const dealt = { size: 6, difficulty: "easy" };

/** Lets time pass on the server and on the device. */
async function pass(page: Page, server: Server, seconds: number): Promise<void> {
  await server.advance(seconds);
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + seconds * 1000);
}

async function expectOnServer(page: Page, server: Server, id: string, player: { marked: number }): Promise<void> {
  const read = async () => (await (await page.request.get(`${server.url}/api/v1/games/${id}`)).json()).players[0];
  await expect.poll(read).toMatchObject(player);
}

/** Waits until the server has seen the player go, which only a watcher's socket tells. */
async function expectGone(page: Page, server: Server, id: string): Promise<void> {
  const watcher = await page.context().newPage();
  await watcher.goto(`${server.url}/healthz`);
  await watcher.evaluate(async (id) => {
    const socket = new WebSocket(`ws://${location.host}/api/v1/games/${id}/ws?watch=1`);
    await new Promise<void>((resolve) => {
      socket.onmessage = ({ data }) => JSON.parse(data).players?.[0].connected === false && resolve();
    });
  }, id);
  await watcher.close();
}

/** Closes the game's page for some time. */
async function leave(page: Page, server: Server, id: string, seconds: number): Promise<void> {
  await page.goto("about:blank");
  await expectGone(page, server, id);
  await pass(page, server, seconds);
}

test("an untouched board stays for a minute, and is replaced after a day or a week", async ({ page, server }) => {
  let id = await start(page, dealt);
  await leave(page, server, id, MINUTE);
  await page.goto("/");
  await expect(page).toHaveURL(`/g/${id}`);
  for (const [days, byItsAddress] of [
    [1, false],
    [1, true],
    [8, true],
  ] as const) {
    await expect(page.getByRole("grid")).toBeVisible();
    await leave(page, server, id, days * DAY);
    await page.goto(byItsAddress ? `/g/${id}` : "/", { waitUntil: "commit" });
    await expect(page).toHaveURL(new RegExp(`/g/(?!${id})`));
    await expect(page.getByRole("grid")).toBeVisible();
    expect(await secondsShown(page)).toBeLessThan(MINUTE);
    id = page.url().split("/").at(-1) ?? "";
  }
});

test("a board left for a day goes on with the time played, and its solve is a paused best", async ({
  page,
  server,
}) => {
  const id = await start(page, dealt);
  await click(page, (await solutionOf(page)).slice(0, 1));
  await expectOnServer(page, server, id, { marked: 1 });
  await leave(page, server, id, DAY);
  await page.goto("/");
  await expect(page.locator("#returned")).toContainText("only for your own bests");
  expect(await secondsShown(page)).toBeLessThan(2 * MINUTE);
  await solve(page);
  await expect(page.locator("#banner-honours")).toContainText("Personal best");
  await expect(page.locator("#best")).toContainText("Paused");
  const { player } = await (await page.request.get("/api/v1/me")).json();
  await page.goto(`/players/${player.id}`);
  await expect(page.locator("#bests .badge")).toHaveText("Paused");
});

test("a tab in the background counts as left", async ({ page, server }) => {
  await page.clock.install();
  const id = await start(page);
  await click(page, [4]);
  await expect(page.locator("#returned")).toBeAttached();
  // With a move unanswered, the jump below would time the socket out, and the page would connect again.
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("nurikabe.outbox.")));
  const hide = (value: boolean) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, value);
  await hide(true);
  await page.clock.fastForward(31_000);
  await expectGone(page, server, id);
  await pass(page, server, DAY);
  await hide(false);
  await click(page, [5]);
  await expectOnServer(page, server, id, { marked: 2 });
  expect(await secondsShown(page)).toBeLessThan(2 * MINUTE);
});

test("offline the next day, the clock leaves the night out and a paused game resumes", async ({
  page,
  server,
  network,
}) => {
  const paused = await start(page);
  await settleIn(page);
  await button(page, "Pause").click();
  await expect(button(page, "Play on")).toBeVisible();
  const left = await start(page);
  await click(page, [4]);
  await expectOnServer(page, server, left, { marked: 1 });
  await leave(page, server, left, DAY);
  network.set("gone");

  await page.goto("/");
  await expect(page.locator("#returned")).toContainText("clock stopped");
  expect(await secondsShown(page)).toBeLessThan(2 * MINUTE);
  await visit(page, paused);
  await expect(page.locator("#returned")).toBeAttached();
  await button(page, "Play on").click();
  await click(page, [4]);
  await pass(page, server, 5 * MINUTE);
  await page.reload();
  await expectSea(page, [4]);
  await click(page, known.sea.slice(1));
  network.set("up");
  await expect(page.locator("#banner.won")).toBeVisible();
  expect(Math.floor((await secondsShown(page)) / (5 * MINUTE))).toBe(1);
});

for (const daysOffline of [8, 6]) {
  test(`marks made offline on day ${daysOffline} outlive the game's expiry`, async ({ page, server, network }) => {
    const id = await start(page);
    await settleIn(page);
    await click(page, [4]);
    await expectOnServer(page, server, id, { marked: 1 });
    await leave(page, server, id, daysOffline * DAY);
    network.set("gone");
    await page.goto("/", { waitUntil: "commit" });
    await expect(page.locator("#returned")).toContainText(daysOffline > 7 ? "no longer counts" : "clock stopped");
    await click(page, [5]);
    await leave(page, server, id, 2 * DAY);

    network.set("up");
    await page.goto("/", { waitUntil: "commit" });
    await expect(page.locator("#returned")).toContainText("no longer counts");
    await expectSea(page, [4, 5]);
    await solve(page);
  });
}

test("setting the device's clock back leaves the game's alone", async ({ page, server }) => {
  await page.clock.install();
  const id = await start(page);
  await server.advance(100);
  await visit(page, id);
  await page.clock.setSystemTime(Date.now() - DAY * 1000);
  await click(page, [4]);
  await expectSea(page, [4]);
  expect(Math.floor((await secondsShown(page)) / 100)).toBe(1);
});

test("the device counts mistakes as the server does", () => {
  const puzzle = { width: 4, height: 3, clues: [2, 0, 0, 2, 0, 0, 0, 0, 0, 1, 0, 0] };
  const move = (at: number, mark: string, ...cells: number[]) => ({ at, cells, marks: mark.repeat(cells.length) });
  const count = (now: number, ...moves: ReturnType<typeof move>[]) =>
    countMistakes(puzzle, parseMarks(".".repeat(12)), moves, now);
  const pool = [move(0, "#", 2, 5, 6), move(0, "#", 1)];
  expect([count(1499, ...pool), count(1500, ...pool)]).toEqual([0, 1]);
  expect(count(9000, ...pool, move(1499, ".", 1))).toBe(0);
  expect(count(9000, ...pool, move(10, ".", 2))).toBe(0);
  expect(count(9000, ...pool, move(1500, ".", 2))).toBe(1);
  expect(count(9000, ...pool, move(10, "#", 8), move(20, ".", 1))).toBe(1);
  expect(count(9000, move(0, "#", 1, 2, 5, 6, 7, 10, 11))).toBe(1);
});
