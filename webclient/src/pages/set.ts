// The page behind a set's link.

import { wireButton, wireForm } from "../account/controls.ts";
import { onPress } from "../api/action.ts";
import { api, errorText } from "../api/api.ts";
import { reloadOnReturn, wirePartyButtons } from "../club/controls.ts";
import { showMoments } from "../club/moments.ts";
import { el, find, findAll } from "../lib/dom.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import { linkTo } from "../lib/reach.ts";
import { share } from "../lib/share.ts";
import { paperBoard } from "../puzzles/paper.ts";
import { openGame } from "../start/new-game.ts";
import "#messages/set";

const root = find("#set");
const path = { id: root.dataset.id ?? "" };
const readSheet = () => api("GET", "/sets/{id}/sheet", { path });
const reload = () => location.reload();

for (const row of findAll("[data-number]")) {
  const n = Number(row.dataset.number);
  for (const button of findAll("[data-start]", row)) {
    wireButton(button, async () => {
      location.assign(`/g/${(await api("POST", "/sets/{id}/puzzles/{n}/start", { path: { ...path, n } })).game}`);
    });
  }
  for (const button of findAll("[data-practise]", row)) {
    onPress(button, async () => openGame({ puzzle: (await readSheet()).puzzles[n - 1]?.link ?? "" }));
  }
}

async function showSolutions(list: HTMLElement): Promise<void> {
  const boards = (await readSheet()).puzzles.map(({ puzzle, solution }, i) => {
    const label = t(solution ? "set.solution" : "set.solution-live", { number: i + 1 });
    return el("li", {}, paperBoard(puzzle, label, solution), el("p", { class: "small" }, label));
  });
  list.replaceChildren(...boards);
}

for (const details of findAll<HTMLDetailsElement>("#solutions")) {
  const list = find("ol", details);
  details.addEventListener("toggle", () => {
    if (details.open) showSolutions(list).catch((error) => list.replaceChildren(el("li", {}, errorText(error))));
  });
}

for (const form of findAll<HTMLFormElement>("#change")) {
  wireForm(form, async () => {
    const data = new FormData(form);
    // The title may be blank only because a moderator hid it, so it is sent only if it was edited.
    const { value, defaultValue } = find<HTMLInputElement>("[name=title]", form);
    const body = {
      ...(value !== defaultValue && { title: value }),
      ...(data.has("points") && { points: data.getAll("points").map(Number), showStandings: data.has("standings") }),
    };
    await api("PATCH", "/sets/{id}", { path, body }).then(reload);
  });
}
for (const button of findAll("#close"))
  wireButton(button, () => api("POST", "/sets/{id}/close", { path }).then(reload));
for (const button of findAll("#delete")) {
  wireButton(button, () => api("DELETE", "/sets/{id}", { path }).then(() => location.replace("/sets")));
}
onPress(find("#share"), () => share(linkTo(`/sets/${path.id}`)));

/** Counts down the solver's time, and loads the page again once the contest has opened or closed, or that time is up. */
function watchClock(): void {
  const loadedAt = Number(root.dataset.now);
  const ahead = loadedAt - Date.now(); // the server's clock decides
  const left = document.querySelector<HTMLElement>("#left");
  const moments = findAll<HTMLTimeElement>(".caption time").map(({ dateTime }) => Date.parse(dateTime));
  const next = Math.min(...[...moments, Number(left?.dataset.until)].filter((at) => at > loadedAt));
  const tick = async () => {
    const remaining = next - Date.now() - ahead;
    if (left) left.textContent = clock(remaining / 1000);
    // A reload with no connection would leave only the browser's error page.
    if (remaining <= 0 && (await fetch("/healthz", { cache: "no-store" }).catch(() => undefined))?.ok) reload();
    else setTimeout(tick, remaining > 0 ? remaining % 1000 || 1000 : 5000);
  };
  if (Number.isFinite(next)) void tick();
}

watchClock();
wirePartyButtons();
showMoments();
reloadOnReturn();
