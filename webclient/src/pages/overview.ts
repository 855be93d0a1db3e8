import { lastChoice } from "../start/choice.ts";

// Until the visitor picks a table, open the one for the board last chosen on this device.
const scores = document.querySelector<HTMLAnchorElement>("[data-no-board]");
if (scores) {
  const { size, difficulty } = lastChoice();
  scores.search += `&size=${size}&difficulty=${difficulty}`;
}
