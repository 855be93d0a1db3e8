// The projector's sounds. They are synthesised, so there are no files to load.

import { playNotes } from "../lib/notes.ts";
import { Stored } from "../lib/stored.ts";

/** Each is a tune of semitones from the A above middle C, and the seconds that a note lasts. */
const tunes = {
  join: [[7], 0.08],
  tick: [[0], 0.1],
  go: [[12], 0.5],
  solve: [[7, 12], 0.12],
  first: [[3, 7, 10, 15], 0.12],
  end: [[7, 3, -2], 0.2],
  podium: [[3, 3, 3, 7, 10, 7, 10, 15, 15], 0.18],
} as const;

export type Play = (tune: keyof typeof tunes) => void;

/** Makes `button` the mute switch, and returns a function that plays a tune. */
export function sound(button: HTMLElement): Play {
  const muted = new Stored<boolean>("party.muted");
  const audio = new AudioContext();
  const drawSwitch = () => button.setAttribute("aria-pressed", String(!muted.get()));

  const play: Play = (tune) => {
    const [notes, length] = tunes[tune];
    if (!muted.get()) playNotes(audio, notes, length, 0.25);
  };

  // Browsers block audio until the first click or key press.
  for (const use of ["click", "keydown"]) addEventListener(use, () => audio.resume());
  button.addEventListener("click", () => {
    muted.set(!muted.get());
    drawSwitch();
    play("solve");
  });
  drawSwitch();
  return play;
}
