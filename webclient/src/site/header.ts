// The header's New game button and its menus.

import { onPress } from "../api/action.ts";
import { find, findAll } from "../lib/dom.ts";
import { choiceOf, lastChoice, rememberChoice, showChoice } from "../start/choice.ts";
import { openGame } from "../start/new-game.ts";
import { wireMenu } from "./menu.ts";

export function wireHeader(): void {
  const menu = find("#board-menu");
  const form = find<HTMLFormElement>("form", menu);
  const sizeButtons = findAll<HTMLButtonElement>(".sizes button", menu);

  function draw(): void {
    const choice = lastChoice();
    const { size } = choice;
    showChoice(form, choice);
    find("#board-menu-size").textContent = `${size}×${size}`;
    for (const button of sizeButtons) button.classList.toggle("primary", Number(button.value) === size);
  }

  function choose(size: unknown = lastChoice().size): void {
    const data = new FormData(form);
    rememberChoice(choiceOf(size, data.get("difficulty"), data.get("style")));
    draw();
  }

  const start = () => openGame({ mode: "solo", ...lastChoice() });
  draw();
  form.addEventListener("change", () => choose());
  onPress(find("#new-game"), start);
  for (const button of sizeButtons) {
    onPress(button, () => {
      choose(button.value);
      return start();
    });
  }
  wireMenu(find("#site-menu"));
  wireMenu(menu, () => {
    draw();
    // The menu does its job without the list.
    import("./unfinished.ts").then(({ listUnfinished }) => listUnfinished()).catch(() => {});
  });
}
