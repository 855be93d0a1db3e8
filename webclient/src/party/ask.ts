import { el } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import "#messages/site";

/** Asks before a step that cannot be undone. Unlike `confirm`, it neither stops the page nor leaves full screen. */
export function ask(question: string, yes: string): Promise<boolean> {
  const answers = el(
    "form",
    { method: "dialog", class: "row" },
    el("button", { class: "button", autofocus: true }, t("site.cancel")),
    el("button", { class: "button primary", value: "yes" }, yes),
  );
  const dialog = el("dialog", { "aria-label": yes }, el("div", { class: "stack" }, el("p", {}, question), answers));
  document.body.appendChild(dialog).showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    };
  });
}
