// Playing through the page, as a person would.

import type { Locator, Page } from "@playwright/test";
import { expect, seaOf } from "./fixtures.ts";
import { create } from "./people.ts";
import { serverAt } from "./server.ts";

/**
 * A board for tests that need to know their cells:
 *
 *     4...##    0
 *     #####.    6
 *     4#2.#2   12
 *     .#####   18
 *     .#1#.5   24
 *     .##...   30
 */
export const known = {
  puzzle: "https://puzz.link/p?nurikabe/6/6/4q4g2h2n1h5l",
  sea: [4, 5, 6, 7, 8, 9, 10, 13, 16, 19, 20, 21, 22, 23, 25, 27, 31, 32],
  islands: [1, 2, 3, 11, 15, 18, 24, 28, 30, 33, 34, 35],
};

export const cells = (page: Page): Locator => page.getByRole("gridcell");
export const cell = (page: Page, index: number): Locator => cells(page).nth(index);
export const button = (page: Page, name: string): Locator => page.getByRole("button", { name, exact: true });
/** A player's card in the standings. */
export const card = (page: Page, player: string): Locator => page.locator(`#standings [data-player=${player}]`);
export const heard = (page: Page): Locator => page.locator("#announcer");

/** Creates a game for the page's visitor, opens it, and returns its id. */
export async function start(page: Page, request: object = { puzzle: known.puzzle }): Promise<string> {
  const id = await create(page, { size: undefined, difficulty: undefined, ...request });
  await visit(page, id);
  return id;
}

export async function visit(page: Page, id: string): Promise<void> {
  await page.goto(`/g/${id}`);
  await expect(page.locator("#game")).not.toHaveAttribute("data-view", "loading");
  // A lobby's script loads on use, and its fields are blank until then.
  await expect(page.locator("[data-view=lobby] #lobby[hidden]")).toHaveCount(0);
}

export async function rename(page: Page, name: string): Promise<void> {
  expect((await page.request.patch("/api/v1/me", { data: { name } })).ok()).toBe(true);
}

export async function join(page: Page, id: string, name: string): Promise<void> {
  await visit(page, id);
  await page.locator("#join-name").fill(name);
  await page.locator("#join-form button").click();
  await expect(page.locator("#ready")).toBeVisible();
}

/** Readies everyone in a lobby, and skips the countdown. */
export async function setOff(first: Page, ...others: Page[]): Promise<void> {
  const racers = [first, ...others];
  for (const page of racers) await page.locator("#ready").click();
  await expect(first.locator("#lobby")).toBeHidden();
  await serverAt(first.url()).advance(3);
  for (const page of racers) await expect(page.getByRole("grid")).toBeVisible();
}

/** The cells of a board that match a selector, such as "[data-error]". */
export function where(within: Page | Locator, selector: string): Promise<number[]> {
  const all = "goto" in within ? cells(within) : within.locator(".board-cell");
  return all.evaluateAll(
    (found, selector) => found.flatMap((element, i) => (element.matches(selector) ? [i] : [])),
    selector,
  );
}

export async function expectCells(within: Page | Locator, selector: string, expected: number[]): Promise<void> {
  const sorted = expected.toSorted((a, b) => a - b);
  await expect(async () => expect(await where(within, selector)).toEqual(sorted)).toPass();
}

export async function secondsShown(page: Page): Promise<number> {
  const reading = (await page.getByRole("timer").textContent()) ?? "";
  return reading.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

/** Lets time pass at once, on the server and in the page, after the moves so far have been saved. */
export async function think(page: Page, seconds: number): Promise<void> {
  await page.waitForFunction(() => !Object.keys(localStorage).some((key) => key.startsWith("nurikabe.outbox.")));
  await serverAt(page.url()).advance(seconds);
  // Unlike a fast-forward, this fires none of the page's timers, which would take the jump for a dead line.
  await page.clock.setSystemTime((await page.evaluate(() => Date.now())) + seconds * 1000);
}

export const expectSea = (within: Page | Locator, sea: number[]) => expectCells(within, "[data-mark=sea]", sea);
export const expectIslands = (within: Page | Locator, land: number[]) =>
  expectCells(within, "[data-mark=island]", land);

/** The middle of each of some cells, in the window. */
export function centres(page: Page, indexes: number[]): Promise<{ x: number; y: number }[]> {
  return cells(page).evaluateAll(
    (all, indexes) =>
      indexes.map((i) => {
        const box = all[i]?.getBoundingClientRect() ?? new DOMRect();
        return { x: box.x + box.width / 2, y: box.y + box.height / 2 };
      }),
    indexes,
  );
}

export async function click(page: Page, indexes: number[], button: "left" | "right" = "left"): Promise<void> {
  for (const { x, y } of await centres(page, indexes)) await page.mouse.click(x, y, { button });
}

/** Drags through the cells with a single event for each, like the fastest flick. */
export async function drag(page: Page, indexes: number[], button: "left" | "right" = "left"): Promise<void> {
  for (const [i, { x, y }] of (await centres(page, indexes)).entries()) {
    await page.mouse.move(x, y);
    if (i === 0) await page.mouse.down({ button });
  }
  await page.mouse.up({ button });
}

/** The sea of the board on the page, by the command line's solver. */
export async function solutionOf(page: Page): Promise<number[]> {
  await expect(page.getByRole("grid")).toBeVisible();
  const clues = (await cells(page).allTextContents()).map(Number);
  const height = await page.getByRole("row").count();
  return seaOf({ width: clues.length / height, height, clues });
}

/** Shades what is left of the solution's sea, and waits for the banner. */
export async function solve(page: Page): Promise<void> {
  const sea = await solutionOf(page);
  const shaded = await where(page, "[data-mark=sea]");
  await click(
    page,
    sea.filter((index) => !shaded.includes(index)),
  );
  await expect(page.locator("#banner.won")).toBeVisible();
}

/** Takes so many hints, and lets each mark its cells. */
export async function followHints(page: Page, count: number): Promise<void> {
  for (let taken = 0; taken < count; taken++) {
    for (const name of ["Hint", "Show the answer", "Mark it for me"]) await button(page, name).click();
    await expect(page.locator("#hint-note")).toBeHidden();
  }
}

/** Presses an entry of the game's menu. */
export async function fromMenu(page: Page, entry: "#open-name" | "#open-help" | "#report"): Promise<void> {
  await page.locator("#open-settings").click();
  await page.locator(entry).click();
}

export async function giveUp(page: Page): Promise<void> {
  await page.locator("#give-up").click();
  await page.locator("#confirm-yes").click();
  await expect(page.locator("#banner")).toBeVisible();
}

/** The moves in a finished game's journal, such as "4,5 ##", for its first player. */
export async function journal(page: Page, id: string): Promise<string[]> {
  const replay = await (await page.request.get(`/api/v1/games/${id}/replay`)).json();
  return (replay.players[0].moves as { cells: number[]; marks: string }[]).map(
    ({ cells, marks }) => `${cells} ${marks}`,
  );
}
