// What a rated match did to the rating of a player who plays on after it is decided.

import { api } from "../api/api.ts";
import type { Panel } from "../game/panel.ts";
import { honoursOf, reasonText } from "../game/report.ts";
import type { Session } from "../game/session.ts";
import { el, find } from "../lib/dom.ts";
import { announce, setText, whenChanged } from "../lib/draw.ts";

export function decidedRating(session: Session): Panel {
  const line = el("p", { id: "decided-rating" });
  find("#stop").before(line);
  // It is fetched again after a reconnect, in case that failed.
  const fetch = whenChanged(async (_status: string) => {
    if (line.textContent) return;
    const rated = await api("GET", "/games/{id}/rating", { path: { id: session.id } }).catch(() => undefined);
    if (!rated) return;
    const text = honoursOf(rated)[0]?.[1] ?? reasonText("unrated", rated.unrated);
    setText(line, text);
    announce(text);
  });
  return () => fetch(session.transport.status);
}
