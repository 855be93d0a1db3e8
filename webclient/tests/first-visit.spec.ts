// The first minute, and what a returning player finds beside the board.

import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";
import { create, post, signIn, solve as solveByAPI } from "./support/people.ts";
import {
  button,
  cell,
  cells,
  click,
  drag,
  expectCells,
  expectSea,
  known,
  solve,
  start,
  visit,
} from "./support/play.ts";

test.describe("a newcomer", () => {
  test.use({ newcomers: true });

  test("wins a guided board with no clock, and goes on to a real one with few tools", async ({ visitor }) => {
    const page = await visitor(phone);
    const says = page.locator("#guide-says");
    await page.goto("/");
    await expectCells(page, "[data-answer]", [1, 4]);
    await expect(page.getByRole("timer")).toBeHidden();
    await expectAccessible(page);
    await cell(page, 9).tap();
    await expect(says).toContainText("part of an island");
    const place = await page.getByRole("grid").boundingBox();
    for (const index of [1, 1, 4, 6, 5, 7]) await cell(page, index).tap();
    await expectSea(page, [1, 4, 5, 6, 7]);
    await drag(page, [8, 12, 13]);
    await expect(says).toContainText("No 2×2 block");
    expect(await page.getByRole("grid").boundingBox()).toEqual(place);
    for (const index of [11, 14, 15]) await cell(page, index).tap();
    await expect(button(page, "Play a real puzzle")).toBeInViewport({ ratio: 1 });
    await button(page, "Play a real puzzle").tap();

    await expect(cells(page)).toHaveCount(36);
    await expect(page.locator("#tools button:visible")).toHaveText([/Tap: sea/, "Undo", "Hint", ""]);
    await expect(page.locator("#mistakes")).toBeHidden();
    await expect(page.locator("#rules")).toBeVisible();
    await solve(page);
    await button(page, "Next puzzle").tap();
    await expect(button(page, "Trial")).toBeVisible();
    await expect(page.locator("#rules")).toBeHidden();
  });

  test("can skip the guide, which an account that has played elsewhere never sees", async ({ page, visitor }) => {
    await page.goto("/");
    await button(page, "Skip the guide").click();
    await expect(cells(page)).toHaveCount(36);
    await button(page, "More tools").click();
    await expect(button(page, "Trial")).toBeVisible();
    await page.goto("/");
    await expect(cells(page)).toHaveCount(36);

    const device = await visitor({ storageState: { cookies: await page.context().cookies(), origins: [] } });
    await device.goto("/");
    await expect(cells(device)).toHaveCount(36);
  });

  test("who comes by an invitation gets the rules in the lobby", async ({ page, visitor }) => {
    const guest = await visitor(phone);
    await visit(guest, await create(page, { mode: "race" }));
    await expect(guest.locator("#rules li")).toHaveCount(3);
    await expect(guest.locator("#rules")).toBeInViewport({ ratio: 1 });
    await expect(guest.locator("#join-form button")).toBeInViewport();
  });
});

test("beside the board are the daily and its streak, homework and a friend's result", async ({ page, visitor }) => {
  const teacher = await visitor();
  await signIn(teacher, "Heron");
  await signIn(page, "Otter");
  const club = await post(teacher, "/clubs", { name: "Class 4" });
  await post(page, "/clubs/join", { invite: club.invite });
  await post(teacher, "/sets", { title: "Week 1", puzzles: [known.puzzle], club: club.id });
  const daily = { mode: "daily", size: 6, difficulty: undefined };
  for (const player of [teacher, page]) await solveByAPI(player, await create(player, daily));

  await page.goto("/");
  await expect(page.locator("#today a")).toHaveText([
    /Today’s daily1 of 3 solved · 1 day in a row/,
    /Class 4.Heron. solved today’s 6×6/,
    /Week 10 of 1 solved/,
  ]);
  await expectAccessible(page);
  await page.locator("#today a").first().click();
  await expect(page.locator("#table [aria-current]")).toHaveText("6×6");
  await page.goto("/leaderboards");
  await expect(page.getByRole("link", { name: "Class 4" })).toBeVisible();
});

test("a finished island rounds off, sound waits to be chosen, and a solved trial says to keep it", async ({ page }) => {
  await page.addInitScript(() => {
    OscillatorNode.prototype.start = () => void document.body.toggleAttribute("data-sounded", true);
    OscillatorNode.prototype.stop = () => {};
  });
  await start(page);
  await click(page, [20, 25, 27, 32]);
  await expect(cell(page, 26)).toHaveAttribute("data-round", "nw ne sw se");
  await expect(page.locator("body")).not.toHaveAttribute("data-sounded");
  await button(page, "Game menu").click();
  await Promise.all([page.waitForResponse(/\.js$/), page.getByLabel("Play quiet sounds").check()]);
  await button(page, "Close").click();
  await button(page, "Trial").click();
  await click(
    page,
    known.sea.filter((index) => ![20, 25, 27, 32].includes(index)),
  );
  await expect(page.locator("body")).toHaveAttribute("data-sounded");
  await expect(page.locator("#note")).toHaveText("This trial solves the board. Press Keep to finish.");
});

test("on a phone, the cause of a bad paste is on the screen", async ({ visitor }) => {
  const page = await visitor(phone);
  await page.goto("/import");
  await page.locator("#text").fill("https://puzz.link/p?sudoku/9/9/");
  await expect(page.locator("#verdict.bad")).toBeInViewport();
});
