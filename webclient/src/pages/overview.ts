import { lastChoice } from "../start/choice.ts";

// Until a table has been picked, the best scores open on the board that this device plays.
const scores = document.querySelector<HTMLAnchorElement>("[data-no-board]");
if (scores) {
  const { size, difficulty } = lastChoice();
  scores.search += `&size=${size}&difficulty=${difficulty}`;
}
