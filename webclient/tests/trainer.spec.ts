import type { Page, Route } from "@playwright/test";
import type { Step } from "../src/api/protocol.ts";
import { expect, expectAccessible, test } from "./support/fixtures.ts";
import { button, click, expectCells, known, start, where } from "./support/play.ts";

interface Drill {
  marks: string;
  solution: string;
  puzzle: { clues: number[] };
  steps: Step[];
}

/** Does what loads a drill, and returns that drill once it is on the board. */
async function drill(page: Page, load: () => Promise<unknown>): Promise<Drill> {
  const [response] = await Promise.all([page.waitForResponse(/\/drills\//), load()]);
  await expect(page.locator("#drill-text")).toContainText("Mark one cell");
  await page.getByRole("grid").scrollIntoViewIfNeeded();
  return response.json();
}

const mark = (page: Page, cell: number, kind: string) => click(page, [cell], kind === "sea" ? "left" : "right");

test("three drills teach a technique, and the path then offers the weakest", async ({ page }) => {
  await page.goto("/learn/training");
  await expect(page.locator("#next-lesson")).toHaveText("Practise: A finished island");
  let now = await drill(page, () => page.locator("#next-lesson").click());
  await expect(page.locator("#example-text")).toHaveText("The 2 has all its cells, so sea surrounds it.");
  for (let found = 1; found <= 3; found++) {
    const step = now.steps.at(-1) as Step; // any cell that it proves will do
    await mark(page, step.cells.at(-1) ?? 0, step.mark);
    await expect(page.locator("#drill-text")).toContainText("Right! The");
    await expect(page.locator("#found")).toHaveJSProperty("value", found);
    if (found < 3) now = await drill(page, () => button(page, "Another board").click());
  }
  await expect(page.locator("#next-lesson")).toHaveText("Next: Between two islands");
  await expectAccessible(page);

  now = await drill(page, () => page.goto("/learn/avoid-pool"));
  const island = now.steps[0]?.cells[0] ?? 0;
  await mark(page, island, "sea");
  await expect(page.locator("#drill-text")).toHaveText("That mark is wrong. Try again.");
  expect(await where(page, "[data-mark=sea]")).not.toContain(island);
  await page.goto("/learn/training");
  await expect(page.locator("#next-lesson")).toHaveText("Practise: No 2×2 block");
  await expect(page.locator("[data-learnt]")).toHaveText("A finished island Learnt");
});

test("a drill tells a wrong mark from a right one that it does not ask for", async ({ page }) => {
  const { marks, solution, puzzle, steps } = await drill(page, () => page.goto("/learn/finished-island"));
  // A finished island proves only sea, so no island cell is an answer.
  const island = puzzle.clues.findIndex((clue, cell) => !clue && marks[cell] === "." && solution[cell] !== "#");
  await mark(page, island, "island");
  await expect(page.locator("#drill-text")).toHaveText("That is not one of this drill’s answers. Try another cell.");
  await mark(page, steps[0]?.cells[0] ?? 0, "island");
  await expect(page.locator("#drill-text")).toHaveText("That mark is wrong. Try again.");
});

test("a lesson shows an island's shapes one by one", async ({ page }) => {
  await page.goto("/learn/shapes-ruled-out");
  const example = page.locator("#example-board");
  await page.getByRole("button", { name: "Next step" }).first().click();
  await expect(page.locator("#example-text")).toContainText("Shape 1 of");
  await expect(example.locator("[data-kind=tint]")).toHaveCount(3);
});

test("on a small phone a chain is in view, and is stepped through to its broken rule", async ({ visitor, server }) => {
  const page = await visitor({ baseURL: server.url, viewport: { width: 375, height: 553 } });
  await start(page, { puzzle: "https://puzz.link/p?nurikabe/6/6/n1j3o5m2h4g" });
  const [text, next] = [page.locator("#hint-text"), page.locator("#hint-next")];
  for (;;) {
    await button(page, "Hint").click();
    await expect(next).toHaveText("Show the answer");
    const isChain = (await text.textContent())?.startsWith("Try a mark");
    await next.click();
    if (isChain) break;
    await next.click();
    await expect(text).toBeHidden();
  }
  await expect(page.getByRole("button", { name: "Next step" })).toBeInViewport({ ratio: 1 });
  for (const part of [text, next, page.getByRole("grid")]) await expect(part).toBeInViewport({ ratio: 1 });
  const [board, note] = [await page.getByRole("grid").boundingBox(), await page.locator("#hint-note").boundingBox()];
  expect((board?.y ?? 0) + (board?.height ?? 0)).toBeLessThanOrEqual(note?.y ?? 0);

  await page.getByRole("button", { name: "Next step" }).click();
  await expect(text).toContainText("1. Suppose that this were");
  await expect(page.locator(".overlay[data-label]")).toHaveCount(1);
  for (let back = 0; back < 2; back++) await page.getByRole("button", { name: "Previous step" }).click();
  await expect(text).toContainText("That ");
  await expect(page.locator(".overlay[data-kind=shape]").first()).toBeVisible();
  await next.click();
  await expect(page.locator(".overlay")).toHaveCount(0);
});

test("a hint that loads slowly brings back the board of a player who scrolled to it", async ({ visitor, server }) => {
  const page = await visitor({ baseURL: server.url, viewport: { width: 375, height: 553 } });
  await start(page);
  const loading = new Promise<Route>((resolve) => page.route("**/*~hint-steps-*.js", resolve));
  await button(page, "Hint").click();
  const held = await loading;
  await page.locator("#hint-note").evaluate((note) => note.scrollIntoView());
  await expect(page.getByRole("grid")).not.toBeInViewport({ ratio: 1 });
  await held.continue();
  for (const part of [page.getByRole("grid"), page.locator("#hint-next")]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
});

test("a hint's mark costs no mistake, though it clashes with a wrong one", async ({ page, server }) => {
  await start(page, { puzzle: known.puzzle });
  await click(page, [1, 2], "right");
  await click(page, [4, 5], "right"); // both are sea
  await click(page, [3]); // which belongs to the 4, and now parts it from them
  await button(page, "Hint").click();
  await button(page, "Mark it for me").click();
  await expectCells(page, "[data-error]", [0, 1, 2, 3, 4, 5]);
  await server.advance(5);
  await click(page, [31]);
  await page.locator("#give-up").click();
  await page.locator("#confirm-yes").click();
  await expect(page.locator("#banner")).toBeVisible();
  const summary = await (await page.request.get(`/api/v1/games/${page.url().split("/").at(-1)}`)).json();
  expect(summary.players[0].mistakes).toBe(0);
});
