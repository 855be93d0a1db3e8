// The page for playing with others.

import { act, onPress } from "../api/action.ts";
import { ownFollowLink } from "../follow/own-link.ts";
import { find, findAll } from "../lib/dom.ts";
import { QuickMatch } from "../race/quick-match.ts";
import { lastChoice, readChoice, showChoice } from "../start/choice.ts";
import { raceComputer } from "../start/computers.ts";
import { openGame } from "../start/new-game.ts";

const form = find<HTMLFormElement>("#invite");
const match = new QuickMatch();

function chosenLevel(): number {
  return Number(new FormData(form).get("level"));
}

function showRecord(): void {
  for (const line of findAll("#record p")) line.hidden = Number(line.dataset.level) !== chosenLevel();
}

async function start(way: string): Promise<void> {
  // A match that was found at the last moment comes first, since the opponent is waiting in it.
  if (await match.stop()) return;
  if (way === "computer") await raceComputer(chosenLevel(), readChoice(form));
  else await openGame({ mode: way === "coop" ? "coop" : "race", ...readChoice(form) });
}

showChoice(form, lastChoice());
form.addEventListener("change", showRecord);
addEventListener("pageshow", showRecord);
form.addEventListener("submit", (event) => {
  event.preventDefault();
  const button = event.submitter as HTMLButtonElement;
  void act(button, () => start(button.value));
});
onPress(find("#instead"), () => start("computer"));
ownFollowLink();

if (new URLSearchParams(location.search).has("match")) {
  // Going back to this page after the match must not start another search.
  history.replaceState(null, "", "/race");
  find("#match").scrollIntoView({ block: "center" });
  match.start();
}
