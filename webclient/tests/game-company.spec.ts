// Computers, the end of a race that somebody holds up, watchers, and pausing.

import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";
import { post, signIn } from "./support/people.ts";
import {
  button,
  card,
  click,
  expectSea,
  giveUp,
  join,
  known,
  rename,
  secondsShown,
  setOff,
  solutionOf,
  solve,
  start,
  think,
  visit,
} from "./support/play.ts";
import { additionsTo } from "./support/records.ts";

test("the host seats computers and ends a race, and the rematch waits in plain sight", async ({ page, visitor }) => {
  const [otter, stranger] = [await visitor(phone), await visitor()];
  await rename(page, "Heron");
  const id = await start(page, { mode: "race", puzzle: known.puzzle });
  await join(otter, id, "Otter");
  await button(page, "Computer, level 5").click();
  await page.getByRole("button", { name: /^Remove .Computer, level 5/ }).click();
  await button(page, "Computer, level 1").click();
  await expect(otter.locator("#seats .name")).toHaveText(["Heron", "Otter", "Computer, level 1"]);
  await setOff(page, otter);
  await click(otter, known.islands.slice(0, 2), "right");
  await click(otter, known.sea.slice(0, 3));
  await expect(card(page, "p2")).toContainText("3/18");

  await otter.goto("/");
  await otter.getByRole("link", { name: "Go back" }).click();
  await expectSea(otter, known.sea.slice(0, 3));

  await solve(page);
  await button(page, "Rematch").click();
  await expect(page.locator("#still-solving")).toContainText(/Still solving the last board: .Otter/);
  await expect(otter.locator("#decided")).toContainText("A rematch is waiting");
  const rematch = page.url();
  await page.locator("#still-solving a").click();
  await button(page, "End the race").click();
  await page.locator("#confirm-yes").click();
  await expect(otter.locator("#banner-why")).toContainText("The race ended before you finished.");

  await visit(stranger, id);
  await button(stranger, "Go to the rematch").click();
  await expect(stranger).toHaveURL(rematch);
  await expect(button(stranger, "Join the race")).toBeVisible();
});

test("a racer's clock stops when they give up", async ({ page, visitor, server }) => {
  const otter = await visitor();
  await join(otter, await start(page, { mode: "race", puzzle: known.puzzle }), "Otter");
  await setOff(page, otter);
  await giveUp(page);
  const stopped = await secondsShown(page);
  await server.advance(100);
  await page.reload();
  await expect(page.locator("#banner-title")).toHaveText("You gave up");
  expect(await secondsShown(page)).toBe(stopped);
});

test("a player mutes cheers, pauses, and sends a watcher away", async ({ page, visitor }) => {
  const watcher = await visitor(phone);
  await signIn(page, "Heron");
  const id = await start(page, { size: 6, difficulty: "easy" });
  await visit(watcher, id);
  const [shown, echoed] = [await additionsTo(page.locator(".cheers")), await additionsTo(watcher.locator(".cheers"))];
  await button(watcher, "Well done").tap();
  await expect.poll(shown).toMatch(/^<svg data-cheer="clap"[^>]*>(<path [^>]+><\/path>)+<\/svg>$/);
  await expectAccessible(watcher);
  await page.locator("#audience").click();
  await page.getByLabel("Show watchers’ cheers").uncheck();
  await page.keyboard.press("Escape");
  await button(watcher, "Wow").tap();
  await expect.poll(echoed).toContain("wow");

  await button(page, "Pause").click();
  await expect(page.locator("#confirm-text")).toContainText("not on the leaderboards");
  await page.locator("#confirm-yes").click();
  await expect(button(page, "Play on")).toBeFocused();
  expect(await shown()).not.toContain("wow");
  for (const viewer of [page, watcher]) await expect(viewer.locator(".board")).toHaveCount(0);
  await think(page, 600);
  await button(page, "Play on").click();
  await expect(watcher.locator(".board")).toHaveCount(1);
  expect(await secondsShown(page)).toBeLessThan(600);

  await page.locator("#share").click();
  await page.getByLabel("Let people watch").uncheck();
  await page.keyboard.press("Escape");
  await expect(watcher.locator("#notice")).toContainText("closed to watchers");
  await expect(watcher.locator(".board")).toBeHidden();

  await solve(page);
  await expect(page.locator("#unranked")).toHaveText("Unranked: this game was paused.");
  await button(page, "Next puzzle").click();
  await expect(page.locator("#banner")).toBeHidden();
});

test("a crowded round counts its time down, and lists the leaders and the player", async ({
  visitor,
  playwright,
  server,
}) => {
  const page = await visitor(phone);
  const host = await playwright.request.newContext({ baseURL: server.url });
  const settings = { rounds: 1, size: 6, difficulty: "easy", limit: 300, playing: true };
  const { code } = await (await host.post("/api/v1/parties", { data: settings })).json();
  for (let seat = 2; seat < 20; seat++) {
    const guest = await playwright.request.newContext({ baseURL: server.url });
    await guest.post(`/api/v1/parties/${code}/join`);
    await guest.dispose();
  }
  await post(page, `/parties/${code}/join`);
  const { game } = await (await host.post(`/api/v1/parties/${code}/start`)).json();
  await host.dispose();
  await server.advance(3);
  await visit(page, game);
  await expect(page.getByRole("grid")).toBeVisible();
  await server.advance(100);
  await visit(page, game);
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Round 1");
  await expect(page.getByRole("timer")).toHaveAccessibleName("Time left");
  expect(await secondsShown(page)).toBeGreaterThan(100);
  expect(await secondsShown(page)).toBeLessThanOrEqual(200);
  const names = page.locator("#standings .who");
  await expect(names).toHaveCount(7);
  await click(page, (await solutionOf(page)).slice(0, 1));
  await expect(names).toHaveCount(6);
  await expect(names.first()).toContainText("1/");
  await button(page, "Show all 20").click();
  await expect(names).toHaveCount(20);
});
