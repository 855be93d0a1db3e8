import type { Page } from "@playwright/test";
import { expect, phone, seaOf, test } from "./support/fixtures.ts";

const cell = (page: Page, index: number) => page.getByRole("gridcell").nth(index);
const lesson = (page: Page) => page.locator("#lesson h3");

test.beforeEach(({ page }) => page.goto("/learn"));

test("following the tutorial solves its puzzle and leads to a game", async ({ page }) => {
  for (const title of ["Wall in the 1", "Keep islands apart", "Out of reach", "No pools"]) {
    await expect(lesson(page)).toHaveText(title);
    const outlined = page.locator("[role=gridcell][data-answer]");
    for (let left = await outlined.count(); left > 0; left--) {
      await outlined.first().click({ button: title === "No pools" ? "right" : "left" });
    }
  }
  await expect(lesson(page)).toHaveText("Over to you");

  const clues = (await page.getByRole("gridcell").allTextContents()).map(Number);
  for (const index of seaOf({ width: 5, height: 5, clues })) {
    if ((await cell(page, index).getAttribute("data-mark")) === "empty") await cell(page, index).click();
  }
  await expect(lesson(page)).toHaveText("Solved!");
  await page.getByRole("link", { name: "Play a real puzzle" }).click();
  await expect(page.getByRole("gridcell")).toHaveCount(36);
});

test("Show me gets someone who is lost to the end, and they can start again", async ({ page }) => {
  const show = page.getByRole("button", { name: "Show me" });
  for (let step = 0; step < 4; step++) await show.click();
  for (let left = 7; left > 0; left--) {
    await show.click();
    await page.locator("[role=gridcell][data-answer]").click();
  }
  await expect(lesson(page)).toHaveText("Solved!");
  await page.getByRole("button", { name: "Start again" }).click();
  await expect(lesson(page)).toHaveText("Wall in the 1");
  await cell(page, 3).click();
  await expect(page.locator("[role=gridcell][data-mark=sea]")).toHaveCount(1);
});

test("the tutorial points out a wrong mark, but not one that is clicked through", async ({ page }) => {
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await cell(page, 0).click();
  await expect(page.locator("#correction")).toBeEmpty();
  await page.clock.runFor(1500);
  await expect(page.locator("#correction")).toContainText("wrong");
  await expect(cell(page, 0)).toHaveAttribute("data-error");
  await cell(page, 0).click();
  await page.clock.runFor(1500);
  await expect(page.locator("#correction")).toBeEmpty();
});

for (const locale of ["en", "km"]) {
  test(`on a phone the board stays still from lesson to lesson, in ${locale}`, async ({ visitor }) => {
    const page = await visitor({ ...phone, locale });
    await page.goto("/learn#tutorial");
    const top = () => page.getByRole("grid").evaluate((grid) => grid.getBoundingClientRect().top + scrollY);
    const first = await top();
    await expect(page.getByRole("grid")).toBeInViewport({ ratio: 1 });
    for (const index of [3, 9, 6, 17, 18, 23, 24, 19, 19, 22, 22]) {
      await cell(page, index).tap();
      expect(await top()).toBe(first);
    }
    await expect(page.locator(".steps .reached")).toHaveCount(5);
  });
}

test("a question opens to its answer", async ({ page }) => {
  const answer = page.getByText("An island may have any shape.");
  await expect(answer).toBeHidden();
  await page.getByText("Can an island be a 2×2 block?").click();
  await expect(answer).toBeVisible();
});
