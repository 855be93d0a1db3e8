// The play page's dialogs: one confirms an action, and one shares a link or a result.

import { find } from "../lib/dom.ts";
import { show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { copy, share } from "../lib/share.ts";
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

export function openShareDialog(title: string, about: string, text: string): void {
  const dialog = find<HTMLDialogElement>("#sharing");
  const field = find<HTMLTextAreaElement>("#sharing-text");
  find("#sharing-title").textContent = title;
  find("#sharing-about").textContent = about;
  show(find("#sharing-game"), false);
  field.value = text;
  field.rows = text.split("\n").length + 1;
  const handOver = (how: (text: string) => Promise<void>) => () => {
    dialog.close();
    return how(text);
  };
  find("#sharing-copy").onclick = handOver(copy);
  find("#sharing-send").onclick = handOver(share);
  show(find("#sharing-send"), "share" in navigator && matchMedia("(pointer: coarse)").matches);
  dialog.showModal();
}
