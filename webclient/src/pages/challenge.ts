import { onPress } from "../action.ts";
import { findAll } from "../dom.ts";
import { openGame } from "../new-game.ts";

for (const button of findAll("#accept")) {
  const { game = "", player = "" } = button.dataset;
  onPress(button, () => openGame({ mode: "solo", ghost: { game, player } }));
}
