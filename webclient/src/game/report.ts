// Shows the effect of a finished game on the player's records and rating, or why it did not count.

import { api } from "../api/api.ts";
import type { Report, Snapshot } from "../api/protocol.ts";
import { el, find, icon } from "../lib/dom.ts";
import { announce, whenChanged } from "../lib/draw.ts";
import { hasMessage, t } from "../lib/i18n.ts";
import type { Session } from "./session.ts";
import "#messages/banner";

export class Reporter {
  report: Report | undefined;

  constructor(private readonly session: Session) {}

  draw({ game, phase }: Snapshot, relaxed: boolean): void {
    const { me, transport } = this.session;
    if (!me || me.state === "playing" || game.kind === "offline") return;
    // Fetch it again when a rival finishes, which may change the rating, and after a reconnect, in case it failed.
    this.fetch([phase, game.outcome, transport.status]);
    this.show(relaxed ? undefined : this.report);
    // A party gives points of its own, and par is one solver's.
    this.showPar(relaxed || game.round || game.rules.shared || me.state !== "solved" ? undefined : this.report?.par);
  }

  private readonly parLine = el("p", { id: "banner-par", role: "status" });

  private readonly showPar = whenChanged(async (par: number | undefined) => {
    const { report, parLine } = this;
    const game = this.session.snapshot?.game;
    parLine.remove();
    if (!par || !report || !game) return;
    find("#banner .row").after(parLine); // below the buttons, which must not move when it arrives
    const parts = await import("./par.ts").then((line) => line.parLine(game, report, par)).catch(() => []);
    parLine.replaceChildren(...parts);
  });

  private readonly fetch = whenChanged(async (_cause: unknown) => {
    const { session } = this;
    this.report = await api("GET", "/games/{id}/result", { path: { id: session.id } }).catch(() => this.report);
    session.onChange();
  });

  private readonly show = whenChanged((report: Report | undefined) => {
    const honours = report ? honoursOf(report) : [];
    const unrated = reasonText("unrated", report?.unrated);
    find("#banner-honours").replaceChildren(...honours.map(([symbol, text]) => el("li", {}, icon(symbol), text)));
    find("#unrated").replaceChildren(unrated);
    void explainRanking(report);
    announce([...honours.map(([, text]) => text), unrated].filter(Boolean).join(". "));
  });
}

export function honoursOf({
  personalBest,
  rank,
  leaderboard,
  streak,
  rating,
}: Partial<Report>): [symbol: string, text: string][] {
  const honours: [string, string][] = [];
  if (personalBest) honours.push(["trophy", t("banner.personal-best")]);
  if (rank) honours.push(["flag", t(`banner.rank-${leaderboard ?? "all"}`, { rank })]);
  if (streak) honours.push(["flame", t("banner.streak", { count: streak })]);
  if (rating) {
    const change = Math.round(rating.after) - Math.round(rating.before);
    const signed = change < 0 ? `−${-change}` : `+${change}`;
    honours.push(["bolt", t("banner.rating", { rating: Math.round(rating.after), change: signed })]);
  }
  return honours;
}

/** The server may know a reason that is newer than the page. */
export function reasonText(what: "unranked" | "unrated", reason: string | undefined): string {
  if (!reason) return "";
  const key = `banner.${what}-${reason}`;
  return t(hasMessage(key) ? key : `banner.${what}-other`);
}

/** Kinds of game that are never ranked, so that nobody expects it. */
const neverRanked = ["imported", "ghost", "archive", "together", "handicap", "set", "club", "managed"];

/** Says why a solve is unranked, but only to a player who could have been ranked. A guest is invited to sign in. */
async function explainRanking(report: Report | undefined): Promise<void> {
  const line = find("#unranked");
  line.replaceChildren();
  if (report?.state !== "solved" || !report.unranked || neverRanked.includes(report.unranked)) return;
  const me = await api("GET", "/me").catch(() => undefined);
  if (report.unranked === "guest" && me?.canSignIn) {
    line.replaceChildren(el("a", { href: `/sign-in?return=/g/${report.game}` }, t("banner.sign-in")));
  } else if (me?.player?.signedIn && !me.player.managed) {
    line.replaceChildren(reasonText("unranked", report.unranked));
    announce(line.textContent ?? "");
  }
}
