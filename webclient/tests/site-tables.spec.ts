import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { command, create, openedGame, release, signIn, solve } from "./support/people.ts";

test("an empty leaderboard offers its own board", async ({ page }) => {
  await page.goto("/leaderboards");
  for (const name of ["Scores", "12×12", "Easy", "This week"]) await page.getByRole("link", { name }).click();
  await expect(page.locator(".filters [aria-current]")).toHaveText(["12×12", "Easy", "This week"]);
  await expect(page.getByText("Nobody has set a score here this week")).toBeVisible();
  for (const name of ["Ratings", "Overview", "Scores"]) await page.getByRole("link", { name }).click();
  await expect(page.locator(".filters [aria-current]")).toHaveText(["12×12", "Easy", "This week"]);
  await page.getByRole("button", { name: "Play 12×12 Easy" }).click();
  expect(await openedGame(page)).toMatchObject({ width: 12, difficulty: "easy" });
});

test("a long leaderboard has pages, and shows your own rank on each", async ({ page, server }) => {
  // The first to begin is the last to finish, and so the slowest.
  await signIn(page, "<i>Slow</i>");
  const slowest = await create(page);
  await command(page, slowest, {}, "snapshot");
  const games = [];
  for (let player = 1; player <= 26; player++) {
    await page.context().clearCookies();
    await signIn(page, `Player ${player}`);
    const game = await create(page);
    await solve(page, game);
    games.push(game);
  }
  await page.context().clearCookies();
  await signIn(page, "<i>Slow</i>");
  await solve(page, slowest);
  release(server, slowest, ...games);

  await page.goto("/leaderboards");
  await expect(page.locator(".tables > li")).toHaveText([/6×6 Easy.*27 players · You are #27/s]);
  await page.getByRole("link", { name: "6×6 Easy" }).click();
  await expect(page.locator("tbody tr")).toHaveCount(26);
  await expect(page.locator("tbody tr").last()).toContainText(/27\s+<i>Slow<\/i>/);
  await expectAccessible(page);
  await page.getByRole("link", { name: "Your page" }).click();
  await expect(page.getByText("Page 2 of 2")).toBeVisible();
  await expect(page.locator("tbody .rank")).toHaveText(["26", "27"]);
  await page.getByRole("link", { name: "Previous" }).click();
  await page.getByRole("link", { name: "Next" }).click();
  await page.getByRole("link", { name: "All time" }).click();
  await expect(page.getByText("Page 1 of 2")).toBeVisible();
  await page.getByRole("link", { name: "<i>Slow</i>" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("<i>Slow</i>");
});

test("a profile shows bests, history and a chart for each board", async ({ page, visitor, server }) => {
  await signIn(page, "Charted");
  await page.goto("/account");
  await page.getByRole("link", { name: "Your profile" }).click();
  await expect(page.getByText("Finish a puzzle")).toBeVisible();

  for (const size of [6, 8, 8]) {
    const game = await create(page, { size });
    await solve(page, game);
    release(server, game);
  }
  await command(page, await create(page), { type: "give-up" }, "snapshot");
  await page.reload();
  await expect(page.locator("#bests li")).toContainText(["6×6 Easy", "8×8 Easy"]);
  await expect(page.locator("#history tbody tr")).toContainText(["Not solved", "8×8", "8×8", "6×6"]);
  await expect(page.getByRole("img", { name: /The last 2 solves/ }).locator("circle")).toHaveCount(2);
  await page.getByRole("combobox").selectOption("6×6 Easy");
  await expect(page.locator("#times").getByRole("img")).toHaveAccessibleName(/One solve so far/);

  const stranger = await visitor();
  await stranger.goto(page.url());
  await expect(stranger.locator("#history tbody tr")).toHaveCount(3);
  await expect(stranger.getByRole("link", { name: "Change name" })).toHaveCount(0);
});
