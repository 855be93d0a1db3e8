/** Plays a synthesised tune. Its notes are semitones from the A above middle C, and each lasts `length` seconds. */
export function playNotes(audio: AudioContext, notes: readonly number[], length: number, loudness: number): void {
  if (audio.state !== "running") return;
  notes.forEach((note, i) => {
    const start = audio.currentTime + i * length;
    const tone = new OscillatorNode(audio, { type: "triangle", frequency: 440 * 2 ** (note / 12) });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(loudness, start).exponentialRampToValueAtTime(0.001, start + 2 * length);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + 2 * length);
  });
}
