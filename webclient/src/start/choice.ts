// The kind of board that a player asks for.

import type { Schemas } from "../api/rest.ts";
import { Stored } from "../lib/stored.ts";

export const sizes: Schemas["Size"][] = [6, 8, 10, 12, 15, 20];
export const difficulties: Schemas["Difficulty"][] = ["easy", "medium", "hard", "expert"];
const styles: Schemas["Style"][] = ["classic", "symmetric", "large"];

export interface Choice {
  size: Schemas["Size"];
  difficulty: Schemas["Difficulty"];
  style: Schemas["Style"];
}

const stored = new Stored<Partial<Choice>>("choice");

function offered(wantedSize: unknown, wantedDifficulty: unknown, wantedStyle: unknown): Choice | undefined {
  const size = sizes.find((size) => size === Number(wantedSize));
  const difficulty = difficulties.find((difficulty) => difficulty === wantedDifficulty);
  const style = styles.find((style) => style === wantedStyle) ?? "classic";
  return size && difficulty && { size, difficulty, style };
}

/** The board last chosen on this device. */
export function lastChoice(): Choice {
  const { size, difficulty, style } = stored.get() ?? {};
  return offered(size, difficulty, style) ?? { size: 6, difficulty: "easy", style: "classic" };
}

/** A choice from a form or a game. The last choice stands in for one that is not on offer. */
export function choiceOf(size: unknown, difficulty: unknown, style?: unknown): Choice {
  return offered(size, difficulty, style) ?? lastChoice();
}

export function rememberChoice(choice: Choice): void {
  stored.set(choice);
}

/** Reads a form that holds the template "board-choice". */
export function readChoice(form: HTMLFormElement): Choice {
  const data = new FormData(form);
  return choiceOf(data.get("size"), data.get("difficulty"), data.get("style"));
}

/** Sets a form that holds the template "board-choice". A value that is not on offer leaves its row blank. */
export function showChoice(form: HTMLFormElement, choice: Partial<Record<keyof Choice, unknown>>): void {
  const values: Record<string, unknown> = { ...choice, style: choice.style ?? "classic" };
  for (const radio of form.querySelectorAll<HTMLInputElement>("[name=size], [name=difficulty], [name=style]")) {
    radio.checked = radio.value === String(values[radio.name]);
  }
  if (values.style !== "classic") form.querySelector("details.style")?.setAttribute("open", "");
}
