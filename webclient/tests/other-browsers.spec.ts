import { expect, seaOf, test } from "./support/fixtures.ts";
import { Network } from "./support/network.ts";
import { type Browser, firefox115, webkit } from "./support/other-browsers.ts";
import { card, start } from "./support/play.ts";

async function until(browser: Browser, selector: string): Promise<void> {
  const shown = `document.querySelector(${JSON.stringify(selector)})?.getClientRects().length > 0`;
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

/** The colours, the board's measures and the menus, which an old browser loses first. */
async function expectLook(browser: Browser): Promise<void> {
  const style = (selector: string, property: string) =>
    browser.evaluate<string>(`getComputedStyle(document.querySelector("${selector}")).${property}`);
  await until(browser, "[role=grid]");
  expect(await style("#too-old", "display")).toBe("none");
  expect(await style("#site-menu", "display")).toBe("none");
  expect(await style("[data-mark=empty]", "backgroundColor")).toBe("rgb(255, 252, 245)");
  await expect.poll(async () => Number.parseFloat(await style("[data-mark=clue]", "fontSize"))).toBeGreaterThan(30);
  await expect.poll(() => browser.evaluate(`document.querySelector("#undo[aria-disabled=true]") !== null`)).toBe(true);
  await browser.click("[aria-controls=site-menu]");
  await browser.click("[name=site-theme][value=dark]");
  await expect.poll(() => style("[data-mark=empty]", "backgroundColor")).toBe("rgb(99, 113, 138)");
  await browser.click("#title");
  expect(await style("#site-menu", "display")).toBe("none");
}

for (const launch of [firefox115, webkit]) {
  test(`${launch.name} plays a solo game, and wins a race against Chromium`, async ({ page, server }) => {
    const browser = await launch();
    try {
      await browser.goto(server.url);
      await until(browser, "#guide .board");
      await browser.click("#guide .quiet");
      await expectLook(browser);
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

test("webkit shows the guide, though the page's styles arrive after its script", async ({ server }) => {
  const browser = await webkit();
  const network = await Network.to(server.url);
  network.stylesLag = 1500;
  try {
    await browser.goto(network.url);
    await until(browser, "#guide .board, #game [role=grid]");
    expect(await browser.evaluate(`document.querySelector("#guide") !== null`)).toBe(true);
  } finally {
    network.close();
    await browser.close();
  }
});
