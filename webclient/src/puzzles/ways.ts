import { onPress } from "../api/action.ts";
import { findAll } from "../lib/dom.ts";
import { openGame } from "../start/new-game.ts";

/**
 * Runs the buttons of the template "puzzle-ways". `playable` gives the puzzle's text, or undefined if it has
 * told the player why there is none.
 */
export function offerWays(playable: () => Promise<string | undefined>, printAddress: (text: string) => string): void {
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
