import { expect, expectAccessible, test } from "./support/fixtures.ts";
import {
  button,
  card,
  click,
  drag,
  expectCells,
  expectSea,
  giveUp,
  join,
  known,
  rename,
  secondsShown,
  setOff,
  solve,
  start,
  think,
} from "./support/play.ts";

test("a replay is scrubbed, stepped and played, and its review finds the slip and the stall", async ({ page }) => {
  const id = await start(page);
  await drag(page, [6, 10]);
  await think(page, 1);
  await click(page, [34]);
  await think(page, 8);
  await click(page, [34]);
  await solve(page);
  await page.getByRole("link", { name: "Replay" }).click();
  const board = card(page, "p1");
  await expectSea(board, known.sea);
  await expect(page.getByRole("grid")).toHaveCount(0);
  await expect(page.locator(".plot path")).toHaveCount(1);

  await page.getByRole("slider").fill("0");
  await expectSea(board, []);
  await button(page, "Next move").click();
  await expectSea(board, [6, 7, 8, 9, 10]);
  await page.keyboard.press("ArrowRight");
  await expectSea(board, [6, 7, 8, 9, 10, 34]);
  await button(page, "Previous move").click();
  await expectSea(board, [6, 7, 8, 9, 10]);
  const { duration, players } = await (await page.request.get(`/api/v1/games/${id}/replay`)).json();
  const width = (await page.locator(".plot").boundingBox())?.width ?? 0;
  await page.locator(".plot").click({ position: { x: (width * (players[0].moves[1].at + 3000)) / duration, y: 20 } });
  await expectSea(board, [6, 7, 8, 9, 10, 34]);

  await page.getByRole("button", { name: /First wrong mark: sea at row 6, column 5/ }).click();
  await expectSea(board, [6, 7, 8, 9, 10]);
  await expectCells(board, "[data-error]", [34]);
  await expect(board.locator("[data-answer]")).not.toHaveCount(0);
  await expectAccessible(page);
  await page
    .getByRole("button", { name: /Stuck for .*The 1 has all its cells/ })
    .first()
    .click();
  await expectSea(board, [6, 7, 8, 9, 10, 34]);
  await expectCells(board, "[data-answer=sea]", [20, 25, 27, 32]);

  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  for (const speed of [1, 4]) {
    await page.getByRole("slider").fill("0");
    await page.getByLabel(`${speed}×`, { exact: true }).check();
    await button(page, "Play").click();
    await page.clock.runFor(1100);
    await button(page, "Pause").click();
    await expect(page.locator("#reading")).toContainText(`0:0${speed} /`);
  }
  await button(page, "Play").click();
  await page.clock.fastForward(60_000);
  await expectSea(board, known.sea);
  await expect(button(page, "Play")).toBeVisible();
});

test("a race's replay has every board, once the viewer's own game is over", async ({ page, visitor }) => {
  const guest = await visitor();
  const id = await start(page, { mode: "race", puzzle: known.puzzle });
  await join(guest, id, "Otter");
  await setOff(page, guest);
  await solve(page);
  await guest.goto(`/g/${id}/replay`);
  await expect(guest.locator("#problem")).not.toBeEmpty();
  await expect(guest.locator(".board")).toHaveCount(0);
  await guest.getByRole("link", { name: "Back to the game" }).click();
  await expect(guest.getByRole("grid")).toBeVisible();
  await click(guest, [1]);
  await giveUp(guest);
  await guest.getByRole("link", { name: "Replay" }).click();
  await expectSea(card(guest, "p1"), known.sea);
  await expectSea(card(guest, "p2"), [1]);
  await expect(guest.locator(".plot path")).toHaveCount(2);
  await expect(guest.locator("#moments")).toContainText("First wrong mark");
  await expectAccessible(guest);
  await guest.getByLabel("Whose game to review").selectOption("p1");
  await expect(guest.locator("#review-status")).toContainText("wrong mark");
  await expect(guest.locator("#moments")).not.toContainText("First wrong mark");
});

test("a challenge link races the recorded solve as a ghost, unranked", async ({ page, visitor }) => {
  await rename(page, "Heron");
  await start(page, { size: 6, difficulty: "easy" });
  await think(page, 30);
  await solve(page);
  await button(page, "Challenge a friend").click();
  const friend = await visitor();
  await friend.goto(await page.locator("#sharing-text").inputValue());
  await friend.locator("main .primary").click();
  await expect(card(friend, "ghost").getByRole("progressbar")).toHaveAttribute("aria-valuenow", "0");
  await expect(friend.locator("#hint")).toBeHidden();
  await think(friend, await secondsShown(page));
  await expect(card(friend, "ghost").locator(".status")).toHaveText((await page.locator("#clock").textContent()) ?? "");
  await expect(friend.locator(".board")).toHaveCount(1);
  await solve(friend);
  await expect(friend.locator("#banner-summary")).toContainText(/(behind|level with) the ghost/);
  await expect(friend.locator("#unranked")).toContainText("challenges are just for fun");
});
