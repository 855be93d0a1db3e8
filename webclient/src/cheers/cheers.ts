// The reactions that watchers can send, and their display.

import type { Cheer } from "../api/protocol.ts";
import type { Panel } from "../game/panel.ts";
import type { Session } from "../game/session.ts";
import { cheersMuted } from "../game/sharing.ts";
import { el, find } from "../lib/dom.ts";
import { announce, show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import "#messages/cheers";
import "#styles/cheers";

const symbols: Record<Cheer, string> = { clap: "👏", wow: "😮", heart: "❤️", go: "🔥" };
const SHOWN_MS = 2500;
const MOST_SHOWN = 5;
/** Cheers are announced rarely, so that they do not talk over the board. */
const SPOKEN_EVERY_MS = 15_000;

export function cheers(session: Session): Panel {
  const buttons = el("div", { class: "cheer-buttons", role: "group", "aria-label": t("cheers.title") });
  for (const cheer of Object.keys(symbols) as Cheer[]) {
    const label = t(`cheers.${cheer}`);
    const attributes = { type: "button", class: "button square", "aria-label": label, title: label };
    buttons.appendChild(el("button", attributes, symbols[cheer])).onclick = () =>
      session.command({ type: "cheer", cheer });
  }
  find("#about").before(buttons);
  // They appear over the title, where they hide no cell.
  const shown = find(".hud").appendChild(el("div", { class: "cheers", "aria-hidden": "true" }));
  let spokenAt = 0;

  return (snapshot, message) => {
    show(buttons, session.may("cheer") && snapshot.phase !== "finished");
    if (message?.type !== "cheered" || !(message.cheer in symbols) || cheersMuted.get()) return;
    if (shown.childElementCount === MOST_SHOWN) shown.firstElementChild?.remove();
    const symbol = shown.appendChild(el("span", {}, symbols[message.cheer]));
    setTimeout(() => symbol.remove(), SHOWN_MS);
    if (Date.now() - spokenAt < SPOKEN_EVERY_MS) return;
    spokenAt = Date.now();
    announce(t("cheers.heard", { cheer: t(`cheers.${message.cheer}`) }));
  };
}
