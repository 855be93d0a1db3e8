import { reachOf, SeaParts } from "../src/board/aids.ts";
import { drawn, formatMarks, type Move, parseMarks } from "../src/board/puzzle.ts";
import { BoardState } from "../src/board/state.ts";
import { expect, expectAccessible, phone, test } from "./support/fixtures.ts";
import {
  button,
  cell,
  click,
  expectCells,
  expectIslands,
  expectSea,
  giveUp,
  journal,
  solve,
  start,
} from "./support/play.ts";

test("a clue reaches as far as its cells allow, around the sea and clear of other islands", () => {
  const { puzzle, marks } = drawn("4o#..", "....1", "#....", ".....");
  expect(reachOf(puzzle, marks, 0)).toEqual({ island: [0, 1], reach: [5, 6, 7, 11] });
  expect(reachOf(puzzle, marks, 9).reach).toEqual([]);
  const any = drawn("?...2");
  expect(reachOf(any.puzzle, any.marks, 0).reach).toEqual([1, 2]);
});

test("a part of the sea keeps its number while others come, grow and merge", () => {
  const parts = new SeaParts();
  const numbers = (row: string) => Object.fromEntries(parts.update(drawn(row).puzzle, drawn(row).marks));
  expect(numbers("......#")).toEqual({ 0: [6] });
  expect(numbers("###...#")).toEqual({ 0: [6], 1: [0, 1, 2] });
  expect(numbers("#######")).toEqual({ 1: [0, 1, 2, 3, 4, 5, 6] });
  expect(numbers("#.#####")).toEqual({ 0: [0], 1: [2, 3, 4, 5, 6] });
});

test("others' moves land under a stroke and a trial, and undo leaves them alone", () => {
  const board = new BoardState(drawn(".....").puzzle);
  const moves: Move[] = [];
  board.onMove = (move) => moves.push(move);
  board.begin(0, "cycle");
  board.extend(3);
  board.reset(parseMarks(".o..."));
  board.end();
  expect(moves).toEqual([{ cells: [0, 2, 3], marks: "###" }]);

  board.startTrial();
  board.set([4], "sea");
  board.reset(parseMarks("#oo#."));
  expect(formatMarks(board.marks)).toBe("#oo##");
  board.dropTrial();

  board.mayUndo = (cell) => cell !== 3;
  board.undo();
  board.redo();
  expect(moves.slice(1)).toEqual([
    { cells: [0], marks: ".", undo: true },
    { cells: [0], marks: "#", undo: true },
  ]);
});

test("trials nest, each shows its guess, and each is kept or dropped alone", async ({ page }) => {
  const id = await start(page);
  await button(page, "Trial").dblclick();
  await click(page, [4, 5]);
  await button(page, "Trial 2").click();
  await click(page, [6, 7]);
  await button(page, "Trial 3").click();
  await click(page, [8]);
  await page.reload();
  for (const [index, depth] of [
    [4, 1],
    [6, 2],
    [8, 3],
  ] as const) {
    await expect(cell(page, index)).toHaveAccessibleName(new RegExp(`the guess of trial ${depth}`));
  }
  await button(page, "Drop").click();
  await expectCells(page, "[data-trial='2']", [6, 7]);
  await button(page, "Keep").click();
  await expectCells(page, "[data-trial='1']", [4, 5, 6, 7]);
  await button(page, "Keep").click();
  await giveUp(page);
  expect(await journal(page, id)).toEqual(["4,5,6,7 ####"]);
});

test("a zoomed board starts with whole cells, says how to pan, and goes sideways with Shift", async ({ page }) => {
  await start(page, { size: 15, difficulty: "easy" });
  await click(page, [112], "right");
  await button(page, "Zoom").click();
  await expect(page.locator("#pan-note")).toContainText("Shift");
  const edges = async () => {
    const [frame, first] = [await page.locator(".board").boundingBox(), await cell(page, 0).boundingBox()];
    if (!frame || !first) throw new Error("no board");
    return [frame.x - first.x, frame.y - first.y, frame.width].map(
      (length) => Math.round((10 * length) / first.width) / 10,
    );
  };
  expect(await edges()).toEqual([4, 4, 8]);
  await cell(page, 112).hover();
  await page.keyboard.down("Shift");
  await page.mouse.wheel(0, 2000);
  await expect.poll(edges).toEqual([7, 4, 8]);
});

test("the relaxed setting is remembered, and shows no clock, mistakes or score", async ({ page }) => {
  await start(page);
  await button(page, "Game menu").click();
  await page.getByRole("checkbox", { name: "Relaxed" }).check();
  await start(page);
  for (const part of ["#clock", "#mistakes"]) await expect(page.locator(part)).toBeHidden();
  await solve(page);
  for (const part of ["#clock", "#score", "#banner-summary", "#best"]) await expect(page.locator(part)).toBeHidden();
});

test.describe("on a phone", () => {
  test.use(phone);

  test("the second row swaps sea and island, colours the sea's parts and shows a reach", async ({ page }) => {
    await start(page);
    await expect(button(page, "Reach")).toBeHidden();
    await button(page, "More tools").tap();
    await button(page, "Tap: sea").tap();
    await cell(page, 1).tap();
    await expectIslands(page, [1]);
    await button(page, "Tap: island").tap();
    for (const index of [6, 7, 9]) await cell(page, index).tap();
    await button(page, "Sea parts").tap();
    await page.reload();
    await expectCells(page, ":has([data-label=a])", [6, 7]);
    await expectCells(page, ":has([data-label=b])", [9]);
    await button(page, "Reach").tap();
    await cell(page, 0).tap();
    await expectCells(page, "[aria-label*='in reach']", [2, 3]);
    await expectAccessible(page);
    await button(page, "More tools").tap();
    await expectCells(page, ":has(.overlay)", []);
  });

  // Ones down the middle, with sea all around them.
  const long = Array.from({ length: 49 }, (_, row) => (row % 2 ? ". 1 ." : ". . ."));
  const wide = [0, 2, 4].map((column) => long.map((row) => row[column]).join(" "));
  for (const [name, rows] of Object.entries({ "3×49": long, "49×3": wide })) {
    test(`a ${name} opens with cells that a finger can hit, out to its far end`, async ({ page }) => {
      await start(page, { puzzle: rows.join("\n") });
      await expect.poll(async () => (await cell(page, 0).boundingBox())?.width).toBeGreaterThan(36);
      await expect(page.getByText("two fingers").first()).toBeInViewport();
      await cell(page, 0).tap();
      await page.mouse.move(180, 140);
      await page.mouse.wheel(0, 9000);
      await expect(cell(page, 146)).toBeInViewport({ ratio: 0.95 });
      await cell(page, 146).tap();
      await expectSea(page, [0, 146]);
      await button(page, "Zoom").tap();
      for (const index of [0, 146]) await expect(cell(page, index)).toBeInViewport({ ratio: 0.95 });
    });
  }
});
