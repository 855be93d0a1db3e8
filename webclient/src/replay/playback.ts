// The replay's controls: play and pause, the scrubber, single steps and the speed.

import { keyOf } from "../board/keyboard.ts";
import { clamp } from "../board/zoom.ts";
import { find, icon } from "../lib/dom.ts";
import { setText } from "../lib/draw.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import type { Timeline } from "./timeline.ts";
import "#messages/replay";

export class Playback {
  private time = 0;
  /** The pending animation frame, while playing. */
  private frame: number | undefined;
  private readonly button = find("#play");
  private readonly scrubber = find<HTMLInputElement>("#scrubber");

  constructor(
    private readonly timeline: Timeline,
    private readonly onTime: (time: number) => void,
  ) {
    this.scrubber.max = String(timeline.duration);
    this.scrubber.addEventListener("input", () => this.seek(this.scrubber.valueAsNumber));
    this.button.addEventListener("click", () => this.toggle());
    find("#back").addEventListener("click", () => this.step(-1));
    find("#forward").addEventListener("click", () => this.step(1));
    document.addEventListener("keydown", (event) => this.key(event));
  }

  /** Stops at a time. */
  seek(time: number): void {
    this.pause();
    this.show(time);
  }

  private key(event: KeyboardEvent): void {
    const target = event.target as Element;
    if (event.altKey || event.ctrlKey || event.metaKey || target.closest("select, [type=radio]")) return;
    const key = keyOf(event);
    if (key === "arrowleft") this.step(-1);
    else if (key === "arrowright") this.step(1);
    else if (key === " " && !target.closest("button")) this.toggle();
    else return;
    event.preventDefault();
  }

  private step(direction: 1 | -1): void {
    const { moments } = this.timeline;
    const next = direction > 0 ? moments.find((at) => at > this.time) : moments.findLast((at) => at < this.time);
    this.seek(next ?? this.time);
  }

  private toggle(): void {
    if (this.frame === undefined) this.play();
    else this.pause();
  }

  private play(): void {
    if (this.time >= this.timeline.duration) this.show(0);
    let last = performance.now();
    const advance = () => {
      const now = performance.now();
      this.show(this.time + (now - last) * Number(find<HTMLInputElement>("[name=speed]:checked").value));
      last = now;
      if (this.time < this.timeline.duration) this.frame = requestAnimationFrame(advance);
      else this.pause();
    };
    this.frame = requestAnimationFrame(advance);
    this.label("pause");
  }

  private pause(): void {
    if (this.frame === undefined) return;
    cancelAnimationFrame(this.frame);
    this.frame = undefined;
    this.label("play");
  }

  private label(action: "play" | "pause"): void {
    this.button.ariaLabel = t(`replay.${action}`);
    this.button.replaceChildren(icon(action));
  }

  private show(time: number): void {
    this.time = clamp(time, 0, this.timeline.duration);
    const reading = `${clock(this.time / 1000)} / ${clock(this.timeline.duration / 1000)}`;
    this.scrubber.valueAsNumber = this.time;
    this.scrubber.ariaValueText = reading;
    setText(find("#reading"), reading);
    this.onTime(this.time);
  }
}
