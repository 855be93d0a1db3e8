import { api } from "./api.ts";
import type { Body, Schemas } from "./rest.ts";

export const sizes: Schemas["Size"][] = [6, 8, 10, 12, 15, 20];
export const difficulties: Schemas["Difficulty"][] = ["easy", "medium", "hard"];

export interface Choice {
  size: Schemas["Size"];
  difficulty: Schemas["Difficulty"];
}

const storageKey = "nurikabe.choice";

function offered(wantedSize: unknown, wantedDifficulty: unknown): Choice | undefined {
  const size = sizes.find((size) => size === Number(wantedSize));
  const difficulty = difficulties.find((difficulty) => difficulty === wantedDifficulty);
  return size && difficulty && { size, difficulty };
}

/** The size and difficulty last chosen on this device. */
export function lastChoice(): Choice {
  try {
    const { size, difficulty } = JSON.parse(localStorage.getItem(storageKey) ?? "") as Choice;
    const choice = offered(size, difficulty);
    if (choice) return choice;
  } catch {
    // Nothing is stored yet, or the browser forbids storage.
  }
  return { size: 6, difficulty: "easy" };
}

/** A size and difficulty from a form or a game. The last choice stands in for a pair that is not on offer. */
export function choiceOf(size: unknown, difficulty: unknown): Choice {
  return offered(size, difficulty) ?? lastChoice();
}

export function rememberChoice(choice: Choice): void {
  try {
    localStorage.setItem(storageKey, JSON.stringify(choice));
  } catch {
    // Without storage the choice lasts for one game.
  }
}

/** Creates a game and goes to its page. */
export async function openGame(body: Body<"POST", "/games">): Promise<void> {
  const { id } = await api("POST", "/games", { body });
  location.assign(`/g/${id}`);
}
