// Updating a page that is redrawn often, touching only what has changed.

import { el, find } from "./dom.ts";

export function setText(element: Element, text: string | number): void {
  if (element.textContent !== String(text)) element.textContent = String(text);
}

export function show(element: Element, visible: unknown): void {
  element.toggleAttribute("hidden", !visible);
}

/** Returns a function that calls `react` whenever its value differs from the one before. */
export function whenChanged<T>(react: (value: T) => void): (value: T) => void {
  let last: string | undefined | null = null;
  return (value) => {
    const key = JSON.stringify(value);
    if (key === last) return;
    last = key;
    react(value);
  };
}

/** Makes a screen reader speak the text. */
export function announce(text: string): void {
  if (!text) return;
  const line = find("#announcer").appendChild(el("p", {}, text));
  setTimeout(() => line.remove(), 15_000);
}
