// The game's link, and what its watchers may do.

import type { Snapshot } from "../api/protocol.ts";
import { find } from "../lib/dom.ts";
import { show, whenChanged } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { linkTo } from "../lib/reach.ts";
import { Stored } from "../lib/stored.ts";
import { openShareDialog } from "./dialogs.ts";
import type { Panel } from "./panel.ts";
import type { Session } from "./session.ts";
import "#messages/game";

export const cheersMuted = new Stored<boolean>("cheers-muted");

export function sharing(session: Session): Panel {
  const allow = find<HTMLInputElement>("#allow-watchers");
  const cheers = find<HTMLInputElement>("#show-cheers");
  const drawAllowed = whenChanged((closed: boolean | undefined) => {
    allow.checked = !closed;
  });
  const open = () => {
    if (!session.snapshot) return;
    cheers.checked = !cheersMuted.get();
    openShareDialog(t("game.share"), aboutLink(session, session.snapshot), linkTo(`/g/${session.id}`));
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
    // If the change was refused, or lost with the socket, reset the checkbox.
    if (message?.type === "error" || message?.type === "snapshot") allow.checked = !game.closed;
  };
}

function aboutLink(session: Session, { game }: Snapshot): string {
  if (session.may("invite")) return t(game.rules.shared ? "game.share-together" : "game.share-race");
  return t(game.day ? "game.share-daily" : "game.share-how");
}
