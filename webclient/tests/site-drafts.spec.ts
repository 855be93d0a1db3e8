// Nothing that the page for a player's own puzzle does may lose their work.

import type { Page, Route } from "@playwright/test";
import { expect, expectAccessible, test } from "./support/fixtures.ts";

const draft = "My best so far\n3 . . . 3\n. . . . .\n2 . 1 . .\n. . . . .\n. . . . 3\n";
const link = "https://puzz.link/p?nurikabe/4/3/2h2k1h";
/** Where "Share or print this puzzle" leads. */
const brought = `/import#${encodeURIComponent(link)}`;

const box = (page: Page) => page.locator("#text");
const earlier = (page: Page) => page.locator("#drafts pre");
const corner = (page: Page) => page.getByLabel("row 1, column 1");

test.beforeEach(async ({ page }) => {
  // The key and the form in which browsers hold a draft from any release.
  await page.goto("/privacy");
  await page.evaluate((text) => localStorage.setItem("nurikabe.draft-puzzle", JSON.stringify(text)), draft);
  await page.goto("/import");
  await expect(box(page)).toHaveValue(draft);
  await expect(corner(page)).toHaveValue("3");
});

test("a puzzle brought from a game leaves the draft alone, even once it is edited", async ({ page }) => {
  await page.goto("/privacy");
  await page.goto(brought);
  await page.reload();
  await expect(box(page)).toHaveValue(link);
  await expect(earlier(page)).toHaveText([draft]);
  await expectAccessible(page);
  await page.goto("/import");
  await expect(box(page)).toHaveValue(draft);
  await expect(earlier(page)).toHaveCount(0);

  await page.goto(brought);
  await corner(page).fill("4");
  await page.reload();
  await expect(corner(page)).toHaveValue("4");
  await page.getByRole("button", { name: "Open this draft" }).click();
  await expect(box(page)).toHaveValue(draft);
  await expect(earlier(page)).toHaveText([/^4 \. \. 2/]);
  await page.getByRole("button", { name: "Discard" }).click();
  await page.reload();
  await expect(box(page)).toHaveValue(draft);
  await expect(earlier(page)).toHaveCount(0);
});

const replacements: Record<string, (page: Page) => Promise<unknown>> = {
  Clear: (page) => page.getByRole("button", { name: "Clear" }).click(),
  "an example": (page) => page.getByRole("button", { name: "Use this example" }).first().click(),
  "a key in the grid": (page) => corner(page).fill("4"),
  "a file": (page) =>
    page.locator("[type=file]").setInputFiles({ name: "a.txt", mimeType: "text/plain", buffer: Buffer.from(link) }),
  "a paste over all of it": async (page) => {
    await page.locator(".formats pre").first().selectText();
    await page.keyboard.press("ControlOrMeta+c");
    await box(page).press("ControlOrMeta+a");
    await box(page).press("ControlOrMeta+v");
  },
};
for (const [name, replace] of Object.entries(replacements)) {
  test(`a draft outlasts ${name}`, async ({ page }) => {
    await replace(page);
    await expect(box(page)).not.toHaveValue(draft);
    await box(page).fill("1 .");
    await page.reload();
    await expect(earlier(page)).toHaveText([draft]);
  });
}

test("two tabs do not overwrite each other's drafts", async ({ page, context }) => {
  const other = await context.newPage();
  await other.goto("/import");
  await box(other).fill(link);
  await box(page).fill(`${draft}A note`);
  await page.reload();
  await expect(box(page)).toHaveValue(`${draft}A note`);
  await expect(earlier(page)).toHaveText([link]);
});

test("a key in the grid cannot replace text that is unread or unreadable", async ({ page }) => {
  const ragged = "2 . .\n. .\n. . 1";
  const checking = new Promise<Route>((resolve) => page.route("**/api/v1/check?*", resolve, { times: 1 }));
  await box(page).fill(ragged);
  await corner(page).press("5");
  await expect(box(page)).toHaveValue(ragged);

  await (await checking).continue();
  await expect(page.getByText("The grid is locked")).toBeVisible();
  await expect(corner(page)).toHaveValue("");
  await corner(page).press("5");
  await page.getByLabel("Columns").press("ArrowUp");
  await expect(box(page)).toHaveValue(ragged);
  await expectAccessible(page);

  await box(page).fill(link);
  await expect(page.getByText("The grid is locked")).toBeHidden();
  await corner(page).fill("99");
  await expect(page.locator("#verdict")).toContainText("The clue 99");
  await corner(page).fill("2");
  await expect(page.locator("#verdict")).toContainText("Exactly one solution");
});

test("making a link again keeps its title and author, which its own page can change and clear", async ({ page }) => {
  async function makeLink(title: string, author: string): Promise<void> {
    await page.goto("/import");
    await page.getByText("Give it a lasting link").click();
    await page.getByLabel("Title").fill(title);
    await page.getByLabel("Author").fill(author);
    await page.getByRole("button", { name: "Make the link" }).click();
    await page.waitForURL(/puzzles/);
  }
  await makeLink("Reef", "Heron");
  await makeLink("", " ");
  await expect(page).toHaveTitle(/^Reef, by Heron/);

  await page.getByText("Change the title or author").click();
  await expect(page.getByLabel("Title")).toHaveValue("Reef");
  await expectAccessible(page);
  await page.getByLabel("Title").fill("Lagoon");
  await page.getByLabel("Author").clear();
  await page.getByRole("button", { name: "Save" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Lagoon");
  await expect(page.getByText("by Heron")).toHaveCount(0);
});
