// Quiet sound and vibration for the player's own board. It is loaded only once one of them is switched on.

import type { Mark } from "../board/puzzle.ts";
import { finishedIslands } from "../board/rules.ts";
import { playNotes } from "../lib/notes.ts";
import type { Panel } from "./panel.ts";
import type { Session } from "./session.ts";
import type { Settings } from "./settings.ts";

/** Each has its semitones from the A above middle C, the seconds that a note lasts, and a pattern of vibration. */
const cues = {
  sea: [[-9], 0.03, [8]],
  island: [[3], 0.03, [15]],
  empty: [[-14], 0.02, [5]],
  finished: [[7, 10], 0.06, [10, 40, 10]],
  mistake: [[-13, -16], 0.08, [60]],
  solved: [[3, 7, 10, 15], 0.11, [20, 60, 20, 60, 60]],
} as const;

const VOLUME = 0.08;

interface Moment {
  marks: Mark[];
  finished: number;
  mistakes: number;
  solved: boolean;
}

function cueFor(before: Moment, now: Moment): keyof typeof cues | undefined {
  if (now.solved) return before.solved ? undefined : "solved";
  if (now.mistakes > before.mistakes) return "mistake";
  if (now.finished > before.finished) return "finished";
  return now.marks.find((mark, cell) => mark !== before.marks[cell]);
}

export function senses(session: Session, settings: Settings): Panel {
  let audio: AudioContext | undefined;
  let last: Moment | undefined;
  // Browsers start audio only from a press.
  const wake = () => {
    if (!settings.sound) return;
    audio ??= new AudioContext();
    void audio.resume();
  };
  for (const use of ["pointerdown", "pointerup", "keydown"]) addEventListener(use, wake, { capture: true });

  return () => {
    const { board, me } = session;
    if (!board || !me) return;
    const { marks, puzzle } = board;
    const finished = finishedIslands(puzzle, marks).length;
    const now = { marks, finished, mistakes: me.mistakes, solved: me.state === "solved" };
    const cue = last && cueFor(last, now);
    last = now;
    if (!cue) return;
    const [notes, length, pattern] = cues[cue];
    if (settings.sound && audio) playNotes(audio, notes, length, VOLUME);
    // Browsers log an error if a page vibrates before its first completed tap.
    if (settings.haptics && navigator.userActivation?.hasBeenActive !== false) navigator.vibrate?.([...pattern]);
  };
}
