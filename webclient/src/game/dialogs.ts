// The dialog that confirms an action.

import { find } from "../lib/dom.ts";

import { t } from "../lib/i18n.ts";

import "#messages/tools";

export function confirmFirst(
  action: string,
  consequence: string,
  proceed: () => void,
  instead = t("tools.keep-playing"),
): void {
  const dialog = find<HTMLDialogElement>("#confirm");
  find("#confirm-title").textContent = find("#confirm-yes").textContent = action;
  find("#confirm-text").textContent = consequence;
  find("#confirm-no").textContent = instead;
  dialog.returnValue = "";
  dialog.onclose = () => dialog.returnValue === "yes" && proceed();
  dialog.showModal();
}
