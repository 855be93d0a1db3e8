// The header and its menus. The bundler puts this ahead of every page's own code.
import { onPress } from "./action.ts";
import { find, findAll } from "./dom.ts";
import { choiceOf, lastChoice, openGame, rememberChoice } from "./new-game.ts";

const yearSeconds = 365 * 24 * 60 * 60;

/** Preferences are cookies so that the server renders the next page right from its first byte. */
function keepPreference(name: string, value: string): void {
  const secure = location.protocol === "https:" ? "; Secure" : "";
  // biome-ignore lint/suspicious/noDocumentCookie: the Cookie Store API is missing over plain HTTP.
  document.cookie = `nurikabe_${name}=${value}; Path=/; Max-Age=${yearSeconds}; SameSite=Lax${secure}`;
}

const boardMenu = find("#board-menu");

function showChoice(): void {
  const { size, difficulty } = lastChoice();
  find("#board-menu-size").textContent = `${size}×${size}`;
  find<HTMLInputElement>(`[value=${difficulty}]`, boardMenu).checked = true;
  for (const link of findAll<HTMLAnchorElement>("header [href^='/leaderboards']")) {
    link.search = `?size=${size}&difficulty=${difficulty}`;
  }
  for (const button of findAll<HTMLButtonElement>("button", boardMenu)) {
    button.classList.toggle("primary", Number(button.value) === size);
  }
}

showChoice();
boardMenu.addEventListener("beforetoggle", showChoice);
onPress(find("#new-game"), () => openGame({ mode: "solo", ...lastChoice() }));
for (const button of findAll<HTMLButtonElement>("button", boardMenu)) {
  onPress(button, () => {
    const choice = choiceOf(button.value, find<HTMLInputElement>(":checked", boardMenu).value);
    rememberChoice(choice);
    return openGame({ mode: "solo", ...choice });
  });
}

for (const input of findAll<HTMLInputElement>("[name=site-theme]")) {
  input.addEventListener("change", () => {
    keepPreference("theme", input.value);
    document.documentElement.dataset.theme = input.value;
  });
}

for (const button of findAll<HTMLButtonElement>("[data-language]")) {
  button.addEventListener("click", () => {
    keepPreference("lang", button.lang);
    location.reload();
  });
}
