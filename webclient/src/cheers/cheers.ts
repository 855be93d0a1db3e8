// The reactions that watchers can send, and their display.

import type { Cheer } from "../api/protocol.ts";
import type { Panel } from "../game/panel.ts";
import type { Session } from "../game/session.ts";
import { cheersMuted } from "../game/sharing.ts";
import { el, find } from "../lib/dom.ts";
import { announce, show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { steadyNow } from "../lib/time.ts";
import { pictureOf, pictures } from "./pictures.ts";
import "#messages/cheers";
import "#styles/cheers";

const SHOWN_MS = 2500;
const MOST_SHOWN = 5;
/** Cheers are announced rarely, so that they do not talk over the board. */
const SPOKEN_EVERY_MS = 15_000;

export function cheers(session: Session): Panel {
  const buttons = el("div", { class: "cheer-buttons", role: "group", "aria-label": t("cheers.title") });
  for (const cheer of Object.keys(pictures) as Cheer[]) {
    const label = t(`cheers.${cheer}`);
    const attributes = { type: "button", class: "button square", "aria-label": label, title: label };
    buttons.appendChild(el("button", attributes, pictureOf(cheer))).onclick = () =>
      session.command({ type: "cheer", cheer });
  }
  find("#about").before(buttons);
  // They appear over the title, where they hide no cell.
  const hud = find(".hud");
  const shown = hud.appendChild(el("div", { class: "cheers", "aria-hidden": "true" }));
  let spokenAt = 0;

  return (snapshot, message) => {
    show(buttons, session.may("cheer") && snapshot.phase !== "finished");
    if (message?.type !== "cheered" || !(message.cheer in pictures) || cheersMuted.get()) return;
    if (shown.childElementCount === MOST_SHOWN) shown.firstElementChild?.remove();
    const picture = shown.appendChild(pictureOf(message.cheer));
    hud.classList.add("cheered");
    setTimeout(() => {
      picture.remove();
      hud.classList.toggle("cheered", shown.hasChildNodes());
    }, SHOWN_MS);
    if (steadyNow() - spokenAt < SPOKEN_EVERY_MS) return;
    spokenAt = steadyNow();
    announce(t("cheers.heard", { cheer: t(`cheers.${message.cheer}`) }));
  };
}
