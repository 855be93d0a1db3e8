import type { Page } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { cell, expectCells, expectIslands, expectSea, heard, known, start, where } from "./support/play.ts";

const arrows: Record<string, string> = { "←": "ArrowLeft", "↑": "ArrowUp", "→": "ArrowRight", "↓": "ArrowDown" };

async function press(page: Page, keys: string): Promise<void> {
  for (const key of keys.split(" ")) await page.keyboard.press(arrows[key] ?? key);
}

test("a whole game is played by keyboard, on to the next", async ({ page }) => {
  const id = await start(page);
  await press(page, "→");
  await expect(cell(page, 0)).toBeFocused();
  for (let index = 0; index <= Math.max(...known.sea); index++) {
    if (known.sea.includes(index)) await press(page, index % 2 ? "x" : "Space");
    await press(page, index % 6 === 5 ? "↓ Home" : "→");
  }
  await expect(page.locator("#banner-title")).toBeFocused();
  await press(page, "n");
  await expect(page).not.toHaveURL(new RegExp(id));
  await expectSea(page, []);
});

test("a held key or Shift paints one stroke, and the letters undo and try", async ({ page }) => {
  await start(page);
  await press(page, "→ ↓");
  await page.keyboard.down("x");
  await press(page, "→ → →");
  await page.keyboard.up("x");
  await press(page, "↑ c");
  await page.keyboard.down("Shift");
  await press(page, "← ←");
  await page.keyboard.up("Shift");
  await expectSea(page, [6, 7, 8, 9]);
  await expectIslands(page, [1, 2, 3]);
  await press(page, "z");
  await expectIslands(page, [3]);
  await press(page, "Control+z Control+z");
  await expectSea(page, []);
  await press(page, "y Control+Shift+z → → Delete");
  await expectSea(page, [6, 7, 8, 9]);
  await expectIslands(page, []);
  await press(page, "t End x");
  await expectCells(page, "[data-trial]", [5]);
  await press(page, "Escape t ← x k");
  await expectCells(page, "[data-trial]", []);
  await expectSea(page, [4, 6, 7, 8, 9]);
});

test("the keys keep their places on a Khmer keyboard", async ({ page }) => {
  await start(page);
  await press(page, "→ →");
  for (const type of ["keydown", "keyup"]) await cell(page, 1).dispatchEvent(type, { key: "ខ", code: "KeyX" });
  await expectSea(page, [1]);
  await cell(page, 1).dispatchEvent("keydown", { key: "ឋ", code: "KeyZ" });
  await expectSea(page, []);
});

test("the help overlay lists the keys, and holds them while it is open", async ({ page }) => {
  await start(page);
  await press(page, "→ → x ?");
  await expect(page.getByRole("dialog", { name: "Controls" })).toContainText("Start a trial");
  await expectAccessible(page);
  await press(page, "z Escape");
  await expect(cell(page, 1)).toBeFocused();
  await expectSea(page, [1]);
});

test("a zoomed board follows the cursor", async ({ page }) => {
  await start(page, { size: 12, difficulty: "easy" });
  await press(page, "→ + +");
  await expect(cell(page, 143)).not.toBeInViewport();
  await press(page, "End PageDown");
  await expect(cell(page, 143)).toBeInViewport({ ratio: 0.95 });
  await press(page, "0");
  await expect(cell(page, 0)).toBeInViewport({ ratio: 0.95 });
});

test("a screen reader finds one tab stop, hears each cell and its errors, and can click", async ({ page }) => {
  await start(page);
  await expect(page.getByRole("grid", { name: "Your board" })).toHaveCount(1);
  await expect(cell(page, 0)).toHaveAccessibleName("clue 4, row 1, column 1");
  for (const index of [1, 2, 7, 8]) await cell(page, index).evaluate((element: HTMLElement) => element.click());
  await expect(cell(page, 8)).toHaveAccessibleName("sea, error, row 2, column 3");
  await expect(heard(page)).toContainText("A 2×2 block is all sea. (row 1, column 2)");
  await cell(page, 8).focus();
  await press(page, "Delete");
  await expect(heard(page)).toContainText("No errors now.");
  expect(await where(page, "[tabindex='0']")).toEqual([8]);
});
