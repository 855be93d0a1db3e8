// The game's link, and what its watchers may do.

import type { Snapshot } from "../api/protocol.ts";
import { find } from "../lib/dom.ts";
import { onNew, show } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { Stored } from "../lib/stored.ts";
import { offer } from "./dialogs.ts";
import type { Panel } from "./panel.ts";
import type { Session } from "./session.ts";
import "#messages/game";

export const cheersMuted = new Stored<boolean>("cheers-muted");

export function sharing(session: Session): Panel {
  const allow = find<HTMLInputElement>("#allow-watchers");
  const cheers = find<HTMLInputElement>("#show-cheers");
  const drawAllowed = onNew((closed: boolean | undefined) => {
    allow.checked = !closed;
  });
  const open = () => {
    if (!session.now) return;
    cheers.checked = !cheersMuted.get();
    offer(t("game.share"), aboutLink(session, session.now), `${location.origin}/g/${session.id}`);
    show(find("#sharing-game"), true);
  };
  find("#share").addEventListener("click", open);
  find("#audience").addEventListener("click", open);
  cheers.addEventListener("change", () => cheersMuted.set(!cheers.checked));
  allow.addEventListener("change", () => {
    if (!session.command({ type: "watchers", allow: allow.checked })) allow.checked = !allow.checked;
  });

  return ({ game, you }, message) => {
    show(find("#share"), game.kind !== "offline");
    show(find("#allow-watchers-row"), session.may("watchers"));
    show(find("#follow-link"), you);
    drawAllowed(game.closed);
    // A press that was refused, or lost with its socket, must not stay on show.
    if (message?.type === "error" || message?.type === "snapshot") allow.checked = !game.closed;
  };
}

function aboutLink(session: Session, { game }: Snapshot): string {
  if (session.may("invite")) return t(game.rules.shared ? "game.share-together" : "game.share-race");
  return t(game.day ? "game.share-daily" : "game.share-how");
}
