// The page behind a saved puzzle's link.

import { act, onPress } from "../api/action.ts";
import { api, errorText } from "../api/api.ts";
import { BoardView } from "../board/view.ts";
import { find, findAll } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { linkTo } from "../lib/reach.ts";
import { share } from "../lib/share.ts";
import { wirePlayButtons } from "../puzzles/play-buttons.ts";
import { describe } from "../puzzles/text.ts";
import "#messages/puzzle";

const path = { id: find("#puzzle").dataset.id ?? "" };
const read = () => api("GET", "/puzzles/{id}", { path });

read().then(
  ({ puzzle, difficulty }) => {
    find("#about").textContent = describe(puzzle, difficulty);
    find("#picture").append(new BoardView(puzzle, t("puzzle.clues")).element);
  },
  (error) => find("#about").replaceChildren(errorText(error)),
);
wirePlayButtons(
  async () => (await read()).link,
  () => `/print?puzzle=${path.id}`,
);
onPress(find("#share"), () => share(linkTo(`/puzzles/${path.id}`)));
for (const form of findAll<HTMLFormElement>("#caption")) {
  const save = async () => {
    // A field may be blank only because a moderator hid it, so one that was not edited is left out.
    const edited = findAll<HTMLInputElement>("input", form).filter((input) => input.value !== input.defaultValue);
    const body = Object.fromEntries(edited.map(({ name, value }) => [name, value]));
    await api("PATCH", "/puzzles/{id}", { path, body });
    location.reload();
  };
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    void act(find("button", form), save, (reason) => find("[role=alert]", form).replaceChildren(reason));
  });
}
for (const button of findAll("#delete")) {
  onPress(button, async () => {
    await api("DELETE", "/puzzles/{id}", { path });
    location.replace("/import");
  });
}
