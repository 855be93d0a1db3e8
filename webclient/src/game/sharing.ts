// The buttons that open the share sheet, and what the game's watchers may do.

import { onPress } from "../api/action.ts";
import { find } from "../lib/dom.ts";
import { show, whenChanged } from "../lib/draw.ts";

import { Stored } from "../lib/stored.ts";

import type { Panel } from "./panel.ts";
import type { Session } from "./session.ts";

export const cheersMuted = new Stored<boolean>("cheers-muted");

export function sharing(session: Session): Panel {
  const allow = find<HTMLInputElement>("#allow-watchers");
  const cheers = find<HTMLInputElement>("#show-cheers");
  const drawAllowed = whenChanged((closed: boolean | undefined) => {
    allow.checked = !closed;
  });
  for (const id of ["share", "audience", "share-result"]) {
    onPress(find(`#${id}`), async () => {
      cheers.checked = !cheersMuted.get();
      await (await import("./share-sheet.ts")).openShareSheet(session, id === "audience");
    });
  }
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
