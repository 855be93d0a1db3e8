// A burst over the board: gold stars for a personal best, and pennants for a race won.

import { el, find } from "../lib/dom.ts";
import "#styles/confetti";

const PIECES = 26;

export function confetti(kind: "best" | "race"): void {
  const burst = el("div", { class: "confetti", "data-kind": kind, "aria-hidden": "true" });
  for (let i = 0; i < PIECES; i++) {
    const { style } = burst.appendChild(el("i"));
    style.setProperty("--turn", `${i / PIECES}turn`);
    style.setProperty("--far", String(0.25 + Math.random() * 0.3));
  }
  find("#field").append(burst);
  setTimeout(() => burst.remove(), 1600);
}
