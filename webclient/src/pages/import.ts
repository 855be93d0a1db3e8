// The page for a player's own puzzle. The text box holds the puzzle, and typing in the grid rewrites it.

import { act } from "../action.ts";
import { api, errorText } from "../api.ts";
import { find, findAll } from "../dom.ts";
import { Stored } from "../game/stored.ts";
import { t } from "../i18n.ts";
import { ClueGrid } from "../puzzles/clue-grid.ts";
import { acceptFiles } from "../puzzles/file.ts";
import { listSaved } from "../puzzles/saved-list.ts";
import { addressWith, textInAddress, textOf } from "../puzzles/text.ts";
import { type Check, check, verdictText } from "../puzzles/verdict.ts";
import { offerWays } from "../puzzles/ways.ts";
import "#messages/import";

/** The pause in typing after which the puzzle is checked. */
const pauseMillis = 350;

const box = find<HTMLTextAreaElement>("#text");
const verdict = find("#verdict");
const fileRefusal = find("#file-refusal");
const reveal = find<HTMLInputElement>("#reveal");
const trim = find("#trim");
const keepForm = find<HTMLFormElement>("#keep");
const draft = new Stored<string>("draft-puzzle");
const grid = new ClueGrid((puzzle) => setText(puzzle.clues.some(Boolean) ? textOf(puzzle) : ""));

/** The verdict on the text as it stands. */
let found: Check | undefined;
/** Checks go one at a time, so that fast typing cannot pile work on the server. */
let checks = Promise.resolve();
let timer = 0;

function say(text: string, tone: "good" | "bad" | "" = ""): void {
  verdict.textContent = text;
  verdict.className = `notice ${tone}`;
}

function drawFinding(): void {
  grid.shade((reveal.checked && found?.solution) || "", found?.differences ?? []);
  find("#reveal-row").hidden = !found?.solution;
  trim.hidden = !found?.withoutMargin;
  box.ariaInvalid = String(found?.fault !== undefined);
}

async function checkText(): Promise<void> {
  const text = box.value;
  if (found || !text.trim()) return;
  try {
    const answer = await check(text);
    if (text !== box.value) return;
    found = answer;
    if (answer.puzzle) grid.show(answer.puzzle);
    say(verdictText(answer), answer.verdict === "unique" ? "good" : answer.verdict === "multiple" ? "" : "bad");
    drawFinding();
  } catch (error) {
    if (text === box.value) say(errorText(error), "bad");
  }
}

function checkNow(): Promise<void> {
  clearTimeout(timer);
  checks = checks.then(checkText);
  return checks;
}

function textChanged(): void {
  found = undefined;
  fileRefusal.replaceChildren();
  draft.set(box.value || undefined);
  say(box.value.trim() ? t("import.checking") : "");
  drawFinding();
  clearTimeout(timer);
  timer = window.setTimeout(checkNow, pauseMillis);
}

function setText(text: string): void {
  box.value = text;
  textChanged();
}

function fill(text: string): void {
  reveal.checked = false;
  setText(text);
  box.focus();
}

/** The puzzle's text if it can be played. Otherwise the reason is put in view. */
async function playable(): Promise<string | undefined> {
  if (!box.value.trim()) say(t("import.blank"), "bad");
  await checkNow();
  if (found?.verdict === "unique" && found.puzzle) return textOf(found.puzzle);
  verdict.scrollIntoView({ block: "nearest" });
  return undefined;
}

async function keep(): Promise<void> {
  find("#keep-refusal").textContent = "";
  const puzzle = await playable();
  if (puzzle === undefined) return;
  const fields = new FormData(keepForm);
  const body = { puzzle, title: String(fields.get("title")), byline: String(fields.get("byline")) };
  location.assign(`/puzzles/${(await api("POST", "/puzzles", { body })).id}`);
}

box.addEventListener("input", textChanged);
reveal.addEventListener("change", drawFinding);
trim.addEventListener("click", () => found?.withoutMargin && fill(textOf(found.withoutMargin)));
find("#clear").addEventListener("click", () => {
  grid.show({ ...grid.puzzle, clues: [] });
  setText("");
});
keepForm.addEventListener("submit", (event) => {
  event.preventDefault();
  void act(find("button", keepForm), keep, (reason) => find("#keep-refusal").replaceChildren(reason));
});
for (const card of findAll(".formats .card")) {
  find("button", card).addEventListener("click", () => fill(find("pre", card).textContent ?? ""));
}
acceptFiles(box, fill, (reason) => fileRefusal.replaceChildren(reason));
offerWays(playable, (text) => addressWith("/print", text));

const brought = textInAddress();
setText(brought || (draft.get() ?? ""));
if (brought) {
  // A reload must keep the edits that follow.
  history.replaceState(null, "", "/import");
  find<HTMLDetailsElement>("#keeping").open = true;
}
// Without its list the page still works, and the first action reports a server that is down.
listSaved().catch(() => {});
