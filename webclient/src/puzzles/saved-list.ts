import { api } from "../api/api.ts";
import { el, find, findAll } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { describe } from "./text.ts";
import "#messages/import";
import "#messages/puzzle";

/** Lists the player's saved puzzles, each with a box to tick for a printed sheet. */
export async function listSaved(): Promise<void> {
  const section = find("#saved");
  const { puzzles } = await api("GET", "/me/puzzles");
  const items = puzzles.map(({ id, title, puzzle, difficulty }) => {
    const name = title ?? t("puzzle.untitled", { width: puzzle.width, height: puzzle.height });
    return el(
      "li",
      { class: "check" },
      el("input", { type: "checkbox", name: "puzzle", value: id, "aria-label": t("import.tick", { title: name }) }),
      el("a", { href: `/puzzles/${id}` }, el("bdi", {}, name)),
      el("span", { class: "muted small" }, describe(puzzle, difficulty)),
    );
  });
  find("ul", section).replaceChildren(...items);
  section.hidden = items.length === 0;
  section.addEventListener("change", () => {
    find<HTMLButtonElement>("button", section).disabled = findAll(":checked", section).length === 0;
  });
}
