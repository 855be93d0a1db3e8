import { fileURLToPath } from "node:url";
import { expect, test } from "./support/fixtures.ts";
import { card, cells, drag, join, rename, setOff, solutionOf, start, think, visit, where } from "./support/play.ts";
import { nurikabe } from "./support/server.ts";

test("takes the README's picture of a race", async ({ page, visitor }) => {
  test.skip(!process.env.NURIKABE_TEST_SCREENSHOT, "set NURIKABE_TEST_SCREENSHOT=1 to write docs/race.png");
  const puzzle = nurikabe(["generate", "--size", "10", "--difficulty", "medium", "--seed", "7", "--format", "url"]);
  const [second, third] = [await visitor(), await visitor()];
  await rename(page, "Swift Heron");
  const id = await start(page, { mode: "race", puzzle });
  await join(second, id, "Calm Otter");
  await join(third, id, "Misty Egret");
  await setOff(page, second, third);
  const sea = await solutionOf(page);

  // Each works outwards from a corner, and one of them has slipped.
  for (const [racer, corner, reach] of [
    [page, 9, 10.5],
    [second, 0, 8.5],
    [third, 99, 7.5],
  ] as const) {
    const near = (cell: number) =>
      Math.hypot(Math.floor(cell / 10) - Math.floor(corner / 10), (cell % 10) - (corner % 10)) < reach;
    const clicks = (await where(racer, "[data-mark=empty]"))
      .filter(near)
      .flatMap((cell) => (sea.includes(cell) ? [cell] : [cell, cell]));
    await cells(racer).evaluateAll((all: HTMLElement[], clicks) => {
      for (const cell of clicks) all[cell]?.click();
    }, clicks);
  }
  const empty = await where(third, "[data-mark=empty]");
  const block = empty.map((a) => [a, a + 1, a + 11, a + 10]).findLast((all) => all.every((c) => empty.includes(c)));
  await drag(third, block ?? []);
  await think(page, 90);

  const watcher = await visitor({ viewport: { width: 1140, height: 600 }, colorScheme: "light" });
  await visit(watcher, id);
  await expect(card(watcher, "p3").locator(".mistake-count")).toBeVisible();
  await watcher.screenshot({
    path: fileURLToPath(new URL("../../docs/race.png", import.meta.url)),
    animations: "disabled",
    clip: { x: 0, y: 0, width: 1140, height: 491 },
  });
});
