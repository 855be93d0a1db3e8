import { expect, test } from "./support/fixtures.ts";
import { command, create, gameID, openedGame, release, signIn, solve } from "./support/people.ts";

test("the daily has one attempt, from Start to a place on its table", async ({ page, server }) => {
  await signIn(page, "Early Bird");
  await page.goto("/daily?size=6");
  await expect(page.locator("#streak")).toHaveText("0");
  await expect(page.locator(".board")).toHaveCount(0);
  await page.getByRole("button", { name: "Start 6×6" }).click();
  expect(await openedGame(page)).toMatchObject({ mode: "daily", width: 6 });
  const game = gameID(page);
  await expect(page.getByRole("grid")).toBeVisible();

  await page.goBack();
  await expect(page.getByRole("link", { name: "Continue" })).toHaveAttribute("href", `/g/${game}`);
  await solve(page, game);
  release(server, game);
  await page.reload();
  await expect(page.locator(".attempt[data-size='6']")).toContainText(/Solved in 0:\d\d for [\d,]+/);
  await expect(page.getByRole("button", { name: /^Start/ })).toHaveCount(2);
  await expect(page.locator("#streak")).toHaveText("1");
  await expect(page.locator("#table .own")).toContainText("Early Bird");
  await page.locator("#table").getByRole("link", { name: "10×10" }).click();
  await expect(page.locator("#table")).toContainText("First place is free");
});

test("a shared result holds neither the board nor the game's link", async ({ page, context, server }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await solve(page, await create(page, { mode: "daily" }));
  await page.goto("/daily");
  await page.getByRole("button", { name: "Share" }).click();
  await expect(page.locator("#toasts")).toHaveText("Copied.");
  expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
    expect.stringMatching(/^🏝️ Nurikabe daily \d{4}-\d\d-\d\d, 6×6$/),
    expect.stringMatching(/^⏱️ 0:\d\d {2}❌ 0 {2}⭐ \d+,\d{3}$/),
    `${server.url}/daily?size=6`,
  ]);
});

test("a daily that was given up cannot be started again", async ({ page }) => {
  await command(page, await create(page, { mode: "daily", size: 8 }), { type: "give-up" }, "snapshot");
  await page.goto("/daily");
  await expect(page.locator(".attempt[data-size='8']")).toContainText("Not solved");
  await expect(page.getByRole("button", { name: "Start 8×8" })).toHaveCount(0);
});

test("the archive plays a past day, unranked", async ({ page, context }) => {
  await page.goto("/daily");
  await page.getByRole("link", { name: "Past dailies" }).click();
  await page.locator(".days a").nth(2).click();
  await page.getByRole("button", { name: "Start 8×8" }).click();
  expect(await openedGame(page)).toMatchObject({ mode: "daily", archive: true, width: 8 });
  const game = gameID(page);
  await page.goto("/daily");
  await solve(page, game);
  await page.goto("/daily/archive");
  await expect(page.locator(".days a").nth(2).locator(".solved")).toHaveText("8×8 solved");
  await expect(page.locator(".days .solved")).toHaveCount(1);

  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await page.locator(".days a").nth(2).click();
  await expect(page.locator(".attempt[data-size='8']")).toContainText("Solved in");
  await expect(page.locator(".attempts")).not.toContainText("Unranked");
  await page.getByRole("button", { name: "Share" }).click();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(/later, unranked\)\n.*\n.*day=2026-06-07$/);
});

test("a tab left open counts down on a wrong clock, and fetches the new day once it can", async ({ page, context }) => {
  await page.clock.install({ time: new Date("2001-02-03T04:05:06Z") });
  await page.goto("/daily");
  const left = Number(await page.locator("#daily").getAttribute("data-next-in"));
  await page.clock.fastForward(left - 60_000);
  await expect(page.getByRole("timer")).toHaveText(/^(1:00|0:[45]\d)$/);

  await context.setOffline(true);
  await Promise.all([page.waitForEvent("requestfailed"), page.clock.fastForward(61_000)]);
  await expect(page.getByRole("timer")).toHaveText("0:00");
  await context.setOffline(false);
  await Promise.all([page.waitForEvent("load"), page.clock.runFor(5000)]);
  await expect(page.getByRole("timer")).not.toHaveText("0:00");
});

test("today's Start leaves the day to the server", async ({ page }) => {
  await page.goto("/daily");
  const [request] = await Promise.all([
    page.waitForRequest("**/api/v1/games?*"),
    page.getByRole("button", { name: "Start 10×10" }).click(),
  ]);
  expect(request.postDataJSON()).toEqual({ mode: "daily", size: 10, zone: "UTC" });
});
