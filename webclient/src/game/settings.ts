// How the board and clock are shown, remembered on this device.

import type { GameInfo } from "../api/protocol.ts";
import { find, findAll } from "../lib/dom.ts";
import { Stored } from "../lib/stored.ts";

const defaults = { counters: true, dimFinished: true, hideClock: false, relaxed: false, sound: false, haptics: false };
export type Settings = typeof defaults;

/** Whether to hide the clock, the mistakes and the score. They always show against a rival or a time limit. */
export function isRelaxed({ relaxed }: Settings, { kind, rules, ghost, limit }: GameInfo): boolean {
  return kind === "offline" || (relaxed && !rules.race && !ghost && !limit);
}

/** Sets up the game's menu, which holds the settings. The returned object is updated in place when a setting changes. */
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
  // The menu closes first, so that the dialog which an entry opens gives the focus back to the menu's button.
  find("#menu-entries").addEventListener("click", () => dialog.close(), { capture: true });
  find("#haptics-row").hidden = !("vibrate" in navigator && matchMedia("(any-pointer: coarse)").matches);
  return settings;
}
