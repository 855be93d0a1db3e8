import { expect, test } from "./support/fixtures.ts";
import {
  button,
  cell,
  centres,
  click,
  drag,
  expectCells,
  expectIslands,
  expectSea,
  giveUp,
  journal,
  known,
  start,
} from "./support/play.ts";

let id = "";
test.beforeEach(async ({ page }) => {
  id = await start(page);
});

test("a click cycles, a right click toggles the island mark, and a clue is locked", async ({ page }) => {
  const steps = [
    ["left", "sea"],
    ["left", "island"],
    ["left", "empty"],
    ["right", "island"],
    ["right", "empty"],
    ["left", "sea"],
    ["right", "island"],
  ] as const;
  for (const [button, mark] of steps) {
    await cell(page, 1).click({ button });
    await cell(page, 0).click({ button });
    await expect(cell(page, 1)).toHaveAttribute("data-mark", mark);
    await expect(cell(page, 0)).toHaveAttribute("data-mark", "clue");
  }
  await giveUp(page);
  expect(await journal(page, id)).toEqual(["1 #", "1 o", "1 .", "1 o", "1 .", "1 #", "1 o"]);
});

test("a flick leaves no gaps, skips clues, and is one move", async ({ page }) => {
  await drag(page, [6, 11, 35]);
  await expectSea(page, [6, 7, 8, 9, 10, 11, 23, 35]);
  await giveUp(page);
  expect(await journal(page, id)).toEqual(["6,7,8,9,10,11,23,35 ########"]);
});

test("a drag from an empty cell keeps marks, and one from a marked cell overwrites", async ({ page }) => {
  await click(page, [20], "right");
  await drag(page, [18, 23]);
  await expectSea(page, [18, 19, 21, 22, 23]);
  await drag(page, [22, 19]);
  await expectIslands(page, [19, 20, 21, 22]);
  await drag(page, [21, 23]);
  await expectIslands(page, [19, 20]);
  await expectSea(page, [18]);
  await drag(page, [12, 30]);
  await expectIslands(page, [19, 20, 24, 30]);
  await drag(page, [1, 3], "right");
  await expectIslands(page, [1, 2, 3, 19, 20, 24, 30]);
});

test("a wobbly drag stays in its row, and one let go outside the board still counts", async ({ page }) => {
  const [from, below] = await centres(page, [7, 13]);
  if (!from || !below) throw new Error("no board");
  const side = below.y - from.y;
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(from.x + 2 * side, from.y + 0.6 * side, { steps: 5 });
  await page.mouse.move(from.x + 6 * side, from.y, { steps: 5 });
  await page.mouse.up();
  await page.reload();
  await expectSea(page, [7, 8, 9, 10, 11]);
});

test("undo and redo go by stroke, also after a reload, and clearing can be undone", async ({ page }) => {
  await drag(page, [6, 8]);
  await click(page, [9], "right");
  await drag(page, [9, 7]);
  await expectSea(page, [6]);
  await page.reload();
  await button(page, "Undo").click();
  await expectSea(page, [6, 7, 8]);
  await expectIslands(page, [9]);
  await button(page, "Clear").click();
  await expectCells(page, "[data-mark=sea], [data-mark=island]", []);
  await expect(button(page, "Redo")).toBeDisabled();
  for (let i = 0; i < 3; i++) await button(page, "Undo").click();
  await expectSea(page, []);
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Redo").click();
  await giveUp(page);
  expect((await journal(page, id)).slice(2)).toEqual([
    "7,8,9 ...",
    "7,8,9 ##o",
    "6,7,8,9 ....",
    "6,7,8,9 ###o",
    "9 .",
    "6,7,8 ...",
    "6,7,8 ###",
  ]);
});

test("a trial shows errors for free, survives a reload, and leaves no trace when dropped", async ({ page }) => {
  await click(page, [7]);
  await button(page, "Trial").click();
  await click(page, [1, 2, 8, 20]);
  await expectCells(page, "[data-error]", [1, 2, 7, 8]);
  await page.reload();
  await button(page, "Undo").click();
  await expectCells(page, "[data-trial]", [1, 2, 8]);
  await button(page, "Drop").click();
  await expectSea(page, [7]);
  await giveUp(page);
  await expect(page.locator("#mistakes")).toHaveText("0");
  expect(await journal(page, id)).toEqual(["7 #"]);
});

test("a kept trial is one move, and can win", async ({ page }) => {
  await button(page, "Trial").click();
  await click(page, [1], "right");
  await click(page, known.sea);
  await expect(page.locator("#banner")).toBeHidden();
  await button(page, "Keep").click();
  await expect(page.locator("#banner-title")).toHaveText("Solved!");
  expect(await journal(page, id)).toEqual([`1,${known.sea} o${"#".repeat(known.sea.length)}`]);
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`an error's ring stands out in greyscale on every mark, ${colorScheme}`, async ({ page }) => {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    const greys = async (index: number) =>
      page.evaluate(
        async (bytes) => {
          const picture = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
          const context = new OffscreenCanvas(64, 64).getContext("2d");
          if (!context) throw new Error("no canvas");
          context.filter = "grayscale(1)";
          context.drawImage(picture, 0, 0, 64, 64);
          return [...context.getImageData(0, 0, 64, 64).data].filter((_, i) => i % 4 === 0);
        },
        [...(await cell(page, index).screenshot())],
      );
    await click(page, [1, 2, 7]);
    await click(page, [11], "right");
    const before = [await greys(1), await greys(11)];
    await click(page, [8]);
    await click(page, [5], "right");
    for (const [i, after] of [await greys(1), await greys(11)].entries()) {
      const changed = after.filter((grey, pixel) => Math.abs(grey - (before[i]?.[pixel] ?? 0)) > 50);
      expect(changed.length / after.length).toBeGreaterThan(0.08);
    }
  });
}
