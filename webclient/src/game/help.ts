// The list of controls. It is loaded when it is first asked for.

import { el, find } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import "#messages/help";
import "#messages/tools";

type Row = [how: string | (Node | string)[], does: string];

/** Keys with a space between them. " + " joins two that are pressed together. */
const keys = (names: string) =>
  names
    .split(" ")
    .flatMap((name, i, all) => [name === "+" && all[i - 1] === "Shift" ? name : el("kbd", {}, name), " "]);

function section(title: string, rows: Row[]): HTMLElement[] {
  const terms = rows.flatMap(([how, does]) => [el("dt", {}, ...[how].flat()), el("dd", {}, does)]);
  return [el("h3", {}, title), el("dl", { class: "keys" }, ...terms)];
}

export function openHelp(): void {
  find("#help .stack").replaceChildren(
    find("#help-title"),
    ...section(t("help.pointer"), [
      [t("help.click"), t("help.cycle")],
      [t("help.right"), t("help.island")],
      [t("help.drag"), t("help.paint")],
      [t("help.pinch"), `${t("tools.zoom")}. ${t("help.pan-touch")} ${t("help.pan-mouse")}`],
    ]),
    ...section(t("help.keyboard"), [
      [keys("← ↑ ↓ →"), t("help.move")],
      [keys("Space Enter"), t("help.cycle")],
      [keys("X C Delete"), t("help.marks")],
      [keys("Shift + →"), t("help.carry")],
      [keys("Z Y"), `${t("tools.undo")}, ${t("tools.redo")}`],
      [keys("T K Esc"), t("help.trial")],
      [keys("S W R"), t("help.aids")],
      [keys("H"), t("help.hint")],
      [keys("P"), t("help.point")],
      [keys("+ - 0"), t("help.zoom")],
      [keys("N"), t("help.new")],
      [keys("?"), t("help.help")],
    ]),
  );
  find<HTMLDialogElement>("#help").showModal();
}
