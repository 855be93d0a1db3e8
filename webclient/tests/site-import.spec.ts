import type { Page, Route } from "@playwright/test";
import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";
import { openedGame } from "./support/people.ts";

const grid = "3 . . . 3\n. . . . .\n2 . 1 . .\n. . . . .\n. . . . 3\n";

test.beforeEach(({ page }) => page.goto("/import"));

test("each example on the page can be played", async ({ page }) => {
  for (const example of [0, 1, 2]) {
    await page.goto("/import");
    await page.getByRole("button", { name: "Use this example" }).nth(example).click();
    await page.getByRole("button", { name: "Play it" }).click();
    expect(await openedGame(page)).toMatchObject({ mode: "solo", imported: true });
    await expect(page.getByRole("gridcell")).toHaveCount(25);
  }
});

test("a pasted puzzle can be raced", async ({ page }) => {
  await page.locator("#text").fill(grid);
  await page.getByRole("button", { name: "Race friends" }).click();
  expect(await openedGame(page)).toMatchObject({ mode: "race", imported: true, width: 5 });
});

test("a refusal names its cause and keeps the text", async ({ page }) => {
  for (const [text, cause] of Object.entries({
    "2 . .\n. . .\n. . 2": "more than one solution",
    "1 1 .\n. . .\n. . .": "no solution",
    "https://puzz.link/p?sudoku/9/9/1": /could not be read.*sudoku/,
    "  \n": "Paste a puzzle or type some clues",
    ["1 ".repeat(40_000)]: /too (large|long)/,
  })) {
    await page.locator("#text").fill(text);
    await page.getByRole("button", { name: "Play it" }).click();
    await expect(page.locator("#verdict")).toContainText(cause);
    await expect(page.locator("#text")).toHaveValue(text);
  }
});

async function openFile(page: Page, buffer: Buffer) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Open a file").click()]);
  await chooser.setFiles({ name: "puzzle.txt", mimeType: "text/plain", buffer });
}

test("a file opens in UTF-8 or UTF-16", async ({ page }) => {
  const marked = `\ufeff${grid}`;
  for (const buffer of [Buffer.from(marked), Buffer.from(marked, "utf16le"), Buffer.from(marked, "utf16le").swap16()]) {
    await page.locator("#text").clear();
    await openFile(page, buffer);
    await expect(page.locator("#text")).toHaveValue(grid);
  }
});

test("a Windows-1252 title does no harm, and another encoding is refused with the cure", async ({ page }) => {
  await openFile(page, Buffer.from(`Été\n${grid}`, "latin1"));
  await expect(page.locator("#verdict")).toContainText("Exactly one solution. 5×5");
  await openFile(page, Buffer.from(grid, "utf16le"));
  await expect(page.locator("#verdict")).toContainText("Save it as UTF-8");
});

test("a grid that plays in two sizes is read in the one that its author picks", async ({ page }) => {
  await page.locator("#text").fill("2,,,1,,5,\n,,,,,,\n,,,,,,\n,2,,,,,\n");
  await page.getByRole("button", { name: "Play it" }).click();
  await expect(page.locator("#verdict")).toContainText("may be spare, so the puzzle could be 7×4 or 6×4");
  await page.getByRole("button", { name: "Read it as 6×4" }).click();
  await page.getByRole("button", { name: "Play it" }).click();
  expect(await openedGame(page)).toMatchObject({ width: 6, height: 4 });
});

for (const [name, device] of Object.entries({ desktop: { locale: "km" }, phone })) {
  test(`a verdict that arrives during a press leaves the button under it, on a ${name}`, async ({ visitor }) => {
    const page = await visitor(device);
    await page.goto("/import");
    const checking = new Promise<Route>((resolve) => page.route("**/api/v1/check?*", resolve, { times: 1 }));
    await page.locator("#text").fill("2,,,1,,5\n,,,,,\n,,,,,\n,2,,,,\n");
    const play = page.locator("#ways [value=solo]");
    await play.hover();
    const top = () => play.evaluate((button: HTMLElement) => button.offsetTop);
    const before = await top();
    await page.mouse.down();
    await (await checking).continue();
    await expect(page.locator("#verdict.good")).toBeVisible();
    expect(await top()).toBe(before);
    await page.mouse.up();
    expect(await openedGame(page)).toMatchObject({ mode: "solo", width: 6 });
  });
}

test("on a phone the grid stays in place when a pasted puzzle is edited in it", async ({ visitor }) => {
  const page = await visitor(phone);
  await page.goto("/import");
  await page.locator("#text").fill(grid);
  await expect(page.locator("#verdict.good")).toBeInViewport();
  // Safari does not hold the page still by itself.
  await page.locator("html").evaluate((html) => html.style.setProperty("overflow-anchor", "none"));
  const cell = page.getByLabel("row 5, column 1");
  await cell.tap();
  const top = () => cell.evaluate((input) => input.getBoundingClientRect().top);
  const before = await top();
  await page.keyboard.press("9");
  await expect(page.locator("#verdict.bad")).toBeVisible();
  expect(Math.abs((await top()) - before)).toBeLessThanOrEqual(1);
});

test("a huge file is refused, and a late verdict on the text does not hide why", async ({ page }) => {
  const checking = new Promise<Route>((resolve) => page.route("**/api/v1/check?*", resolve, { times: 1 }));
  await page.locator("#text").fill(grid);
  await openFile(page, Buffer.alloc(1 << 20));
  const refusal = page.getByText("too large");
  await expect(refusal).toBeVisible();

  await (await checking).continue();
  await expect(page.locator("#verdict")).toContainText("Exactly one solution");
  await expect(refusal).toBeVisible();
  await expect(page.locator("#text")).toHaveValue(grid);

  await openFile(page, Buffer.from("1 ."));
  await expect(refusal).toBeHidden();
});

test("typed clues get a verdict as they change, and outlast a reload", async ({ page }) => {
  const verdict = page.locator("#verdict");
  await page.getByLabel("Columns").fill("3");
  await page.getByLabel("Rows").fill("3");
  await page.getByLabel("row 1, column 1").click();
  for (const key of ["2", "ArrowDown", "ArrowDown", "ArrowRight", "ArrowRight", "ArrowRight", "2"]) {
    await page.keyboard.press(key);
  }
  await expect(verdict).toContainText("differ in the 4 striped cells");
  await expect(page.getByLabel("row 1, column 2")).toHaveAttribute("data-differs");
  await expect(page.locator("[data-differs]")).toHaveCount(4);
  await expectAccessible(page);

  await page.getByLabel("Columns").fill("2");
  await page.getByLabel("Columns").fill("3");
  await expect(page.getByLabel("row 3, column 3")).toHaveValue("2");
  for (const place of ["1, column 1", "1, column 3", "3, column 1", "3, column 3"]) {
    await page.getByLabel(`row ${place}`).fill("១");
  }
  await expect(verdict).toHaveText("Exactly one solution. 3×3 · Easy");
  await page.reload();
  await expect(page.getByLabel("row 3, column 1")).toHaveValue("1");
  await expect(page.locator("[data-sea]")).toHaveCount(0);
  await page.getByLabel("Show a solution").check();
  await expect(page.locator("[data-sea]")).toHaveCount(5);
});

test("a bad paste is explained in Khmer, and a spare margin can be cut off", async ({ visitor }) => {
  const page = await visitor({ ...phone, locale: "km" });
  await page.goto("/import");
  await page.locator("#text").fill("2 . .\n. .\n. . 1");
  await expect(page.locator("#verdict.bad")).toHaveText(/^[^a-z]*2[^a-z]*3[^a-z]*$/i);
  await page.locator("#text").fill("1,,1,,,\n,,,,,\n1,,1,,,");
  await page.locator("#trim").click();
  await expect(page.locator("#verdict.good")).toContainText("3×3");
});

test("a saved puzzle is played from its link, printed, and deleted", async ({ page, visitor }) => {
  await page.locator("#text").fill(grid);
  await page.getByText("Give it a lasting link").click();
  await page.getByLabel("Title").fill("<i>Reef</i>");
  await page.getByLabel("Author").fill("Heron");
  await page.getByRole("button", { name: "Make the link" }).click();
  await page.waitForURL(/puzzles/);
  const link = page.url();

  const friend = await visitor(phone);
  await friend.goto(link);
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText("<i>Reef</i>");
  await expect(friend.locator(".board-cell")).toHaveCount(25);
  await expectAccessible(friend);
  await friend.getByRole("button", { name: "Solve together" }).click();
  expect(await openedGame(friend)).toMatchObject({ mode: "coop", width: 5 });

  await page.goto("/import");
  await page.getByLabel("Print <i>Reef</i>").check();
  await page.getByRole("button", { name: "Print the ticked ones" }).click();
  await expect(page.locator("#puzzles li")).toContainText("1. <i>Reef</i> · by Heron · 5×5");
  await expect(page.locator("#answers li")).toBeHidden();
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("#answers .sea")).toBeVisible();
  await page.emulateMedia({ media: "screen" });

  await page.goto(link);
  await page.getByText("Delete this link").click();
  await page.getByRole("button", { name: "Delete it for good" }).click();
  await page.waitForURL("/import");
  await friend.goto(link);
  await expect(friend.getByRole("heading", { level: 1 })).toHaveText("No such puzzle");
});

test("a sheet of six new boards fills one page, and their answers another", async ({ page }) => {
  const pages = async () => (await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)?.length;
  await page.getByRole("link", { name: "Print a sheet of new puzzles" }).click();
  await page.getByRole("radio", { name: "10×10" }).check();
  await page.getByRole("button", { name: "Make a sheet" }).click();
  await expect(page.locator("#puzzles li")).toHaveCount(6);
  await expectAccessible(page);
  expect(await pages()).toBe(2);
  await page.getByLabel("With answers").uncheck();
  expect(await pages()).toBe(1);
});
