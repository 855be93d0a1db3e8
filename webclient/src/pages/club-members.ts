// A club's members, with what its organisers can do about them.

import { wireButton, wireForm } from "../account/controls.ts";
import { onPress } from "../api/action.ts";
import { ApiError, api, errorText } from "../api/api.ts";
import type { Schemas } from "../api/rest.ts";
import { showCards } from "../club/cards.ts";
import { fieldOf } from "../club/controls.ts";
import { find, findAll } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { linksStayHere } from "../lib/reach.ts";
import { share } from "../lib/share.ts";
import { toast } from "../lib/toast.ts";
import "#messages/report";

const id = find("#club").dataset.id ?? "";
const query = { qr: "1" };

function onButton(selector: string, work: (button: HTMLElement) => Promise<unknown>, within?: HTMLElement): void {
  for (const button of findAll(selector, within)) wireButton(button, async () => void (await work(button)));
}

const reload = () => location.reload();
const leave = () => location.replace("/clubs");

for (const row of findAll("[data-member]")) {
  const path = { id, member: row.dataset.member ?? "" };
  const change = (body: Schemas["ClubMemberChange"]) =>
    api("PATCH", "/clubs/{id}/members/{member}", { path, body }).then(reload);
  const report = () =>
    api("POST", "/clubs/{id}/members/{member}/report", { path }).then(() => toast(t("report.thanks")));
  onButton("[data-organiser]", ({ dataset }) => change({ organiser: dataset.organiser === "true" }), row);
  onButton("[data-removed]", ({ dataset }) => change({ removed: dataset.removed === "true" }), row);
  onButton("[data-report]", report, row);
  for (const form of findAll("form", row)) wireForm(form, () => change({ name: fieldOf(form, "name") }));
  for (const button of findAll("[data-card]", row)) {
    onPress(button, async () => showCards([await api("POST", "/clubs/{id}/members/{member}/card", { path, query })]));
  }
}

/** A list from a spreadsheet has a tab between a pupil's names. */
function namesIn(text: string): string[] {
  return text
    .split("\n")
    .map((line) => line.replace(/\s+/g, " ").trim())
    .filter(Boolean);
}

for (const form of findAll("#make-cards")) {
  wireForm(form, async () => {
    const names = namesIn(fieldOf(form, "names"));
    const { cards } = await api("POST", "/clubs/{id}/cards", { path: { id }, query, body: { names } }).catch(
      (error) => {
        const number = error instanceof ApiError && error.code === "bad-name" && /^name (\d+)/.exec(error.message)?.[1];
        throw number ? new ApiError(400, "reworded", `${names[Number(number) - 1]}: ${errorText(error)}`) : error;
      },
    );
    showCards(cards, names.slice(cards.length));
  });
}

for (const form of findAll("#rename")) {
  wireForm(form, () =>
    api("PATCH", "/clubs/{id}", { path: { id }, body: { name: fieldOf(form, "name") } }).then(reload),
  );
}
for (const warning of findAll("#invite-local")) warning.hidden = !linksStayHere();
onButton("#share", () => share(find<HTMLInputElement>("#invite").value));
onButton("#replace-invite", () => api("POST", "/clubs/{id}/invite", { path: { id } }).then(reload));
onButton("#leave", () => api("POST", "/clubs/{id}/leave", { path: { id } }).then(leave));
onButton("#delete", () => api("DELETE", "/clubs/{id}", { path: { id } }).then(leave));
