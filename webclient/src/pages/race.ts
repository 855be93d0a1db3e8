import { act } from "../action.ts";
import { find } from "../dom.ts";
import { choiceOf, lastChoice, openGame } from "../new-game.ts";
import { QuickMatch } from "../quick-match.ts";

const form = find<HTMLFormElement>("#invite");
const match = new QuickMatch();

for (const [name, value] of Object.entries(lastChoice())) {
  find<HTMLInputElement>(`[name=${name}][value="${value}"]`, form).checked = true;
}

form.addEventListener("submit", (event) => {
  event.preventDefault();
  const choice = new FormData(form);
  void act(find("button", form), () =>
    openGame({ mode: "race", ...choiceOf(choice.get("size"), choice.get("difficulty")) }),
  );
});

if (new URLSearchParams(location.search).has("match")) {
  // Going back to this page after the match must not start another search.
  history.replaceState(null, "", "/race");
  void match.search();
}
