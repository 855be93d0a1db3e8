import { onPress } from "../api/action.ts";
import { findAll } from "../lib/dom.ts";
import { openGame } from "../start/new-game.ts";

/**
 * Sets up the buttons that play, race, share or print a puzzle (the template "puzzle-ways"). `playable` returns the
 * puzzle's text, or undefined after it has shown the player what is wrong.
 */
export function wirePlayButtons(
  playable: () => Promise<string | undefined>,
  printAddress: (text: string) => string,
): void {
  for (const button of findAll<HTMLButtonElement>("#ways button")) {
    const way = button.value as "solo" | "race" | "coop" | "print";
    onPress(button, async () => {
      const puzzle = await playable();
      if (puzzle === undefined) return;
      if (way === "print") location.assign(printAddress(puzzle));
      else await openGame({ mode: way, puzzle });
    });
  }
}
