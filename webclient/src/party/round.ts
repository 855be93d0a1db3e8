// What the game page adds in a party's round: the member's standing, and the way on to the results.

import { ApiError, api } from "../api/api.ts";
import { el, find } from "../lib/dom.ts";
import { setText } from "../lib/draw.ts";
import { t } from "../lib/i18n.ts";
import { toast } from "../lib/toast.ts";
import { hasUncountedMoves } from "../race/race-notes.ts";
import { advanceButton } from "./advance.ts";
import { hadLateMoves, noteLateMoves } from "./late.ts";
import { headline, watchParty } from "./party.ts";
import "#messages/party";
import "#styles/party-round";

/** Long enough to see one's own last move land, and how the round ended. */
const LINGER_MS = 2500;
const RETRY_MS = 2000;

/** Does nothing for a viewer who is not in the party. */
export async function followParty(game: string): Promise<void> {
  try {
    const { code, you = 0 } = await api("GET", "/games/{id}/party", { path: { id: game } });
    follow(game, code, you);
  } catch (error) {
    const final = error instanceof ApiError && ["not-found", "no-login", "login-changed"].includes(error.code);
    if (!final) setTimeout(() => followParty(game), RETRY_MS);
  }
}

function follow(game: string, code: string, you: number): void {
  if (hadLateMoves(code)) toast(t("party.late"));
  const status = el("p");
  const advance = el("button", { type: "button", class: "button small", hidden: true });
  const link = el("a", { class: "button small quiet", href: `/p/${code}?stay=${game}` }, t("party.title"));
  find(".side").append(el("section", { class: "party-strip", "aria-label": t("party.title") }, status, advance, link));
  const drawAdvance = advanceButton(advance);
  // Only a viewer of the live round is sent on to the party's page. One who opens a past round stays here.
  let live = new URLSearchParams(location.search).has("party");
  // This page goes on to the next round by itself.
  addEventListener("calledaway", (event) => event.preventDefault());
  let leaving = false;
  const leave = () => {
    if (hasUncountedMoves()) noteLateMoves(code);
    // A second location.replace would restart a slow page load.
    if (!leaving) location.replace(`/p/${code}`);
    leaving = true;
  };

  watchParty(code, (party) => {
    const running = party.phase === "racing" && party.game === game;
    const own = party.standings.find(({ member }) => member === you);
    const points = own && own.points > 0 ? t("party.own-total", { rank: own.rank, count: own.points }) : "";
    setText(status, [headline(party), points].filter(Boolean).join(" · "));
    drawAdvance(party, running && you === party.host);
    live ||= running;
    if (!running && party.phase === "racing") leave();
    else if (live && !(running && party.members.some(({ member }) => member === you))) setTimeout(leave, LINGER_MS);
  });
}
