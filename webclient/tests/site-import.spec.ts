import { expect, test } from "./support/fixtures.ts";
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
  await page.getByRole("textbox").fill(grid);
  await page.getByRole("button", { name: "Race friends" }).click();
  expect(await openedGame(page)).toMatchObject({ mode: "race", imported: true, width: 5 });
});

test("a refusal names its cause and keeps the text", async ({ page }) => {
  for (const [text, cause] of Object.entries({
    "2 . .\n. . .\n. . 2": "more than one solution",
    "1 1 .\n. . .\n. . .": "no solution",
    "https://puzz.link/p?sudoku/9/9/1": /could not be read.*sudoku/,
    "  \n": "Paste a puzzle first",
    ["1 ".repeat(40_000)]: /too (large|long)/,
  })) {
    await page.getByRole("textbox").fill(text);
    await page.getByRole("button", { name: "Play it" }).click();
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("textbox")).toHaveValue(text);
  }
});

test("a file opens in UTF-8 or UTF-16, unless it is huge", async ({ page }) => {
  const open = async (buffer: Buffer) => {
    const [chooser] = await Promise.all([page.waitForEvent("filechooser"), page.getByText("Open a file").click()]);
    await chooser.setFiles({ name: "puzzle.txt", mimeType: "text/plain", buffer });
  };
  const marked = `\ufeff${grid}`;
  for (const buffer of [Buffer.from(marked), Buffer.from(marked, "utf16le"), Buffer.from(marked, "utf16le").swap16()]) {
    await page.getByRole("textbox").clear();
    await open(buffer);
    await expect(page.getByRole("textbox")).toHaveValue(grid);
  }
  await open(Buffer.alloc(1 << 20));
  await expect(page.getByRole("alert")).toContainText("too large");
  await expect(page.getByRole("textbox")).toHaveValue(grid);
});
