import type { Page } from "@playwright/test";
import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";
import { Line } from "./support/line.ts";
import {
  button,
  card,
  cell,
  click,
  drag,
  expectCells,
  expectSea,
  giveUp,
  heard,
  known,
  rename,
  solve,
  start,
  visit,
  where,
} from "./support/play.ts";
import { additionsTo } from "./support/records.ts";

async function joinIn(page: Page, id: string, name: string): Promise<void> {
  await visit(page, id);
  await page.locator("#join-name").fill(name);
  await button(page, "Join in").click();
  await expect(page.getByRole("grid")).toBeVisible();
}

const member = (page: Page, player: string) => page.locator(`#company [data-player=${player}]`);

test("two solve one board, see each other's marks and pointing, and go on together", async ({
  page: heron,
  visitor,
}) => {
  const [otter, watcher] = [await visitor(phone), await visitor()];
  const line = await Line.of(otter);
  await rename(heron, "Heron");
  const id = await start(heron, { mode: "coop", puzzle: known.puzzle });
  await drag(heron, [6, 10]);
  await joinIn(otter, id, "Otter");
  await expectSea(otter, [6, 7, 8, 9, 10]);
  await expect(cell(otter, 6)).toHaveAccessibleName(/marked by .Heron/);

  await cell(heron, 13).hover();
  await expect(cell(otter, 13)).toHaveAccessibleName(/Heron. is here/);
  const [byMouse, byKey] = [await additionsTo(cell(otter, 16)), await additionsTo(cell(otter, 22))];
  await cell(heron, 16).click({ modifiers: ["Alt"] });
  await expect.poll(byMouse).toContain("pulse");
  expect((await where(otter, ":has([data-kind=pulse])")).filter((index) => index !== 16)).toEqual([]);
  expect(await byKey()).not.toContain("pulse");
  await button(otter, "Point").tap();
  await cell(otter, 19).tap();
  await expect(heard(heron)).toContainText(/Otter. points at/);
  await cell(heron, 22).focus();
  await heron.keyboard.press("p");
  await expect.poll(byKey).toContain("pulse");

  // Undo and Clear leave what the other has changed since.
  await cell(otter, 8).tap();
  await cell(otter, 4).tap();
  await expectSea(heron, [4, 6, 7, 9, 10]);
  await button(heron, "Undo").click();
  await expectSea(otter, [4]);
  await expectCells(otter, "[data-mark=island]", [8]);
  await click(heron, [5]);
  await button(otter, "More tools").tap();
  await button(otter, "Clear").tap();
  await expectSea(heron, [5]);

  // A trial is private, and moves made offline arrive later.
  await button(heron, "Trial").click();
  await click(heron, [31]);
  await line.cut();
  await cell(otter, 32).tap();
  line.mend();
  await expectSea(heron, [5, 31, 32]);
  await expectSea(otter, [5, 32]);
  await button(heron, "Keep").click();
  await visit(watcher, id);
  await expectSea(card(watcher, "p1"), [5, 31, 32]);
  await expect(watcher.locator(".board")).toHaveCount(1);
  await expect(member(otter, "p1")).toContainText("2 marks");
  for (const page of [otter, watcher]) await expectAccessible(page);

  await button(heron, "Hint").click();
  await expect(otter.locator("#hint-note")).toBeVisible();

  await solve(heron);
  for (const page of [heron, otter, watcher]) {
    await expect(page.locator("#banner-title")).toHaveText("Solved together!");
    await expect(member(page, "p2")).toContainText("1 mark · 6%");
  }
  await expect(otter.locator("#unranked")).toBeEmpty();
  await button(heron, "Next puzzle").click();
  await expect(member(heron, "p2")).toContainText("Otter");
  await expect(otter).toHaveURL(heron.url());

  await giveUp(otter);
  await expect(otter.locator("#banner-why")).toHaveText("The others play on.");
  await expect(member(heron, "p2")).toContainText("Gave up");
  await expect(heron.locator("#banner")).toBeHidden();
});
