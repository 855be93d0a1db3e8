// Screens that sleep, high contrast, printers, large text and other keyboards.

import type { Page } from "@playwright/test";
import { expect, phone, test } from "./support/fixtures.ts";
import { cell, click, giveUp, join, known, setOff, start } from "./support/play.ts";

/** The brightness of what is drawn in the corner of some elements, from 0 to 255. */
async function shades(page: Page, selectors: string[]): Promise<number[]> {
  const found: number[] = [];
  for (const selector of selectors) {
    const png = [...(await page.locator(selector).first().screenshot())];
    found.push(
      await page.evaluate(async (png) => {
        const image = await createImageBitmap(new Blob([new Uint8Array(png)]));
        const canvas = new OffscreenCanvas(1, 1).getContext("2d");
        canvas?.drawImage(image, -Math.round(image.width / 6), -Math.round(image.height / 6));
        const [red = 0, green = 0, blue = 0] = canvas?.getImageData(0, 0, 1, 1).data ?? [];
        return 0.21 * red + 0.72 * green + 0.07 * blue;
      }, png),
    );
  }
  return found;
}

test("sea is the darkest thing on the board in both themes, in high contrast and in print", async ({ page }) => {
  await start(page);
  await click(page, [4]);
  const looks = [
    { colorScheme: "light" },
    { colorScheme: "dark" },
    { forcedColors: "active" },
    { media: "print" },
  ] as const;
  for (const look of looks) {
    await page.emulateMedia(look);
    const [sea = 0, ...others] = await shades(page, ["[data-mark=sea]", "[data-mark=empty]", "[data-mark=clue]"]);
    expect(Math.min(...others) - sea, JSON.stringify(look)).toBeGreaterThan(60);
  }
  await expect(cell(page, 4)).toHaveCSS("print-color-adjust", "exact");
});

test("the clue grid has lines in high contrast, and takes any script's digits", async ({ page }) => {
  await page.emulateMedia({ forcedColors: "active" });
  await page.goto("/import");
  const box = page.locator(".clue-grid input").first();
  await expect(box).toHaveCSS("forced-color-adjust", "none");
  for (const typed of ["１２", "១២", "١٢", "१२"]) {
    await box.fill(typed);
    await expect(box).toHaveValue("12");
  }
});

test("the screen stays awake in a lobby and a race, and may sleep afterwards", async ({ page, visitor }) => {
  await page.addInitScript(() => {
    navigator.wakeLock.request = async () => {
      const note = (held: boolean) => void document.body.toggleAttribute("data-awake", held);
      note(true);
      return { released: false, release: async () => note(false) } as WakeLockSentinel;
    };
  });
  const [awake, friend] = [page.locator("[data-awake]"), await visitor()];
  await start(page);
  await expect(awake).toHaveCount(0);
  await join(friend, await start(page, { mode: "race", puzzle: known.puzzle }), "Dara");
  await expect(awake).toHaveCount(1);
  await setOff(page, friend);
  await giveUp(page);
  await expect(awake).toHaveCount(1);
  await giveUp(friend);
  await expect(awake).toHaveCount(0);
});

test("with text twice as large, no heading breaks inside a word", async ({ visitor }) => {
  const page = await visitor(phone);
  await (await page.context().newCDPSession(page)).send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  for (const path of ["/leaderboards", "/learn", "/race", "/daily", "/import", "/games", "/account", "/privacy"]) {
    await page.goto(path);
    await expect(page.locator("html")).toHaveCSS("font-size", "32px");
    const broken = await page.locator("h1, h2, h3").evaluateAll((headings) =>
      headings
        .flatMap((heading) => [...heading.childNodes].filter((node) => node instanceof Text))
        .flatMap((text) =>
          [...text.data.matchAll(/\w+/g)].filter(({ 0: word, index }) => {
            const range = new Range();
            range.setStart(text, index);
            range.setEnd(text, index + word.length);
            return range.getClientRects().length > 1;
          }),
        )
        .map(([word]) => word),
    );
    expect.soft(broken, path).toEqual([]);
  }
});

test("a lone answer is printed as large as its puzzle", async ({ page }) => {
  await page.goto(`/print#${encodeURIComponent(known.puzzle)}`);
  await page.locator("#with-answers").check();
  await page.emulateMedia({ media: "print" });
  const width = async (sheet: string) => (await page.locator(`${sheet} .paper-board`).boundingBox())?.width;
  expect(await width("#answers")).toBe(await width("#puzzles"));
});

test("a Khmer page joins names in Khmer", async ({ visitor }) => {
  const [host, dara, bopha] = [await visitor({ locale: "km" }), await visitor(), await visitor()];
  const race = await start(host, { mode: "race", size: 6, difficulty: "easy" });
  await join(dara, race, "Dara");
  await join(bopha, race, "Bopha");
  await setOff(host, dara, bopha);
  await giveUp(host);
  await host.locator("#rematch").click();
  await expect(host.locator("#still-solving")).toContainText(/Dara.? និង .?Bopha/);
});
