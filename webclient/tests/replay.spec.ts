import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { post } from "./support/people.ts";
import {
  button,
  card,
  click,
  drag,
  expectCells,
  expectSea,
  followHints,
  giveUp,
  join,
  known,
  rename,
  secondsShown,
  setOff,
  solve,
  start,
  think,
  visit,
  where,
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
  await expect(page.locator("#moments a[href='/learn/finished-island']").first()).toBeVisible();
  await page
    .getByRole("button", { name: /Stuck for .*A wrong mark was on the board/ })
    .first()
    .click();
  await expectSea(board, [6, 7, 8, 9, 10, 34]);
  await expectCells(board, "[data-error]", [34]);
  await expectCells(board, "[data-answer]", []);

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

test("a review steps through the chain of a hard step, with the board in view", async ({ visitor, server }) => {
  const page = await visitor({ baseURL: server.url, viewport: { width: 375, height: 667 } });
  await start(page, { puzzle: "https://puzz.link/p?nurikabe/6/6/n1j3o5m2h4g" });
  await followHints(page, 16);
  await think(page, 3600);
  await giveUp(page);
  await page.getByRole("link", { name: "Replay" }).click();
  const [board, text] = [card(page, "p1"), page.locator("#study-text")];
  const stall = page.getByRole("button", { name: /Stuck for .*shut in with no clue/ });
  await stall.click();
  await expect(text).toContainText("Were this");
  await expect(board.locator(".overlay[data-label='2']").first()).toBeVisible();
  await button(page, "Next step").click();
  await expect(text).toContainText("1. Suppose that this were");
  await expect(board.locator(".overlay[data-label]")).toHaveCount(1);
  await expect(stall).toHaveAttribute("aria-pressed", "true");
  for (const part of [board.locator(".board"), text]) await expect(part).toBeInViewport({ ratio: 1 });
  const [picture, caption] = [await board.boundingBox(), await page.locator("#study").boundingBox()];
  expect((picture?.y ?? 0) + (picture?.height ?? 0)).toBeLessThanOrEqual(caption?.y ?? 0);
  await expectAccessible(page);

  await button(page, "Previous move").click();
  await expect(text).toBeHidden();
  await expect(board.locator(".overlay")).toHaveCount(0);
  await expect(stall).toHaveAttribute("aria-pressed", "false");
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
  await button(page, "Share").click();
  await expect(page.getByRole("radio", { name: "Challenge" })).toBeChecked();
  const friend = await visitor();
  await friend.goto(await page.locator("#sharing-text").inputValue());
  await friend.locator("main .primary").click();
  await expect(card(friend, "ghost").getByRole("progressbar")).toHaveAttribute("aria-valuenow", "0");
  await expect(friend.locator("#hint")).toBeHidden();
  await think(friend, await secondsShown(page));
  await expect(card(friend, "ghost").locator(".status")).toHaveText((await page.locator("#clock").textContent()) ?? "");
  await expect(friend.locator(".board")).toHaveCount(1);
  await solve(friend);
  await expect(friend.locator("#banner-why")).toContainText(/faster|Both took/);
  const report = await friend.request.get(`/api/v1/games/${new URL(friend.url()).pathname.split("/")[2]}/result`);
  expect(await report.json()).toMatchObject({ unranked: "ghost" });
  await expect(friend.locator("#unranked")).toBeEmpty();

  await friend.getByRole("link", { name: "Replay" }).click();
  await expect(friend.locator("#outcome")).toContainText("Heron");
  await expect(card(friend, "ghost")).toContainText("Heron");
  await expectSea(card(friend, "ghost"), await where(card(friend, "p1"), "[data-mark=sea]"));
  await expect(friend.locator(".plot path")).toHaveCount(2);
});

test("a computer's solve can be studied, and giving up shows from when it happened", async ({ page }) => {
  const id = await start(page, { mode: "race", puzzle: known.puzzle });
  await post(page, `/games/${id}/computers`, { level: 1 });
  await setOff(page);
  await click(page, [6, 7, 13]);
  await think(page, 20);
  await giveUp(page);
  await page.goto(`/g/${id}/replay`);
  await expect(page.locator("#outcome")).toContainText(/Computer, level 1.* won/);
  await expectSea(card(page, "p2"), known.sea);
  await expect(card(page, "p1")).toContainText("Gave up");
  await page.getByRole("slider").fill("19000");
  await expect(card(page, "p1").locator(".status")).toHaveText(`3/${known.sea.length}`);
  await expect(page.locator("#standings")).not.toContainText("Away");
});

test("a co-op is replayed on one board, with each person's share", async ({ page, visitor }) => {
  const friend = await visitor();
  await rename(page, "Heron");
  await rename(friend, "Otter");
  const id = await start(page, { mode: "coop", puzzle: known.puzzle });
  await post(friend, `/games/${id}/join`);
  await visit(friend, id);
  await drag(friend, [6, 9]);
  await drag(friend, [13, 19]);
  await expectSea(page, [6, 7, 8, 9, 13, 19]);
  await solve(page);
  await page.goto(`/g/${id}/replay`);
  await expect(page.locator(".board")).toHaveCount(1);
  await expect(page.locator("#crew li")).toHaveText([/Heron12 marks/, /Otter6 marks/]);
  await page.getByRole("slider").fill("0");
  await button(page, "Next move").click();
  await expectSea(page.locator("#standings"), [6, 7, 8, 9]);
  await expect(page.locator("#crew li")).toHaveText([/0 marks/, /4 marks/]);
  await expectAccessible(page);
});
