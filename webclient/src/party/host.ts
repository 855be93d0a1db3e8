// The host's controls on the party's page.

import { act, onPress } from "../api/action.ts";
import { api, errorText } from "../api/api.ts";
import { find, findAll } from "../lib/dom.ts";
import { setText, show, whenChanged } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { advanceButton } from "./advance.ts";
import type { Party } from "./party.ts";
import { removedList } from "./removed.ts";
import { fillSettings, readSettings, type Settings } from "./settings.ts";
import "#messages/party";

export function hostControls(code: string): (party: Party, isHost: boolean) => void {
  const path = { code };
  const form = find<HTMLFormElement>("#settings");
  const puzzle = find<HTMLTextAreaElement>("#own-puzzle");
  const problem = find("#settings-error");
  const drawRemoved = removedList(code);
  const series = find<HTMLDialogElement>("#series");
  // Changes are sent one at a time, so that the last one wins. Starting a round waits for them.
  let saving = Promise.resolve();
  let unsaved = 0;
  let latest: Party | undefined;
  const rounds = find<HTMLInputElement>("[name=rounds]", form);
  let typing = false;

  /** Shows what is saved, but leaves a number that is being typed. */
  function showSaved({ rounds: count, ...others }: Party): void {
    fillSettings(form, typing ? others : { ...others, rounds: count });
  }

  for (const event of ["input", "change", "blur"]) {
    rounds.addEventListener(event, () => {
      typing = event === "input";
    });
  }
  form.addEventListener("submit", (event) => event.preventDefault());
  // A change sends its own setting alone, so that it neither waits for another field nor undoes another tab's.
  form.addEventListener("change", ({ target }) => {
    const name = (target as HTMLInputElement).name as keyof Settings;
    setText(problem, "");
    if (target === rounds && !rounds.validity.valid) {
      setText(problem, t("party.rounds-range", { min: rounds.min, max: rounds.max }));
      if (latest) rounds.value = String(latest.rounds);
      return;
    }
    const body = { [name]: readSettings(form)[name] };
    unsaved++;
    saving = saving.then(async () => {
      const saved = await api("PATCH", "/parties/{code}", { path, body }).catch((error) => {
        setText(problem, errorText(error));
        return latest;
      });
      if (--unsaved === 0 && saved) showSaved(saved);
    });
  });

  const drawAdvance = advanceButton(find("#advance"), {
    board: () => saving.then(() => (puzzle.value.trim() ? { puzzle: puzzle.value } : {})),
    started: () => {
      puzzle.value = "";
    },
  });

  for (const button of findAll<HTMLButtonElement>("#computers button")) {
    onPress(button, async () => {
      await api("POST", "/parties/{code}/computers", { path, body: { level: Number(button.value) } });
    });
  }

  find("#new-series").addEventListener("click", () => series.showModal());
  find("#series-form").addEventListener("submit", (event) => {
    event.preventDefault();
    const begin = async () => {
      const keepPlayers = find<HTMLInputElement>("#keep-players").checked;
      await api("POST", "/parties/{code}/series", { path, body: { keepPlayers } });
      series.close();
    };
    act(find("#series-form .primary"), begin, (text) => setText(find("#series-error"), text));
  });

  // Only a change of the settings refills the form, so that somebody joining does not wipe what is being typed.
  const fill = whenChanged((_settings: unknown[]) => latest && unsaved === 0 && showSaved(latest));

  return (party, isHost) => {
    latest = party;
    drawAdvance(party, isHost);
    drawRemoved(party, isHost);
    for (const part of findAll("[data-host]")) show(part, isHost);
    show(find("#new-series"), isHost && (party.phase === "results" || party.over));
    find("#new-series").classList.toggle("primary", party.over);
    rounds.min = String(Math.max(1, party.round));
    for (const button of findAll<HTMLButtonElement>("#computers button")) {
      button.disabled = party.members.some(({ computer }) => computer === Number(button.value));
    }
    const { size, difficulty, style, limit, handicap, showBoards, locked } = party;
    fill([party.rounds, size, difficulty, style, limit, handicap, showBoards, locked]);
  };
}
