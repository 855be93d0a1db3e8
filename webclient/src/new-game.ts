import { api } from "./api.ts";

export const sizes = [6, 8, 10, 12, 15, 20];
export const difficulties = ["easy", "medium", "hard"];

export interface Choice {
  size: number;
  difficulty: string;
}

const storageKey = "nurikabe.choice";

/** The size and difficulty last chosen on this device. */
export function lastChoice(): Choice {
  try {
    const { size, difficulty } = JSON.parse(localStorage.getItem(storageKey) ?? "") as Choice;
    if (sizes.includes(size) && difficulties.includes(difficulty)) return { size, difficulty };
  } catch {
    // Nothing is stored yet, or the browser forbids storage.
  }
  return { size: 6, difficulty: "easy" };
}

export function rememberChoice(choice: Choice): void {
  try {
    localStorage.setItem(storageKey, JSON.stringify(choice));
  } catch {
    // Without storage the choice lasts for one game.
  }
}

/** Creates a game from a body of POST /games and goes to its page. */
export async function openGame(request: object): Promise<void> {
  const { id } = await api<{ id: string }>("POST", "/games", request);
  location.assign(`/g/${id}`);
}
