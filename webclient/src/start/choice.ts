// The kind of board that a player asks for.

import type { Schemas } from "../api/rest.ts";
import { Stored } from "../lib/stored.ts";

export const sizes = [6, 8, 10, 12, 15, 20];
export const difficulties: Schemas["EngineDifficulty"][] = ["easy", "medium", "hard", "expert"];
const styles: Schemas["GeneratorStyle"][] = ["classic", "symmetric", "large"];

export interface Choice {
  size: number;
  difficulty: Schemas["EngineDifficulty"];
  style: Schemas["GeneratorStyle"];
}

const stored = new Stored<Partial<Choice>>("choice");

function offered(wantedSize: unknown, wantedDifficulty: unknown, wantedStyle: unknown): Choice | undefined {
  const size = sizes.find((size) => size === Number(wantedSize));
  const difficulty = difficulties.find((difficulty) => difficulty === wantedDifficulty);
  const style = styles.find((style) => style === wantedStyle) ?? "classic";
  return size && difficulty ? { size, difficulty, style } : undefined;
}

/** The board last chosen on this device. */
export function lastChoice(): Choice {
  const { size, difficulty, style } = stored.get() ?? {};
  return offered(size, difficulty, style) ?? { size: 6, difficulty: "easy", style: "classic" };
}

/** Validates a choice from a form or a game. An invalid one is replaced by the last choice. */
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
