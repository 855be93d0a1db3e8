import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { signIn } from "./support/people.ts";
import {
  button,
  click,
  expectCells,
  expectIslands,
  expectSea,
  followHints,
  heard,
  known,
  start,
  where,
} from "./support/play.ts";

test("a hint says where to look, then gives the answer and why, then marks it", async ({ page }) => {
  await start(page);
  await button(page, "Hint").click();
  await expect(page.locator("#hint-text")).toHaveText("Count the cells of this island.");
  await expectCells(page, "[data-reason]", [26]);
  await expectCells(page, "[data-answer]", []);
  await button(page, "Show the answer").click();
  await expect(page.locator("#hint-text")).toHaveText("The 1 has all its cells, so sea surrounds it.");
  await expectCells(page, "[data-answer=sea]", [20, 25, 27, 32]);
  await expect(heard(page)).toContainText("row 4, column 3");
  await expectSea(page, []);
  await expectAccessible(page);

  // It stays while the player follows it by hand.
  await click(page, [20]);
  await button(page, "Mark it for me").click();
  await expectSea(page, [20, 25, 27, 32]);
  await expect(page.locator("#hint-note")).toBeHidden();
  await expectCells(page, "[data-reason], [data-answer]", []);
});

test("a wrong mark is pointed out first, and a hint goes when the player moves on", async ({ page }) => {
  await start(page);
  await click(page, [4, 34]);
  await button(page, "Hint").click();
  await expect(page.locator("#hint-text")).toHaveText("This mark is wrong: the cell is island.");
  await expectCells(page, "[data-answer=island]", [34]);
  await button(page, "Mark it for me").click();
  await expectIslands(page, [34]);
  await button(page, "Hint").click();
  await expect(page.locator("#hint-note")).toBeVisible();
  await click(page, known.islands.slice(0, 1), "right");
  await expect(page.locator("#hint-note")).toBeHidden();
});

test("hints alone solve a hard board, which is then unranked", async ({ page }) => {
  await signIn(page, "Heron");
  await start(page, { size: 6, difficulty: "hard" });
  const note = page.locator("#hint-note");
  while (!(await page.locator("#banner").isVisible())) {
    await page.keyboard.press("h");
    await expect(note.or(page.locator("#banner")).filter({ visible: true })).toBeVisible();
    if (!(await note.isVisible())) break;
    expect(await where(page, "[data-reason]")).not.toEqual([]);
    await page.keyboard.press("h");
    await expect(note).not.toContainText(/It follows that|In the solution|The 0/);
    await page.keyboard.press("h");
  }
  await expect(page.locator("#banner-summary")).toContainText("no mistakes");
  await expect(page.locator("#unranked")).toHaveText("Unranked: you took a hint.");
});

test("a shape is drawn with the sea that it forces, and with the rule that it breaks", async ({ page }) => {
  await start(page, { puzzle: "https://puzz.link/p?nurikabe/8/8/r2k4k3k3j6g3o1u6" });
  await followHints(page, 27);
  for (const name of ["Hint", "Show the answer", "Previous step"]) await button(page, name).click();
  const text = page.locator("#hint-text");
  await expect(text).toHaveText("Shape 4 of 4. That cuts the sea in two. It would make this sea anyway.");
  await expectCells(page, ":has([data-kind=tint])", [24, 25, 32]);
  await expectCells(page, ":has([data-kind=sea])", [16, 17, 33, 40]);
  await button(page, "Previous step").click();
  await expect(text).toHaveText("Shape 3 of 4. With it, this is sea.");
});

test("a daily warns before its first hint", async ({ page }) => {
  await start(page, { mode: "daily", size: 6 });
  await button(page, "Hint").click();
  await button(page, "Take a hint").click();
  await page.locator("#hint-close").click();
  await button(page, "Hint").click();
  await expect(page.locator("#hint-note")).toBeVisible();
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("every technique of the solver has its two sentences", () => {
  const read = (path: string) => readFileSync(new URL(path, import.meta.url), "utf8");
  const techniques = [...read("../../engine/internal/deduce/technique.go").matchAll(/^\t\w+ += "(.+)"/gm)].map(
    ([, name]) => name,
  );
  const keys = Object.keys(JSON.parse(read("../locales/en/hint.json")));
  expect(techniques.length).toBeGreaterThan(10);
  expect(keys).toEqual(expect.arrayContaining(techniques.flatMap((name) => [`hint.${name}-look`, `hint.${name}-why`])));
});
