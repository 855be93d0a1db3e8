import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { signIn } from "./support/people.ts";
import {
  button,
  card,
  cell,
  cells,
  click,
  expectCells,
  expectSea,
  fromMenu,
  giveUp,
  heard,
  known,
  secondsShown,
  solutionOf,
  solve,
  start,
  think,
  visit,
} from "./support/play.ts";

test("the front page opens on a board, and comes back to it with its marks, clock and mistakes", async ({ page }) => {
  await page.goto("/");
  await expect(cells(page)).toHaveCount(36);
  await expectAccessible(page);
  const address = page.url();
  expect(address).toMatch(/\/g\/\w+/);
  await page.goto("/");
  await expect(page).toHaveURL(address);

  await start(page);
  await click(page, [1, 2, 7, 8, 20]);
  await expect(page.locator("#mistakes")).toHaveText("1");
  await think(page, 2);
  await page.goto("/");
  await expectSea(page, [1, 2, 7, 8, 20]);
  await expectCells(page, "[data-error]", [1, 2, 7, 8]);
  await expect(page.locator("#mistakes")).toHaveText("1");
  expect(await secondsShown(page)).toBeGreaterThanOrEqual(2);
});

test("a win shows its score at once, locks the board, and becomes the guest's best", async ({ page }) => {
  await page.goto("/");
  const sea = await solutionOf(page);
  await click(page, sea.slice(1));
  // Anything faster is held as implausible.
  await think(page, 4);
  await solve(page);
  const score = (10_000 - 5 * (await secondsShown(page))).toLocaleString("en");
  await expect(page.locator("#score")).toHaveText(score);
  await expect(page.locator("#banner")).toContainText("Personal best");
  await expect(page.locator("#unranked")).toHaveText("Sign in to join the leaderboards");
  await expect(heard(page)).toContainText(`Solved! ${score} points`);
  await expect(page.locator("#banner")).toHaveAttribute("data-win", "best");
  await button(page, "Share").click();
  await expectAccessible(page);
  await expect(page.getByRole("link", { name: "Open in puzz.link" })).toHaveAttribute(
    "href",
    /puzz\.link\/p\?nurikabe\/6/,
  );
  await button(page, "Close").click();
  await click(page, sea.slice(0, 1));
  await expectSea(page, sea);
  await expectAccessible(page);

  await button(page, "Next puzzle").click();
  await expectSea(page, []);
  await expect(page.locator("#best")).toContainText(score);
  await button(page, "Size and difficulty 6×6").click();
  await page.locator("#board-menu").getByLabel("Hard").check();
  await button(page, "8×8").click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("8×8 · Hard");
  await expect(cells(page)).toHaveCount(64);
  await expect(page.locator("#best")).toBeHidden();
});

test("an error costs a mistake once it has stood, but clicking through it is free", async ({ page }) => {
  await start(page);
  await click(page, [4, 9, 10, 3, 3]);
  await expect(cell(page, 3)).toHaveAttribute("data-mark", "island");
  await click(page, [13], "right");
  await expectCells(page, "[data-error]", [12, 13, 14]);
  await expect(heard(page)).toContainText("An island holds more than one clue. (row 3, column 1)");
  await expect(page.locator("#mistakes")).toHaveText("1");
  await expect(heard(page)).toContainText("1 mistake");
  await button(page, "Undo").click();
  await expectCells(page, "[data-error]", []);
  await page.reload();
  await expect(page.locator("#mistakes")).toHaveText("1");
});

test("a full board that is not solved says why, and where", async ({ page }) => {
  await start(page);
  await click(page, [...known.islands, 5], "right");
  await click(
    page,
    known.sea.filter((index) => index !== 5 && index !== 32),
  );
  await expect(page.locator("#note")).toBeHidden();
  await click(page, [32]);
  await expect(page.locator("#note")).toHaveText(
    "The board is full, but not solved. An island is larger than its clue.",
  );
  await click(page, [11, 11, 5, 5]);
  await expect(page.locator("#note")).toContainText("An island is smaller than its clue.");
  await expectCells(page, "[data-reason]", [4, 5, 10, 11, 17]);
});

test("giving up asks first, and then offers the solution", async ({ page }) => {
  await start(page);
  await click(page, [1]);
  await page.locator("#give-up").click();
  await expectAccessible(page);
  await button(page, "Keep playing").click();
  await click(page, [2]);
  await giveUp(page);
  await expect(page.locator("#banner-title")).toHaveText("You gave up");
  await button(page, "Show the solution").click();
  await expectSea(page, known.sea);
  await button(page, "Show my marks").click();
  await expectSea(page, [1, 2]);
});

test("a shared link shows the board, its moves and its errors, live", async ({ page, context, visitor }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await start(page);
  await click(page, [1, 2]);
  await button(page, "Share this game").click();
  await expectAccessible(page);
  await button(page, "Copy").click();
  await expect(page.locator("#toasts")).not.toBeEmpty();
  const watcher = await visitor();
  await watcher.goto(await page.evaluate(() => navigator.clipboard.readText()));
  await expectSea(card(watcher, "p1"), [1, 2]);
  await expect(page.locator("#audience")).toHaveText(/Watching\s+1/);
  await click(page, [7, 8]);
  await expectCells(card(watcher, "p1"), "[data-error]", [1, 2, 7, 8]);
  await expect(watcher.locator("#tools")).toBeHidden();
  await expectAccessible(watcher);
  await watcher.close();
  await expect(page.locator("#audience")).toBeHidden();
});

test("a guest changes their name, and is told of one that will not do", async ({ page }) => {
  await start(page);
  await fromMenu(page, "#open-name");
  await page.locator("#new-name").fill("x".repeat(100));
  await button(page, "Save").click();
  await expect(page.locator("#rename-error")).toContainText("That is too long");
  await page.locator("#new-name").fill("Zhoti");
  await page.keyboard.press("Enter");
  await expect(page.locator("#own-name")).toHaveText("Zhoti");
  await click(page, known.sea);
  await expect(page.locator("#banner-par")).toContainText("par");
  await expect(page.locator("#unranked")).toBeEmpty();
});

test("settings count islands, dim finished clues and hide the clock, and are remembered", async ({ page }) => {
  await start(page);
  await click(page, [1, 2], "right");
  await click(page, [20, 25, 27, 32]);
  await expect(cell(page, 0)).toHaveAttribute("data-size", "3");
  await expectCells(page, "[data-finished]", [26]);
  await button(page, "Game menu").click();
  await expectAccessible(page);
  for (const box of await page.locator("#settings [type=checkbox]:checked, [name=hideClock]").elementHandles())
    await box.click();
  for (const reload of [false, true]) {
    if (reload) await page.reload();
    await expect(page.locator("[data-mark=sea]")).toHaveCount(4);
    await expect(page.locator("[data-size], [data-finished]")).toHaveCount(0);
    await expect(page.locator("#clock")).toBeHidden();
  }
  await solve(page);
  await expect(page.locator("#clock")).toBeVisible();

  await page.locator("#open-settings").click();
  await page.locator("[name=relaxed]").check();
  for (const figure of ["#clock", "#mistakes", "#score", "#banner-summary"]) {
    await expect(page.locator(figure)).toBeHidden();
  }
});

test("a daily's result is ranked and shared without its board, which a watcher cannot see", async ({
  page,
  visitor,
}) => {
  await signIn(page, "Heron");
  const id = await start(page, { mode: "daily", size: 6 });
  const watcher = await visitor();
  await visit(watcher, id);
  await think(page, 4);
  await solve(page);
  await expect(page.locator("#banner-honours")).toContainText(/#\d+ in this daily/);
  await expect(page.locator("#banner-honours")).toContainText("1 day in a row");
  await expect(page.getByRole("link", { name: "Daily table" })).toHaveAttribute(
    "href",
    "/daily?day=2026-06-10&size=6#table",
  );
  await button(page, "Share").click();
  await expect(page.getByRole("radio", { name: "Result" })).toBeChecked();
  const text = await page.locator("#sharing-text").inputValue();
  expect(text).toContain(await page.locator("#score").textContent());
  expect(text).toContain("/daily");
  expect(text).not.toContain(id);

  await expect(watcher.locator("#banner")).toBeVisible();
  await expect(watcher.locator("#note")).toContainText("until you have played it yourself");
  await expect(watcher.locator(".board")).toHaveCount(0);
  await watcher.goto(`/g/${id}/replay`);
  await expect(watcher.locator("#problem")).toContainText("would spoil");
  await expect(watcher.locator(".board")).toHaveCount(0);
});
