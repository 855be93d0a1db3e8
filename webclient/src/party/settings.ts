// The form of a party's settings, which a new party and its host share.

import type { Schemas } from "../api/rest.ts";
import { findAll } from "../lib/dom.ts";
import { clock } from "../lib/format.ts";
import { readChoice, showChoice } from "../start/choice.ts";

export type Settings = Schemas["PartySettingsChange"];

export function readSettings(form: HTMLFormElement): Settings {
  const data = new FormData(form);
  return {
    ...readChoice(form),
    rounds: Number(data.get("rounds")),
    limit: Number(data.get("limit")),
    handicap: data.has("handicap"),
    showBoards: data.has("showBoards"),
    locked: data.has("locked"),
  };
}

export function fillSettings(form: HTMLFormElement, settings: Settings): void {
  showChoice(form, settings);
  for (const field of findAll<HTMLInputElement | HTMLSelectElement>("[name]:not([type=radio])", form)) {
    const value = settings[field.name as keyof Settings];
    if (value === undefined) continue;
    if (field instanceof HTMLSelectElement) {
      // A party that was made through the API may have any limit.
      const offered = [...field.options].some((option) => option.value === String(value));
      if (!offered) field.add(new Option(clock(Number(value)), String(value)));
      field.value = String(value);
    } else if (field.type === "number") field.value = String(value);
    else field.checked = value === true;
  }
}
