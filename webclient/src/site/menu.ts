// A menu that drops from the header. The oldest browsers have no popover attribute.

import { find } from "../lib/dom.ts";

/** Has the button that controls the menu open it. Escape closes it, and so does a press or the focus outside it. */
export function wireMenu(menu: HTMLElement, onOpen = () => {}): void {
  const button = find(`[aria-controls=${menu.id}]`);

  function setOpen(open: boolean): void {
    menu.hidden = !open;
    button.ariaExpanded = String(open);
    if (!open) return;
    onOpen();
    menu.focus();
  }

  function closeFromOutside({ target }: Event): void {
    if (!menu.hidden && !menu.contains(target as Node) && !button.contains(target as Node)) setOpen(false);
  }

  button.addEventListener("click", () => setOpen(menu.hasAttribute("hidden")));
  // On the root element, since Safari on iOS sends the document no press on plain text.
  document.documentElement.addEventListener("pointerdown", closeFromOutside, { capture: true });
  document.addEventListener("focusin", closeFromOutside);
  document.addEventListener("keydown", (event) => {
    if (event.key !== "Escape" || menu.hidden) return;
    event.preventDefault();
    setOpen(false);
    button.focus();
  });
}
