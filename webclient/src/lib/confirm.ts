import { el } from "./dom.ts";
import { t } from "./i18n.ts";
import "#messages/site";

/** Shows a dialog until it closes, and returns the value of the button that closed it. */
export function showDialog(title: string, ...content: Node[]): Promise<string> {
  const form = el("form", { class: "stack", method: "dialog" }, el("h2", { dir: "auto" }, title), ...content);
  const dialog = el("dialog", { "aria-label": title }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue);
    });
  });
}

/** Asks before a button acts, if its `data-ask` gives a reason to. Enter and Escape both cancel. */
export async function confirmed(button: HTMLElement): Promise<boolean> {
  const { ask } = button.dataset;
  if (!ask) return true;
  const action = button.textContent?.trim() ?? "";
  const cancel = el("button", { class: "button", autofocus: true }, t("site.cancel"));
  const proceed = el("button", { class: "button danger", value: "yes" }, action);
  return (await showDialog(action, el("p", {}, ask), el("div", { class: "row" }, cancel, proceed))) === "yes";
}
