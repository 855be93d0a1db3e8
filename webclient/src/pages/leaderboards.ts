import { onPress } from "../api/action.ts";
import { find } from "../lib/dom.ts";
import { choiceOf, rememberChoice } from "../start/choice.ts";
import { openGame } from "../start/new-game.ts";

const play = find("#play");

onPress(play, () => {
  const choice = choiceOf(play.dataset.size, play.dataset.difficulty);
  rememberChoice(choice);
  return openGame({ mode: "solo", ...choice });
});
