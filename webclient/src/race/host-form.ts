// The host's choice of board, in a lobby.

import { act } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { GameInfo } from "../api/protocol.ts";
import type { Body } from "../api/rest.ts";
import type { Session } from "../game/session.ts";
import { find } from "../lib/dom.ts";
import { setText } from "../lib/draw.ts";
import { withPuzzle } from "../puzzles/refusal.ts";
import { lastChoice, readChoice, showChoice } from "../start/choice.ts";
import { whileMaking } from "../start/new-game.ts";

/** Wires the form, and returns what fills it in. */
export function hostForm(session: Session): (game: GameInfo) => void {
  const form = find<HTMLFormElement>("#host-form");
  const showBoards = find<HTMLInputElement>("[name=showBoards]", form);
  const problem = find("#host-error");
  // Changes go one after another, so that the last one made is the one that stands.
  let changing = Promise.resolve();
  let waiting = 0;

  function fill(game: GameInfo): void {
    if (waiting > 0) return;
    showChoice(form, game.imported ? {} : { size: game.width, difficulty: game.difficulty, style: game.style });
    showBoards.checked = game.showBoards;
  }

  function change(body: Body<"PATCH", "/games/{id}">): void {
    waiting++;
    problem.textContent = "";
    changing = changing.then(async () => {
      await act(
        find("button", form),
        async () => {
          await withPuzzle(body.puzzle, whileMaking(api("PATCH", "/games/{id}", { path: { id: session.id }, body })));
        },
        (text) => setText(problem, text),
      );
      waiting--;
      if (problem.textContent && session.now) fill(session.now.game);
    });
  }

  form.addEventListener("change", ({ target }) => {
    if (target === showBoards) return change({ showBoards: showBoards.checked });
    if (!(target instanceof HTMLInputElement)) return;
    // A pasted puzzle leaves the rows blank, and a press fills only one of them.
    showChoice(form, { ...lastChoice(), ...Object.fromEntries(new FormData(form)) });
    change(readChoice(form));
  });
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    change({ puzzle: find<HTMLTextAreaElement>("[name=puzzle]", form).value });
  });
  return fill;
}
