import { onPress } from "../action.ts";
import { find } from "../dom.ts";
import { openGame, rememberChoice } from "../new-game.ts";

const play = find("#play");

onPress(play, () => {
  const choice = { size: Number(play.dataset.size), difficulty: play.dataset.difficulty ?? "" };
  rememberChoice(choice);
  return openGame({ mode: "solo", ...choice });
});
