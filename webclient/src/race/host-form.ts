// The host's choice of board, in a lobby.

import { act } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { GameInfo } from "../api/protocol.ts";
import type { Body } from "../api/rest.ts";
import type { Session } from "../game/session.ts";
import { find } from "../lib/dom.ts";
import { setText } from "../lib/draw.ts";
import { explainBadPuzzle } from "../puzzles/refusal.ts";
import { lastChoice, readChoice, showChoice } from "../start/choice.ts";
import { waitForBoard } from "../start/new-game.ts";

/** Sets up the form, and returns a function that fills it from the game's settings. */
export function hostForm(session: Session): (game: GameInfo) => void {
  const form = find<HTMLFormElement>("#host-form");
  const showBoards = find<HTMLInputElement>("[name=showBoards]", form);
  const problem = find("#host-error");
  // Changes are sent one at a time, so that the last one wins.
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
          await explainBadPuzzle(
            body.puzzle,
            waitForBoard((signal) => api("PATCH", "/games/{id}", { path: { id: session.id }, body, signal })),
          );
        },
        (text) => setText(problem, text),
      );
      waiting--;
      if (problem.textContent && session.snapshot) fill(session.snapshot.game);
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
