// How the board and clock are shown, remembered on this device.

import type { GameInfo } from "../api/protocol.ts";
import { find, findAll } from "../lib/dom.ts";
import { Stored } from "../lib/stored.ts";

const defaults = { counters: true, dimFinished: true, hideClock: false, relaxed: false };
export type Settings = typeof defaults;

/** Whether to hide the clock, the mistakes and the score. They always show against a rival or a time limit. */
export function isRelaxed({ relaxed }: Settings, { kind, rules, ghost, limit }: GameInfo): boolean {
  return kind === "offline" || (relaxed && !rules.race && !ghost && !limit);
}

/** Sets up the settings dialog. The returned object is updated in place when a setting changes. */
export function loadSettings(onChange: () => void): Settings {
  const stored = new Stored<Partial<Settings>>("settings");
  const settings = { ...defaults, ...stored.get() };
  const dialog = find<HTMLDialogElement>("#settings");
  for (const box of findAll<HTMLInputElement>("input", dialog)) {
    const name = box.name as keyof Settings;
    box.checked = settings[name];
    box.addEventListener("change", () => {
      settings[name] = box.checked;
      stored.set({ ...stored.get(), [name]: box.checked });
      onChange();
    });
  }
  find("#open-settings").addEventListener("click", () => dialog.showModal());
  return settings;
}
