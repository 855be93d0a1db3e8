// A sheet to print: a set, saved puzzles, the puzzle in the address, or new boards.

import { act } from "../api/action.ts";
import { api, errorText } from "../api/api.ts";
import type { Puzzle } from "../board/puzzle.ts";
import { el, find, findAll } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { paperBoard } from "../puzzles/paper.ts";
import { describe, textInAddress } from "../puzzles/text.ts";
import { check, verdictText } from "../puzzles/verdict.ts";
import { lastChoice, readChoice, showChoice } from "../start/choice.ts";
import { waitForBoard } from "../start/new-game.ts";
import "#messages/print";
import "#messages/puzzle";

interface Item {
  puzzle: Puzzle;
  solution?: string | undefined;
  difficulty?: string | undefined;
  title?: string | undefined;
  byline?: string | undefined;
}

const maxPuzzles = 24;
/** A board with a longer side gets the page's whole width, so that a pencil fits its cells. */
const longestSmallSide = 12;

const form = find<HTMLFormElement>("#fresh");
const withAnswers = find<HTMLInputElement>("#with-answers");
const [puzzles, answers, problem] = [find("#puzzles"), find("#answers"), find("#problem")];

function showSheet(): void {
  const empty = findAll("li", puzzles).length === 0;
  puzzles.hidden = find("#ready").hidden = empty;
  answers.hidden = empty || !withAnswers.checked;
}

function add({ puzzle, solution, difficulty, title, byline }: Item): void {
  const number = findAll("li", puzzles).length + 1;
  const about = [title, byline && t("puzzle.by", { name: byline }), describe(puzzle, difficulty)].filter(Boolean);
  const entry = (caption: (string | undefined)[], board: SVGElement) =>
    el(
      "li",
      { class: Math.max(puzzle.width, puzzle.height) > longestSmallSide && "large" },
      el("strong", {}, `${number}. `),
      ...caption.flatMap((part = "", i) => [i > 0 ? " · " : "", el("bdi", {}, part)]),
      board,
    );
  find("ol", puzzles).append(entry(about, paperBoard(puzzle, t("puzzle.clues"))));
  if (solution) find("ol", answers).append(entry([title], paperBoard(puzzle, t("print.answers"), solution)));
  showSheet();
}

function complain(reason: string): void {
  problem.textContent = reason;
}

/** The server solves each puzzle now, and so refuses one that is in live play. */
async function addText(text: string, about: Pick<Item, "title" | "byline"> = {}): Promise<void> {
  const found = await check(text);
  const { puzzle, solution, difficulty } = found;
  if (found.verdict === "unique" && puzzle && solution) add({ ...about, puzzle, solution, difficulty });
  else complain(verdictText(found));
}

async function addSaved(ids: string[]): Promise<void> {
  if (ids.length > maxPuzzles) complain(t("print.too-many", { limit: maxPuzzles }));
  for (const id of ids.slice(0, maxPuzzles)) {
    try {
      const { link, title, byline } = await api("GET", "/puzzles/{id}", { path: { id } });
      await addText(link, { title, byline });
    } catch (error) {
      complain(`${t("print.left-out")} ${errorText(error)}`);
    }
  }
}

async function addSet(id: string): Promise<void> {
  const sheet = await api("GET", "/sets/{id}/sheet", { path: { id } });
  if (sheet.title) find("h2", puzzles).textContent = sheet.title;
  for (const item of sheet.puzzles) add(item);
}

/** Boards for offline play come with their solutions, and no game ever gets them. */
async function makeSheet(): Promise<void> {
  const body = readChoice(form);
  complain("");
  for (const list of findAll(".paper ol")) list.replaceChildren();
  showSheet();
  for (let left = Number(new FormData(form).get("count")); left > 0; left--) {
    const { puzzle, solution } = await waitForBoard((signal) => api("POST", "/offline-boards", { body, signal }));
    add({ puzzle, solution, difficulty: body.difficulty });
  }
}

withAnswers.addEventListener("change", showSheet);
find("#print").addEventListener("click", () => print());
form.addEventListener("submit", (event) => {
  event.preventDefault();
  void act(find("button", form), makeSheet, complain);
});

const saved = new URLSearchParams(location.search).getAll("puzzle");
const set = new URLSearchParams(location.search).get("set");
if (set) addSet(set).catch((error) => complain(errorText(error)));
else if (saved.length > 0) void addSaved(saved);
else if (textInAddress()) addText(textInAddress()).catch((error) => complain(errorText(error)));
else {
  showChoice(form, lastChoice());
  form.hidden = false;
}
