import { drawn, formatMarks, locate, type Mark, neighbours, path } from "../src/board/puzzle.ts";
import { finishedIslands, islandSizes, isSolved, liveErrors } from "../src/board/rules.ts";
import { expect, test } from "./support/fixtures.ts";
import { create } from "./support/people.ts";

test("a path between any two cells is unbroken, and as short as can be", () => {
  const { puzzle } = drawn(".....", ".....", ".....", ".....");
  const broken: number[][] = [];
  for (const from of puzzle.clues.keys()) {
    for (const to of puzzle.clues.keys()) {
      const cells = [from, ...path(puzzle, from, to)];
      const [[top, left], [bottom, right]] = [locate(puzzle, from), locate(puzzle, to)];
      const joined = cells.slice(1).every((cell, i) => neighbours(puzzle, cell).includes(cells[i] ?? -1));
      const shortest = cells.length === 1 + Math.abs(bottom - top) + Math.abs(right - left);
      if (!joined || !shortest || cells.at(-1) !== to) broken.push(cells);
    }
  }
  expect(broken).toEqual([]);
});

test("an island is finished once it is walled in, and a ? once it is also marked", () => {
  const { puzzle, marks } = drawn("2.#?o", "#####", "?.#2o", "###..");
  expect(finishedIslands(puzzle, marks)).toEqual([0, 1, 3, 4]);
  expect([...islandSizes(puzzle, marks)].flat()).toEqual([3, 2, 13, 2]);
});

test("a board is solved only with one sea, no pool and the right islands", () => {
  const solved = (...rows: string[]) => isSolved(drawn(...rows).puzzle, drawn(...rows).marks);
  expect(solved("2.#", "###", "1#?")).toBe(true);
  expect(solved("2.#", "##1", "1##")).toBe(false);
  expect(solved("2.#", "###", "1##")).toBe(false);
  expect(solved("3.#", "###", "1#?")).toBe(false);
});

test("the page's forecast of errors agrees with the server on 200 random boards", async ({ page }) => {
  const id = await create(page, { size: 8 });
  await page.goto("/healthz");
  let seed = 1;
  const random = () => {
    seed = (seed * 48_271) % 2_147_483_647;
    return seed / 2_147_483_647;
  };
  const kinds: Mark[] = ["sea", "sea", "island", "island", "empty"];
  const boards = Array.from({ length: 200 }, () =>
    Array.from({ length: 64 }, () => kinds[Math.floor(random() * 5)] ?? "sea"),
  );
  const { clues, answers } = await page.evaluate(
    ({ id, boards }) =>
      new Promise<{ clues: number[]; answers: number[][] }>((resolve) => {
        const socket = new WebSocket(`ws://${location.host}/api/v1/games/${id}/ws`);
        const answers: number[][] = [];
        let clues: number[] = [];
        socket.onmessage = ({ data }) => {
          const { type, puzzle, errors } = JSON.parse(data);
          if (type === "ack") answers.push(errors);
          else if (puzzle && clues.length === 0) clues = puzzle.clues;
          else return;
          const board = boards[answers.length];
          if (!board) return resolve({ clues, answers });
          const cells = [...clues.keys()].filter((cell) => !clues[cell]);
          const marks = cells.map((cell) => board[cell]).join("");
          socket.send(JSON.stringify({ type: "move", n: answers.length + 1, cells, marks }));
        };
      }),
    { id, boards: boards.map(formatMarks) },
  );
  const forecasts = boards.map((board) => {
    const marks = board.map((mark, cell) => (clues[cell] ? "empty" : mark));
    const cells = liveErrors({ width: 8, height: 8, clues }, marks).flatMap(({ cells }) => cells);
    return [...new Set(cells)].sort((a, b) => a - b);
  });
  expect(forecasts).toEqual(answers);
  expect(answers.flat().length).toBeGreaterThan(200);
});
