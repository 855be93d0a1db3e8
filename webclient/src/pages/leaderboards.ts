import { onPress } from "../action.ts";
import { find } from "../dom.ts";
import { choiceOf, openGame, rememberChoice } from "../new-game.ts";

const play = find("#play");

onPress(play, () => {
  const choice = choiceOf(play.dataset.size, play.dataset.difficulty);
  rememberChoice(choice);
  return openGame({ mode: "solo", ...choice });
});
