import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { Line } from "./support/line.ts";
import {
  button,
  cell,
  click,
  drag,
  expectCells,
  expectSea,
  giveUp,
  journal,
  known,
  solve,
  start,
  visit,
} from "./support/play.ts";
import { additionsTo } from "./support/records.ts";

test("after 30 s offline and a reload, every move applies exactly once", async ({ page }) => {
  await page.clock.install();
  const line = await Line.of(page);
  const id = await start(page);
  // The first two are saved but never acked, the third is lost on its way, and the rest are never sent.
  line.passes = "up";
  await click(page, [4, 5]);
  await expect.poll(() => line.lost).toBeGreaterThanOrEqual(2);
  line.passes = "nothing";
  await click(page, [6]);
  await line.cut();
  await drag(page, [7, 10]);
  await expect(page.locator("#notice")).toContainText("4 moves are waiting");
  await expectAccessible(page);
  await page.clock.runFor(30_000);

  await page.reload();
  await expectSea(page, [4, 5, 6, 7, 8, 9, 10]);
  await click(page, [1, 1]);
  await expect(page.locator("#notice")).toContainText("6 moves are waiting");
  line.mend();
  await expect(page.locator("#notice")).toBeHidden();
  await giveUp(page);
  expect(await journal(page, id)).toEqual(["4 #", "5 #", "6 #", "7,8,9,10 ####", "1 #", "1 o"]);
});

test("a device that loses its network says so, and sends its moves when that is back", async ({ page, context }) => {
  const id = await start(page);
  await context.setOffline(true);
  await expect(page.locator("#notice")).toContainText("Play on");
  await click(page, [4, 5]);
  await expect(page.locator("#notice")).toContainText("2 moves are waiting");
  await context.setOffline(false);
  await expect(page.locator("#notice")).toBeHidden();
  await giveUp(page);
  expect(await journal(page, id)).toEqual(["4 #", "5 #"]);
});

test("a move and its error paint in the next frame with no answer", async ({ page }) => {
  const line = await Line.of(page);
  await start(page);
  line.passes = "nothing";
  await click(page, [1, 2, 7]);
  await cell(page, 8).evaluate((element) => {
    const look = () => document.body.setAttribute("data-frame", element.ariaLabel ?? "");
    addEventListener("pointerdown", () => requestAnimationFrame(look), { capture: true });
  });
  await click(page, [8]);
  await expect(page.locator("body")).toHaveAttribute("data-frame", /^sea, error/);
});

test("a silent line is noticed six seconds after a move, and the move is sent again", async ({ page }) => {
  const line = await Line.of(page);
  await page.clock.install();
  await start(page);
  line.passes = "nothing";
  await click(page, [1, 2, 7, 8]);
  await page.clock.fastForward(6000);
  // Read at once: in time the ping would find the silence too.
  expect(await page.locator("#notice").textContent()).toContain("Reconnecting");
  line.mend();
  await expect(page.locator("#notice")).toBeHidden();
  await expect(page.locator("#mistakes")).toHaveText("1");
  await expectCells(page, "[data-error]", [1, 2, 7, 8]);
});

test("a long queue gets past a rate limit in order, and a move after the winning one is dropped", async ({ page }) => {
  const line = await Line.of(page);
  const id = await start(page);
  const toasts = await additionsTo(page.locator("#toasts"));
  await line.cut();
  await cell(page, 1).evaluate((element: HTMLElement) => {
    for (let i = 0; i < 60; i++) element.click();
  });
  await click(page, [...known.sea, 35]);
  line.refuseNext = "rate-limited";
  line.mend();
  await expect(page.locator("#banner.won")).toBeVisible();
  await expectSea(page, known.sea);
  const cycles = Array.from({ length: 20 }, () => ["1 #", "1 o", "1 ."]).flat();
  expect(await journal(page, id)).toEqual([...cycles, ...known.sea.map((index) => `${index} #`)]);
  expect(await toasts()).toBe("");
});

test("a move that is refused for good leaves the board, and the next ones go on", async ({ page }) => {
  const line = await Line.of(page);
  const id = await start(page);
  line.refuseNext = "bad-cell";
  await click(page, [4, 5, 6]);
  await expect(page.locator("#toasts")).toHaveText("That cell is not on the board.");
  await expectSea(page, [5, 6]);
  await click(page, [4, ...known.sea.slice(3)]);
  await expect(page.locator("#banner.won")).toBeVisible();
  expect((await journal(page, id)).slice(0, 3)).toEqual(["5 #", "6 #", "4 #"]);
});

test("play goes on while the server is killed and restarted", async ({ page, server }) => {
  await page.goto("/");
  await expect(page.getByRole("grid")).toBeVisible();
  await server.stop("SIGKILL");
  await expect(page.locator("#notice")).toContainText("Play on");
  await button(page, "Hint").click();
  await expect(page.locator("#toasts")).toContainText("needs a connection");
  await Promise.all([solve(page), server.start()]);
  await expect(page.locator("#notice")).toBeHidden();
  // So short an outage costs no rank. What is left is a guest's reason, or that of a solve too fast to believe.
  await expect(page.locator("#banner.won")).toBeVisible();
  const report = await page.request.get(`/api/v1/games/${new URL(page.url()).pathname.split("/")[2]}/result`);
  expect((await report.json()).unranked).toMatch(/^(guest|held)$/);
});

test("moves made offline are not lost to moves made on another device", async ({ page, context, visitor }) => {
  const line = await Line.of(page);
  const id = await start(page);
  await line.cut();
  await expect(page.locator("#notice")).toBeVisible();
  await click(page, [4]);
  const device = await visitor({ storageState: { cookies: await context.cookies(), origins: [] } });
  await visit(device, id);
  await click(device, [5, 6]);
  await device.reload();
  await expectSea(device, [5, 6]);
  line.mend();
  await expectSea(page, [4, 5, 6]);
  await giveUp(page);
  expect(await journal(page, id)).toEqual(["5 #", "6 #", "4 #"]);
});

test("an older tab is told that a newer one plays, and can take the seat back", async ({ page, context }) => {
  const id = await start(page);
  const newer = await context.newPage();
  await visit(newer, id);
  await expect(page.locator("#notice")).toContainText("another tab");
  await click(page, [4]);
  await expectSea(page, []);
  await click(newer, [5]);
  await button(page, "Play here instead").click();
  await expectSea(page, [5]);
  await expect(newer.locator("#notice")).toContainText("another tab");
});

test("the game is playable where the browser forbids storage", async ({ page }) => {
  await page.addInitScript(() => {
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("Access is denied", "SecurityError");
      },
    });
  });
  await page.goto("/");
  // Nothing can tell this browser from a newcomer's.
  await button(page, "Skip the guide").click();
  await expect(page.locator("#tools")).toBeVisible();
  await solve(page);
});
