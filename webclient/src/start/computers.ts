import { api } from "../api/api.ts";
import type { Choice } from "./choice.ts";
import { waitForBoard } from "./new-game.ts";

/** Starts a race against one computer, and goes to its page, which readies the player at once. */
export async function raceComputer(level: number, choice: Choice): Promise<void> {
  const { id } = await waitForBoard((signal) => api("POST", "/games", { body: { mode: "race", ...choice }, signal }));
  await api("POST", "/games/{id}/computers", { path: { id }, body: { level } });
  location.assign(`/g/${id}?ready`);
}
