// The code that is loaded when the first hint is shown.

import { find } from "../lib/dom.ts";
import "#styles/hint";

export { Stepper } from "./explanation.ts";

/** On a small screen the hint covers the bottom of the page. This scrolls the board into the space above it. */
export function scrollBoardIntoView(note: HTMLElement): void {
  const field = find("#field").getBoundingClientRect();
  const covered = Math.max(0, field.bottom + 8 - note.getBoundingClientRect().top);
  if (getComputedStyle(note).position === "fixed") scrollBy(0, Math.min(covered, field.top));
}
