// A club's page: today's daily, the week, the season and the members' records.

import { onPress } from "../api/action.ts";
import { api } from "../api/api.ts";
import { reloadOnReturn, wirePartyButtons } from "../club/controls.ts";
import { showMoments } from "../club/moments.ts";
import { find, findAll } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { openGame } from "../start/new-game.ts";
import "#messages/rivals";

const { id = "", zone = "", size } = find("#club").dataset;
const daily = { size: Number(size), zone };

for (const button of findAll("#play")) onPress(button, () => openGame({ mode: "daily", ...daily }));

for (const button of findAll("[data-race]")) {
  const path = { id, member: button.dataset.race ?? "" };
  onPress(button, async () => {
    location.assign(`/g/${(await api("POST", "/clubs/{id}/members/{member}/race", { path, body: daily })).id}`);
  });
}

for (const button of findAll<HTMLButtonElement>("[data-challenge]")) {
  const path = { id, member: button.dataset.challenge ?? "" };
  onPress(button, async () => {
    await api("POST", "/clubs/{id}/members/{member}/challenge", { path, body: daily });
    button.textContent = t("rivals.sent");
    button.disabled = true;
  });
}

for (const button of findAll("[data-join-party]")) {
  const code = button.dataset.joinParty ?? "";
  onPress(button, async () => {
    await api("POST", "/parties/{code}/join", { path: { code } });
    location.assign(`/p/${code}`);
  });
}

// On a narrow screen the grid opens on its last day.
for (const grid of findAll("#week .wide-table")) grid.scrollLeft = grid.scrollWidth;

wirePartyButtons();
showMoments();
reloadOnReturn();
