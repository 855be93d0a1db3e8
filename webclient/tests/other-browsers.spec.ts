import { expect, seaOf, test } from "./support/fixtures.ts";
import { type Browser, firefox, webkit } from "./support/other-browsers.ts";
import { card, start } from "./support/play.ts";

async function until(browser: Browser, selector: string): Promise<void> {
  const shown = `document.querySelector(${JSON.stringify(selector)})?.checkVisibility() ?? false`;
  await expect.poll(() => browser.evaluate(shown), { message: selector }).toBe(true);
}

async function solve(browser: Browser): Promise<void> {
  await until(browser, "[role=grid]");
  const [width, clues] = await browser.evaluate<[number, number[]]>(`[
    document.querySelector("[role=row]").children.length,
    [...document.querySelectorAll("[role=gridcell]")].map((cell) => Number(cell.textContent)),
  ]`);
  for (const cell of seaOf({ width, height: clues.length / width, clues })) {
    await browser.click(`[role=row]:nth-of-type(${Math.floor(cell / width) + 1}) > :nth-child(${(cell % width) + 1})`);
  }
  await until(browser, "#banner.won");
}

for (const launch of [firefox, webkit]) {
  test(`${launch.name} plays a solo game, and wins a race against Chromium`, async ({ page, server }) => {
    const browser = await launch();
    try {
      await browser.goto(server.url);
      await solve(browser);
      const iconDrawn = `[...document.querySelectorAll("header svg")].some((icon) => icon.getBBox().width > 0)`;
      expect(await browser.evaluate(iconDrawn)).toBe(true);

      const race = await start(page, { mode: "race", size: 6, difficulty: "easy" });
      await browser.goto(`${server.url}/g/${race}`);
      await until(browser, "#join-form button");
      await browser.click("#join-form button");
      await until(browser, "#ready");
      await browser.click("#ready");
      await page.locator("#ready").click();
      await expect(page.locator("#lobby")).toBeHidden();
      await server.advance(3);
      await solve(browser);
      await expect(card(page, "p2").locator(".place")).toHaveText("1");
    } finally {
      await browser.close();
    }
  });
}
