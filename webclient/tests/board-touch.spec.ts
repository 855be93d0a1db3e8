import type { Page } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures.ts";
import {
  button,
  cell,
  centres,
  expectCells,
  expectIslands,
  expectSea,
  giveUp,
  journal,
  solve,
  start,
  where,
} from "./support/play.ts";

test.use(phone);

type Point = { x: number; y: number };

/** Real touches, through the browser's input pipeline. Each call lists all the fingers that are down. */
async function fingers(
  page: Page,
): Promise<(type: "Start" | "Move" | "End" | "Cancel", ...points: Point[]) => Promise<unknown>> {
  const browser = await page.context().newCDPSession(page);
  return (type, ...points) =>
    browser.send("Input.dispatchTouchEvent", {
      type: `touch${type}`,
      touchPoints: points.map((point, id) => ({ ...point, id })),
    });
}

const marked = "[data-mark=sea], [data-mark=island]";

test("a tap cycles, and a swipe paints without scrolling the page", async ({ page }) => {
  await start(page);
  for (const mark of ["sea", "island", "empty"]) {
    await cell(page, 1).tap();
    await expect(cell(page, 1)).toHaveAttribute("data-mark", mark);
  }
  const touch = await fingers(page);
  await touch("Start", ...(await centres(page, [31])));
  await touch("Move", ...(await centres(page, [7])));
  await touch("End");
  await expectSea(page, [7, 13, 19, 25, 31]);
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test.describe(() => {
  test.use({ longPresses: true });

  test("a long press sets or clears the island mark once, with feedback and no menu", async ({ page }) => {
    const id = await start(page);
    await button(page, "Game menu").tap();
    await page.getByLabel("Vibrate as I mark").tap();
    await button(page, "Close").tap();
    await page.evaluate(() => {
      navigator.vibrate = () => document.body.toggleAttribute("data-buzzed", true);
    });
    const touch = await fingers(page);
    for (const islands of [[1], []]) {
      await touch("Start", ...(await centres(page, [1])));
      await expectIslands(page, islands);
      await expect(cell(page, 1)).toHaveClass(/held/);
      // Android asks for its menu while the finger is still down.
      const menu = await cell(page, 1).evaluate((element) =>
        element.dispatchEvent(new PointerEvent("contextmenu", { bubbles: true, cancelable: true, button: 2 })),
      );
      expect(menu).toBe(false);
      await touch("End");
      await expectIslands(page, islands);
    }
    await expect(page.locator("body")).toHaveAttribute("data-buzzed");
    await touch("Start", ...(await centres(page, [1])));
    await expectIslands(page, [1]);
    await touch("Move", ...(await centres(page, [3])));
    await touch("End");
    await giveUp(page);
    expect(await journal(page, id)).toEqual(["1 o", "1 .", "1,2,3 ooo"]);
  });
});

test("a second finger cancels the stroke and zooms, and a 20×20 is then playable", async ({ page }) => {
  const id = await start(page, { size: 20, difficulty: "easy" });
  const touch = await fingers(page);
  await touch("Start", { x: 100, y: 270 });
  await touch("Move", { x: 150, y: 270 });
  await expect(page.locator(marked)).not.toHaveCount(0);
  await touch("Start", { x: 150, y: 270 }, { x: 210, y: 270 });
  await touch("Move", { x: 100, y: 270 }, { x: 260, y: 270 });
  await touch("End");
  await expectCells(page, marked, []);
  expect((await cell(page, 210).boundingBox())?.width).toBeGreaterThan(40);
  expect(await page.evaluate(() => visualViewport?.scale)).toBe(1);

  // Two fingers pan, as far as the corner.
  for (let i = 0; i < 2; i++) {
    await touch("Start", { x: 240, y: 400 }, { x: 300, y: 400 });
    await touch("Move", { x: 210, y: 300 }, { x: 270, y: 300 });
    await touch("Move", { x: 40, y: 120 }, { x: 100, y: 120 });
    await touch("End");
  }
  const corner = (await where(page, "[data-mark=empty]")).at(-1) ?? 0;
  const [target] = await centres(page, [corner]);
  await page.touchscreen.tap(target?.x ?? 0, target?.y ?? 0);
  await expectSea(page, [corner]);
  await button(page, "Zoom").tap();
  await expect(cell(page, 0)).toBeInViewport({ ratio: 0.99 });
  await giveUp(page);
  expect(await journal(page, id)).toEqual([`${corner} #`]);
});

test("a touch that the system takes away leaves no mark", async ({ page }) => {
  await start(page);
  const touch = await fingers(page);
  await touch("Start", ...(await centres(page, [6])));
  await touch("Move", ...(await centres(page, [8])));
  await expectSea(page, [6, 7, 8]);
  await touch("Cancel");
  await expectSea(page, []);
});

for (const viewport of [phone.viewport, { width: 640, height: 360 }]) {
  test(`a 10×10, its tools and then its win fit ${viewport.width}×${viewport.height} without scrolling`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await start(page, { size: 10, difficulty: "easy" });
    for (const part of [".board", "#tools", "#clock", "#mistakes"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
    expect((await cell(page, 0).boundingBox())?.width).toBeGreaterThan(28);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(viewport.width);
    await solve(page);
    for (const part of [".board", "#banner-title", "#score", "#again"]) {
      await expect(page.locator(part)).toBeInViewport({ ratio: 0.99 });
    }
  });
}
