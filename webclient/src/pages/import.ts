// The page for a player's own puzzle. The text box holds the puzzle, and typing in the grid rewrites it.

import { act } from "../api/action.ts";
import { api, errorText } from "../api/api.ts";
import type { Puzzle } from "../board/puzzle.ts";
import { el, find, findAll } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { ClueGrid } from "../puzzles/clue-grid.ts";
import { listDrafts } from "../puzzles/draft-list.ts";
import { Drafts } from "../puzzles/drafts.ts";
import { acceptFiles } from "../puzzles/file.ts";
import { wirePlayButtons } from "../puzzles/play-buttons.ts";
import { listSaved } from "../puzzles/saved-list.ts";
import { addressWith, textInAddress, textOf } from "../puzzles/text.ts";
import { type Check, check, verdictText } from "../puzzles/verdict.ts";
import "#messages/import";

/** The pause in typing after which the puzzle is checked. */
const pauseMillis = 350;

const box = find<HTMLTextAreaElement>("#text");
const verdict = find("#verdict");
const typing = find(".typing");
const outcome = find(".outcome");
const fileRefusal = find("#file-refusal");
const reveal = find<HTMLInputElement>("#reveal");
const trim = find("#trim");
const keepForm = find<HTMLFormElement>("#keep");
const drafts = new Drafts();
const grid = new ClueGrid(gridEdited);

/** The verdict on the text as it stands. */
let found: Check | undefined;
/** Checks go one at a time, so that fast typing cannot pile work on the server. */
let checks = Promise.resolve();
let timer = 0;

function say(text: string, tone: "good" | "bad" | "" = ""): void {
  verdict.textContent = text;
  verdict.className = `notice ${tone}`;
}

function readingButton(puzzle: Puzzle): HTMLElement {
  const label = t("import.read-as", { width: puzzle.width, height: puzzle.height });
  const button = el("button", { class: "button small", type: "button" }, label);
  button.addEventListener("click", () => replace(textOf(puzzle)));
  return button;
}

function drawFinding(): void {
  grid.shade((reveal.checked && found?.solution) || "", found?.differences ?? []);
  // The row comes with the text. Coming with the verdict, it would push "Play it" out from under a press.
  find("#reveal-row").hidden = !box.value.trim();
  reveal.disabled = !found?.solution;
  trim.hidden = !found?.withoutMargin;
  find("#readings").replaceChildren(...(found?.fault?.readings ?? []).map(readingButton));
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
    else grid.giveUpWaiting();
    say(verdictText(answer), answer.verdict === "unique" ? "good" : answer.verdict === "multiple" ? "" : "bad");
    drawFinding();
  } catch (error) {
    if (text !== box.value) return;
    grid.giveUpWaiting();
    say(errorText(error), "bad");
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
  listDrafts(drafts, replace);
  say(box.value.trim() ? t("import.checking") : "");
  drawFinding();
  clearTimeout(timer);
  timer = window.setTimeout(checkNow, pauseMillis);
}

/** Handles a change that did not come from the grid. The grid gets the new puzzle when the server's verdict arrives. */
function boxChanged(): void {
  if (box.value.trim()) grid.wait();
  else grid.clear();
  // On a phone the grid would push the verdict off the screen, and move the buttons when it takes its new shape.
  const onPhone = matchMedia("(max-width: 45.99rem)").matches;
  if (box.value.trim() && onPhone && typing.previousElementSibling !== outcome) typing.before(outcome);
  textChanged();
}

function saveDraft(text: string): void {
  drafts.save(text);
  // A reload must show the draft, and not the puzzle that the address brought.
  if (location.hash) history.replaceState(null, "", "/import");
}

/** Keeps the grid where it is on the screen, now and as the verdict changes in length. */
function putOutcomeAfterGrid(): void {
  if (typing.nextElementSibling === outcome) return;
  const { top } = typing.getBoundingClientRect();
  typing.after(outcome);
  scrollBy(0, typing.getBoundingClientRect().top - top);
}

function gridEdited(puzzle: Puzzle): void {
  // Pasted text may hold more than its clues, such as a title and notes.
  if (found?.puzzle && box.value !== textOf(found.puzzle)) drafts.setAside();
  putOutcomeAfterGrid();
  box.value = puzzle.clues.some(Boolean) ? textOf(puzzle) : "";
  saveDraft(box.value);
  textChanged();
}

function show(text: string): void {
  reveal.checked = false;
  box.value = text;
  boxChanged();
}

/** Shows a text that is not the author's work, and so becomes a draft only once it is edited. */
function visit(text: string): void {
  drafts.setAside();
  show(text);
}

/** Begins a new draft, and keeps the former one. */
function replace(text: string): void {
  drafts.setAside();
  saveDraft(text);
  show(text);
  if (text) box.focus();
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
  // A blank field is left out, or it would clear what the puzzle got when it was saved before.
  const [title, byline] = ["title", "byline"].map((name) => String(fields.get(name)).trim());
  const body = { puzzle, ...(title && { title }), ...(byline && { byline }) };
  location.assign(`/puzzles/${(await api("POST", "/puzzles", { body })).id}`);
}

function openAddress(): void {
  const brought = textInAddress();
  if (!brought) {
    show(drafts.resume());
    return;
  }
  visit(brought);
  find<HTMLDetailsElement>("#keeping").open = true;
}

box.addEventListener("paste", () => {
  if (box.selectionEnd - box.selectionStart === box.value.length) drafts.setAside();
});
box.addEventListener("input", () => {
  saveDraft(box.value);
  boxChanged();
});
reveal.addEventListener("change", drawFinding);
trim.addEventListener("click", () => found?.withoutMargin && replace(textOf(found.withoutMargin)));
find("#clear").addEventListener("click", () => replace(""));
keepForm.addEventListener("submit", (event) => {
  event.preventDefault();
  void act(find("button", keepForm), keep, (reason) => find("#keep-refusal").replaceChildren(reason));
});
for (const card of findAll(".formats .card")) {
  find("button", card).addEventListener("click", () => {
    visit(find("pre", card).textContent ?? "");
    box.focus();
  });
}
acceptFiles(box, replace, (reason) => fileRefusal.replaceChildren(reason));
wirePlayButtons(playable, (text) => addressWith("/print", text));

addEventListener("hashchange", openAddress);
openAddress();
// Without its list the page still works, and the first action reports a server that is down.
listSaved().catch(() => {});
