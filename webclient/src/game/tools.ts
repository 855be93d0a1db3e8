// The buttons under the board, and the keys that do the same.

import { act } from "../api/action.ts";
import { keyOf } from "../board/keyboard.ts";
import type { BoardState } from "../board/state.ts";
import { find } from "../lib/dom.ts";
import { announce, setText, show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { Stored } from "../lib/stored.ts";
import { confirmFirst } from "./dialogs.ts";
import { type Field, trialColor } from "./field.ts";
import { knowsRules } from "./newcomer.ts";
import type { Panel } from "./panel.ts";
import type { Session } from "./session.ts";
import "#messages/tools";

/** On a larger board, a phone's cells are too small for a finger. */
const LARGEST_UNZOOMED = 10;

export function tools(session: Session, field: Field, hints: { advance(): void; close(): void }): Panel {
  const edit = (change: (state: BoardState) => string) => () => {
    if (field.board && !field.board.locked) announce(change(field.board.state));
  };
  const actions = {
    undo: edit((state) => t(state.undo() ? "tools.undone" : "tools.nothing-to-undo")),
    redo: edit((state) => t(state.redo() ? "tools.redone" : "tools.nothing-to-redo")),
    trial: edit((state) => {
      if (!state.canStartTrial) return "";
      state.startTrial();
      const depth = state.guesses.length;
      return depth > 1 ? t("tools.trial-depth", { depth }) : t("tools.trial-note");
    }),
    keep: edit((state) => {
      if (!state.inTrial) return "";
      state.keepTrial();
      return t("tools.kept");
    }),
    drop: edit((state) => {
      if (!state.inTrial) return "";
      state.dropTrial();
      return t("tools.dropped");
    }),
    clear: edit((state) => {
      state.clear();
      return t("tools.cleared");
    }),
    swap: () => announce(setIslandFirst(field, !field.islandFirst)),
    hint: () => hints.advance(),
    zoom: () => field.board?.zoom.toggle(field.board.cursor),
    "open-help": () => act(find("#open-help"), async () => (await import("./help.ts")).openHelp()),
    "give-up": () => {
      const { rules, outcome, kind } = session.snapshot?.game ?? {};
      const alone = kind === "contest" ? "contest" : "costs";
      const consequence = t(`tools.give-up-${rules?.shared ? "shared" : rules?.forfeit && !outcome ? "rated" : alone}`);
      confirmFirst(t("tools.give-up"), consequence, () => session.command({ type: "give-up" }));
    },
  };
  for (const [id, action] of Object.entries(actions)) {
    const button = find(`#${id}`);
    button.addEventListener("click", (event) => {
      action();
      // If the press has hidden the button, the focus would be lost.
      if (button.hidden) field.board?.focus(undefined, event.detail ? "pointer" : "keyboard");
    });
  }

  const keys: Record<string, () => void> = {
    z: actions.undo,
    y: actions.redo,
    t: actions.trial,
    k: actions.keep,
    ...moreTools(session, field),
    h: actions.hint,
    "?": actions["open-help"],
    escape: () => (session.board?.inTrial ? actions.drop() : hints.close()),
    n: () => !find("#banner").hidden && document.querySelector<HTMLElement>("#banner .primary:not([hidden])")?.click(),
  };
  document.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    const elsewhere = target.closest("input, textarea") || document.querySelector("dialog[open], .menu:not([hidden])");
    if (elsewhere || event.defaultPrevented || event.altKey) return;
    const pressed = keyOf(event);
    const key = pressed === "z" && event.shiftKey ? "y" : pressed;
    const undoOrRedo = key === "z" || key === "y";
    if (!undoOrRedo && (event.ctrlKey || event.metaKey || event.repeat)) return;
    const action = key.startsWith("arrow") && session.solving ? () => field.board?.focus() : keys[key];
    if (!action) return;
    event.preventDefault();
    action();
  });

  // A finger has no right click, so on touch the switch takes the place of Clear in the first row.
  if (matchMedia("(pointer: coarse)").matches) {
    find("#undo").before(find("#swap"));
    find("#aids").prepend(find("#clear"));
  }
  const beginner = !knowsRules.get();

  return () => {
    const board = field.board;
    show(find("#tools"), session.solving && !session.snapshot?.game.paused && !field.solvedOffline);
    show(find("#give-up"), session.may("give-up") && !field.solvedOffline);
    if (!board) return;
    const { state, zoom } = board;
    const depth = state.guesses.length;
    const easy = session.snapshot?.game.difficulty === "easy";
    const basic = beginner && easy && !state.inTrial && find("#aids").hidden;
    show(find("#redo"), !basic);
    show(find("#trial"), !basic);
    show(find("#clear"), !basic && !state.inTrial);
    setText(find("#trial-name"), depth ? t("tools.trial-number", { depth: depth + 1 }) : t("tools.trial"));
    find("#trial").ariaDisabled = String(!state.canStartTrial);
    find("#game").style.setProperty("--present-trial", trialColor(depth));
    show(find("#pan-note"), zoom.scale > 1);
    show(find("#hint"), !state.inTrial && session.may("hint"));
    show(find("#keep"), state.inTrial);
    show(find("#drop"), state.inTrial);
    show(find("#zoom"), zoom.scale > 1 || Math.max(state.puzzle.width, state.puzzle.height) > LARGEST_UNZOOMED);
    find("#zoom").ariaPressed = String(zoom.scale > 1);
    find("#undo").ariaDisabled = String(!state.canUndo);
    find("#redo").ariaDisabled = String(!state.canRedo);
    find("#field").classList.toggle("in-trial", state.inTrial);
  };
}

/** Sets which mark a tap gives, and returns the switch's new name. Each game begins with sea. */
function setIslandFirst(field: Field, on: boolean): string {
  field.islandFirst = on;
  find("#field").dataset.first = find("#swap").dataset.first = on ? "island" : "sea";
  show(find("#sea-first"), !on);
  show(find("#island-first"), on);
  return find(on ? "#island-first" : "#sea-first").textContent ?? "";
}

/**
 * Sets up the second row of tools, and returns its keyboard shortcuts. Its code is loaded when it is first opened, and
 * it stays open from game to game.
 */
function moreTools(session: Session, field: Field): Record<string, () => void> {
  const [toggle, row] = [find("#more-tools"), find("#aids")];
  const wanted = new Stored<boolean>("more-tools");
  const keys = { s: "#swap", w: "#sea-parts", r: "#reach" };
  const setOpen = (open: boolean) =>
    act(toggle, async () => {
      field.aids ??= (await import("./aids.ts")).aids(session, field);
      wanted.set(open);
      show(row, open);
      if (!open && row.contains(find("#swap"))) setIslandFirst(field, false);
      find("#game").classList.toggle("aids-open", open);
      toggle.ariaExpanded = String(open);
      session.onChange();
    });
  toggle.addEventListener("click", () => setOpen(row.hasAttribute("hidden")));
  if (wanted.get()) setOpen(true);
  return Object.fromEntries(
    Object.entries(keys).map(([key, button]) => [key, () => find(button).closest("[hidden]") || find(button).click()]),
  );
}
