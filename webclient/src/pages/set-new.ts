// The form that makes a set.

import { wireForm } from "../account/controls.ts";
import { ApiError, api, errorText } from "../api/api.ts";
import type { Schemas } from "../api/rest.ts";
import { el, find, findAll } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { describe } from "../puzzles/text.ts";
import { verdictText } from "../puzzles/verdict.ts";
import { lastChoice, readChoice, showChoice } from "../start/choice.ts";
import { waitForBoard } from "../start/new-game.ts";
import "#messages/set";

const form = find<HTMLFormElement>("#create");
const WEEK_MS = 7 * 24 * 3600 * 1000;

/** Shows the fields of the chosen source and kind. The others are disabled, so that they are neither required nor sent. */
function showChosen(): void {
  const data = new FormData(form);
  for (const group of findAll<HTMLFieldSetElement>("[data-for]")) {
    group.hidden = group.disabled = ![data.get("source"), data.get("kind")].includes(group.dataset.for ?? "");
  }
}

async function listSaved(within: HTMLElement): Promise<void> {
  const { puzzles } = await api("GET", "/me/puzzles");
  const boxes = puzzles.reverse().map(({ link, title, puzzle, difficulty }) => {
    const name = [title, describe(puzzle, difficulty)].filter(Boolean).join(" · ");
    return el(
      "label",
      { class: "check" },
      el("input", { type: "checkbox", name: "saved", value: link }),
      el("bdi", {}, name),
    );
  });
  if (boxes.length > 0) within.replaceChildren(...boxes);
}

function readRequest(): Schemas["SetCreateRequest"] {
  const data = new FormData(form);
  const text = (name: string) => String(data.get(name) ?? "");
  const moment = (name: string) => new Date(text(name)).toISOString();
  return {
    title: text("title"),
    club: text("club"),
    from: text("from"),
    puzzles: [...data.getAll("pasted"), ...data.getAll("saved")].map(String),
    generate: data.has("count") ? [{ count: Number(text("count")), ...readChoice(form) }] : [],
    ...(text("opens") && { opens: moment("opens") }),
    ...(text("closes") && { closes: moment("closes"), hints: data.has("hints"), showStandings: data.has("standings") }),
    seconds: 60 * Number(text("minutes")),
  };
}

function reasonOf({ error, fault }: Schemas["SetRejection"]): string {
  if (fault) return verdictText({ verdict: "unreadable", fault });
  return errorText(new ApiError(400, error.code, error.message, error.reason));
}

wireForm(form, async () => {
  const { id, puzzles, leftOut } = await waitForBoard((signal) =>
    api("POST", "/sets", { body: readRequest(), signal }),
  );
  if (leftOut.length === 0) return location.assign(`/sets/${id}`);
  const section = find("#left-out");
  const lines = leftOut.map((bad) =>
    el("li", {}, t("set.left-out-puzzle", { number: bad.number, reason: reasonOf(bad) })),
  );
  find("ul", section).replaceChildren(...lines);
  find<HTMLAnchorElement>("a", section).href = `/sets/${id}`;
  find("a", section).textContent = t("set.open-kept", { count: puzzles });
  form.hidden = true;
  section.hidden = false;
  find("h2", section).focus();
});

const nextWeek = new Date(Date.now() + WEEK_MS);
const onTheHour = new Date(nextWeek.getTime() - nextWeek.getTimezoneOffset() * 60_000).toISOString().slice(0, 13);
find<HTMLInputElement>("[name=closes]").value ||= `${onTheHour}:00`;

form.addEventListener("change", showChosen);
addEventListener("pageshow", showChosen);
showChoice(form, lastChoice());
showChosen();
for (const saved of findAll("#saved")) listSaved(saved).catch((error) => saved.replaceChildren(errorText(error)));
