import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { command, create, gameID, openedGame, post, signIn, solve } from "./support/people.ts";
import { heard } from "./support/play.ts";
import { holdDepartures } from "./support/records.ts";
import type { Server } from "./support/server.ts";

async function othersWaiting(page: Page): Promise<string> {
  const { status, others } = await post(page, "/match");
  await page.request.delete("/api/v1/match");
  return `${status} with ${others}`;
}

/** Skips the wait after which the page offers a computer. */
async function waitInQueue(page: Page, server: Server): Promise<void> {
  await expect(page.locator("#waited")).not.toBeEmpty();
  await server.advance(10);
}

test("an invitation is for the board chosen", async ({ page }) => {
  await page.goto("/race");
  const form = page.locator("#invite");
  await form.getByRole("radio", { name: "8×8" }).check();
  await form.getByRole("radio", { name: "Hard" }).check();
  await form.getByRole("button", { name: "Create a race" }).click();
  expect(await openedGame(page)).toMatchObject({ mode: "race", width: 8, difficulty: "hard" });
});

test("quick match puts two players in one rated game, and its winner tops the ratings", async ({ page, visitor }) => {
  const rival = await visitor();
  await signIn(page, "Winner");
  await signIn(rival, "Loser");
  await page.goto("/race");
  await page.getByRole("button", { name: "Find an opponent" }).click();
  await expect(page.locator("#match-status")).toHaveText("Looking for an opponent…");
  await rival.goto("/race?match");
  expect(await openedGame(page)).toMatchObject({ match: true, rated: true });
  await openedGame(rival);
  expect(gameID(rival)).toBe(gameID(page));

  await expect(page.getByRole("grid")).toBeVisible();
  await solve(page, gameID(page));
  await rival.goto("/leaderboards/ratings");
  await expect(rival.locator("tbody tr")).toHaveText([
    /1\s+Winner\s+1\s+1\s+1[6-7]\d\d\?/,
    /2\s+Loser You\s+1\s+0\s+1[2-3]\d\d\?/,
  ]);
  await expectAccessible(rival);
});

test("someone alone is told so, and cancelling leaves the queue", async ({ page, visitor, server }) => {
  await page.goto("/race");
  await page.getByRole("button", { name: "Find an opponent" }).press("Enter");
  await expect(page.locator("#match-status")).toContainText("Looking for an opponent");
  await waitInQueue(page, server);
  await expect(page.locator("#match-status")).toContainText("Nobody else is here");
  await page.keyboard.press("Enter");
  await expect(page.getByRole("button", { name: "Find an opponent" })).toBeFocused();
  expect(await othersWaiting(await visitor())).toBe("waiting with 0");
});

test("a wait of ten seconds offers a computer, and beating it suggests the next level", async ({
  page,
  visitor,
  server,
}) => {
  await page.goto("/race?match");
  const offer = page.locator("#instead");
  await expect(offer).toBeHidden();
  await waitInQueue(page, server);
  await offer.click();
  await openedGame(page);
  await expect(heard(page)).toContainText(/\d\s*Go!/);
  expect(await othersWaiting(await visitor())).toBe("waiting with 0");
  await expect(page.getByRole("grid")).toBeVisible();
  await solve(page, gameID(page));

  await page.goto("/race");
  await expect(page.getByRole("radio", { name: "Level 2" })).toBeChecked();
  await page.getByRole("radio", { name: "Level 1" }).check();
  await expect(page.getByText("You have won 1 and lost 0.")).toBeVisible();
});

/** Makes the owner's follow link, opens it for the fan on a clock that the test can move, and returns it. */
async function follow(owner: Page, fan: Page): Promise<string> {
  await owner.goto("/race#follow");
  await owner.getByRole("button", { name: "Make my link" }).click();
  await expect(owner.getByLabel("Your follow link")).toHaveValue(/follow\/\w+$/);
  const link = await owner.getByLabel("Your follow link").inputValue();
  await fan.clock.install();
  await fan.goto(link);
  return link;
}

test("a follow link moves on with its owner until it is switched off", async ({ page, visitor }) => {
  const fan = await visitor();
  const link = await follow(page, fan);
  await expect(fan.getByRole("heading", { level: 1 })).toHaveText("No game yet");

  for (const [mode, size] of [
    ["solo", 6],
    ["race", 8],
  ] as const) {
    await command(page, await create(page, { mode, size }), {}, "snapshot");
    await fan.clock.fastForward(3000);
    await expect(fan.locator("#title")).toContainText(`${size}×${size}`);
    await expect(fan.locator("#following")).toBeVisible();
    await expect(fan).toHaveURL(link);
  }
  await expect(fan.locator("#join-form")).toBeHidden();
  await expectAccessible(fan);

  await page.getByRole("button", { name: "Switch it off" }).click();
  await expect(page.getByRole("button", { name: "Make my link" })).toBeFocused();
  await fan.clock.fastForward(3000);
  await expect(fan.getByRole("heading", { level: 1 })).toHaveText("Nobody to follow");
});

test("a follower's slow way to the next game is not restarted", async ({ page, visitor }) => {
  const fan = await visitor();
  const link = await follow(page, fan);
  const departures = await holdDepartures(fan);
  await command(page, await create(page), {}, "snapshot");
  await fan.clock.fastForward(3000);
  await expect.poll(departures).toEqual([link]);

  await fan.clock.fastForward(3000);
  // Another poll would be answered ahead of these requests.
  for (let i = 0; i < 2; i++) await fan.evaluate(async () => (await fetch("/api/v1/me")).text());
  expect(await departures()).toEqual([link]);
});

test("leaving the page leaves the queue", async ({ page, visitor }) => {
  await page.goto("/race?match");
  await expect(page.locator("#waited")).toHaveText(/^0:0[1-9]$/);
  await page.getByRole("link", { name: "Use your own puzzle" }).click();
  await expect(page).toHaveURL("/import");
  expect(await othersWaiting(await visitor())).toBe("waiting with 0");
});

test("the search outlasts a lost connection", async ({ page, context }) => {
  await page.goto("/race?match");
  await context.setOffline(true);
  await expect(page.locator("#match-status")).toContainText("Still trying");
  await context.setOffline(false);
  await expect(page.locator("#match-status")).toContainText("Looking for an opponent");
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(page.locator("#match-status")).toBeEmpty();
});

test("a challenge names the solver and starts a game against their ghost", async ({ page, visitor }) => {
  await signIn(page, "សុខា");
  const game = await create(page);
  const friend = await visitor();
  await friend.goto(`/c/${game}/p1`);
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText("No solve to race");

  await solve(page, game);
  await friend.reload();
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText("សុខា challenges you");
  await friend.getByRole("button", { name: "Race the ghost" }).click();
  expect(await openedGame(friend)).toMatchObject({ mode: "solo", ghost: { game, player: "p1" } });
});

test("a challenge on a daily sends a friend to the daily first", async ({ page, visitor }) => {
  const game = await create(page, { mode: "daily" });
  await solve(page, game);
  const friend = await visitor();
  await friend.goto(`/c/${game}/p1`);
  await expect(friend.getByRole("button", { name: "Race the ghost" })).toHaveCount(0);
  await friend.getByRole("link", { name: "Play the daily" }).click();
  await expect(friend.getByRole("button", { name: "Start 6×6" })).toBeVisible();
});
