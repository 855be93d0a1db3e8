import type { Page } from "@playwright/test";
import { expect, expectAccessible, phone, seaOf, test } from "./support/fixtures.ts";
import { create, playerOf, signIn } from "./support/people.ts";
import { button, cell, click, think, visit, where } from "./support/play.ts";

async function shownPuzzle(page: Page, width: number) {
  const clues = (await page.getByRole("gridcell").allTextContents()).map(Number);
  return { width, height: width, clues };
}

/** Marks as sea an empty cell that the solution has as island. */
async function miss(page: Page): Promise<void> {
  const sea = seaOf(await shownPuzzle(page, 8));
  const island = (await where(page, "[data-mark=empty]")).find((index) => !sea.includes(index)) ?? 0;
  await page.clock.fastForward(400); // past a double click
  await cell(page, island).tap();
}

test("a sprint goes on with no connection, survives a reload and a restart, and ends in its misses", async ({
  visitor,
  server,
}) => {
  const page = await visitor({ ...phone, baseURL: server.url });
  await page.clock.install();
  await page.goto("/learn");
  await page.getByRole("link", { name: "Sprint", exact: true }).click();
  await button(page, "Start a sprint").click();
  for (const part of [page.getByRole("grid"), page.locator("#brush")]) await expect(part).toBeInViewport({ ratio: 1 });
  await expectAccessible(page);
  await miss(page);
  await expect(page.locator("#verdict")).toHaveText("Position 1: wrong. −10 s");

  await page.context().setOffline(true);
  const second = await shownPuzzle(page, 8);
  await miss(page);
  await expect(page.locator("#problem")).toContainText("No connection");
  const third = await shownPuzzle(page, 8);
  expect(third).not.toEqual(second);
  await page.context().setOffline(false);
  await expect(page.locator("#verdict")).toHaveText("Position 2: wrong. −15 s");

  await server.stop("SIGKILL");
  await server.start();
  await page.goto("/sprint");
  await expect(page.getByRole("grid")).toBeVisible();
  expect(await shownPuzzle(page, 8)).toEqual(third);

  await server.advance(180);
  await page.clock.fastForward(180_000);
  await expect(page.locator("#final")).toHaveText("0 right marks");
  await expect(page.locator("#misses h3")).toHaveText(["Position 1", "Position 2"]);
  await expect(page.locator("#misses [data-answer]").first()).toBeVisible();
  await expectAccessible(page);
});

test("the win gives par and pace, and its stall opens the review", async ({ page }) => {
  const id = await create(page);
  await visit(page, id);
  const [first = 0, ...rest] = seaOf(await shownPuzzle(page, 6));
  await click(page, [first]);
  await think(page, 300);
  await click(page, rest);
  const line = page.locator("#banner-par");
  await expect(line).toContainText(/^5:\d\d, \d:\d\d over parPace \d+Longest stall: 5:\d\d/);
  await expectAccessible(page);
  await line.getByRole("link", { name: "Longest stall" }).click();
  await expect(page.locator("#moments [aria-pressed=true]")).toContainText("5:");

  await page.goto(`/players/${(await playerOf(page)).id}`);
  await expect(page.locator("#pace .losses li").first()).toContainText(/Practise: .*120 s/);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Pace table" }).click();
  await expect(page.locator("#own-pace")).toContainText("after 1 solve.");
  await expectAccessible(page);
});

test("the trainer takes in what a browser holds, and gives it only to that account", async ({ page, visitor }) => {
  await page.goto("/learn");
  await page.evaluate(() => localStorage.setItem("nurikabe.trainer", '{"sea-exit":{"found":3,"weakness":0}}'));
  await signIn(page, "Ana");
  await Promise.all([page.waitForResponse(/\/me\/trainer/), page.goto("/learn/training")]);
  const other = await visitor();
  await signIn(other, "Ana");
  await other.goto("/learn/training");
  await expect(other.locator("[data-learnt]")).toHaveAttribute("data-technique", "sea-exit");

  await page.context().clearCookies();
  await page.reload();
  await expect(page.locator("#next-lesson")).toBeVisible();
  await expect(page.locator("[data-learnt]")).toHaveCount(0);
});
