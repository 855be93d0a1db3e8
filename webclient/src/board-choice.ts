// The fields of the template "board-choice".

import { findAll } from "./dom.ts";
import { type Choice, choiceOf, lastChoice } from "./new-game.ts";

export function showLastChoice(form: HTMLFormElement): void {
  for (const [name, value] of Object.entries(lastChoice())) {
    for (const input of findAll<HTMLInputElement>(`[name=${name}][value="${value}"]`, form)) input.checked = true;
  }
}

export function chosenBoard(form: HTMLFormElement): Choice {
  const fields = new FormData(form);
  return choiceOf(fields.get("size"), fields.get("difficulty"));
}
