// The projector's sounds. They are synthesised, so there are no files to load.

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
    if (muted.get() || audio.state !== "running") return;
    const [notes, length] = tunes[tune];
    notes.forEach((note, i) => {
      const start = audio.currentTime + i * length;
      const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
      const volume = new GainNode(audio, { gain: 0 });
      volume.gain.setValueAtTime(0.25, start).exponentialRampToValueAtTime(0.001, start + 2 * length);
      tone.connect(volume).connect(audio.destination);
      tone.start(start);
      tone.stop(start + 2 * length);
    });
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
