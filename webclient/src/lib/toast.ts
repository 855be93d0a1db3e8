import { el, find } from "./dom.ts";

/** Shows a short message for a few seconds, and has screen readers say it. */
export function toast(text: string): void {
  const note = el("p", {}, text);
  find("#toasts").replaceChildren(note);
  setTimeout(() => note.remove(), 5000);
}
