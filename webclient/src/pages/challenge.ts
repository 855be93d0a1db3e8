import { onPress } from "../api/action.ts";
import { findAll } from "../lib/dom.ts";
import { openGame } from "../start/new-game.ts";

for (const button of findAll("#accept")) {
  const { game = "", player = "" } = button.dataset;
  onPress(button, () => openGame({ mode: "solo", ghost: { game, player } }));
}
