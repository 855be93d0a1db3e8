// The end of a game: the result, what it meant, and what to do next.

import { onPress } from "../action.ts";
import { api } from "../api.ts";
import { el, find, icon } from "../dom.ts";
import { clock } from "../format.ts";
import { hasMessage, t } from "../i18n.ts";
import { choiceOf, lastChoice, openGame } from "../new-game.ts";
import { dailyText } from "../share.ts";
import { offer } from "./dialogs.ts";
import type { Field } from "./field.ts";
import { announce, onNew, type Panel, setText, show } from "./panel.ts";
import type { GameInfo, Player, Report, Snapshot } from "./protocol.ts";
import type { Session } from "./session.ts";
import { isQuickMatch, mention, summaryOf } from "./words.ts";
import "#messages/banner";

export function banner(session: Session, field: Field): Panel {
  const root = find("#banner");
  let report: Report | undefined;
  let wasSolving = false;
  wireButtons(session, field, () => report);

  // Asked again when a rival finishes, which may settle a rating, and after a reconnect, in case it failed.
  const fetchReport = onNew(async (_cause: unknown) => {
    report = await api("GET", "/games/{id}/result", { path: { id: session.id } }).catch(() => report);
    if (report) drawReport([report, session.me?.state === "solved"]);
  });
  const drawReport = onNew(([report, solved]: [Report, boolean]) => showReport(session.id, report, solved));
  const sayRematch = onNew((waiting: boolean) => waiting && announce(t("banner.rematch-waiting")));

  return (now) => {
    const { game, phase } = now;
    const me = session.me;
    const over = phase === "finished" || (me !== undefined && me.state !== "playing");
    show(root, over);
    if (!over) {
      wasSolving = session.solving;
      return;
    }
    const played = phase !== "finished" || now.elapsed > 0 || !game.abandoned;
    const winner = now.players.find(({ result }) => result?.place === 1);
    const result = (me ?? winner)?.result;
    const daily = game.day !== undefined && me !== undefined;
    const rematch = session.may("rematch");
    if (me && played) fetchReport([phase, session.transport.status]);
    root.classList.toggle("won", me?.state === "solved");
    setText(find("#banner-title"), headline(now, me, winner, played));
    show(find("#banner-points"), result);
    setText(find("#score"), result?.score ?? "");
    const summary = result ? summaryOf(result) + ghostGap(game, result.seconds) : "";
    setText(find("#banner-summary"), summary);

    show(find("#again"), !(me && game.rules.race) && !(daily && result) && !game.rematch);
    setText(find("#again"), t(me ? "banner.next" : "banner.play-yourself"));
    show(find("#rematch"), rematch);
    setText(find("#rematch"), t(game.rematch ? "banner.join-rematch" : "banner.rematch"));
    sayRematch(Boolean(game.rematch));
    showLink("#watch-rematch", !me && game.rematch && `/g/${game.rematch}`);
    show(find("#share-result"), daily && result);
    show(find("#daily-table"), daily);
    show(find("#next-match"), me && isQuickMatch(game));
    showLink("#replay", played && now.puzzle && `/g/${game.id}/replay`);
    show(find("#challenge"), me?.result);
    show(find("#show-solution"), me && !me.result && now.solution);
    setText(find("#show-solution"), t(field.showsSolution ? "banner.hide-solution" : "banner.show-solution"));
    showLink("#puzz-link", now.link);

    if (!wasSolving) return;
    wasSolving = false;
    announce(
      `${headline(now, me, winner, played)} ${result ? `${result.score} ${t("banner.points")} · ${summary}` : ""}`,
    );
    find("#banner-title").focus({ preventScroll: true });
  };
}

function wireButtons(session: Session, field: Field, report: () => Report | undefined): void {
  onPress(find("#again"), () => {
    const game = session.now?.game;
    return openGame({
      mode: "solo",
      ...(game && !game.imported ? choiceOf(game.width, game.difficulty) : lastChoice()),
    });
  });
  onPress(find("#rematch"), async () => {
    const { id } = await api("POST", "/games/{id}/rematch", { path: { id: session.id } });
    location.assign(`/g/${id}`);
  });
  find("#show-solution").addEventListener("click", () => {
    field.showsSolution = !field.showsSolution;
    session.onChange();
  });
  find("#challenge").addEventListener("click", () => {
    offer(t("banner.challenge"), t("banner.challenge-how"), `${location.origin}/c/${session.id}/${session.me?.player}`);
  });
  find("#share-result").addEventListener("click", () => {
    const [game, result] = [session.now?.game, session.me?.result];
    if (!game?.day || !result) return;
    const extras = { streak: report()?.streak, assisted: session.me?.assisted };
    offer(
      t("banner.share-result"),
      t("banner.share-result-how"),
      dailyText({ day: game.day, size: game.width, ...result, ...extras }),
    );
  });
}

function showLink(selector: string, address: string | false | undefined): void {
  show(find(selector), address);
  if (address) find<HTMLAnchorElement>(selector).href = address;
}

function headline({ game }: Snapshot, me: Player | undefined, winner: Player | undefined, played: boolean): string {
  if (!played) return t("banner.called-off");
  const { race } = game.rules;
  if (!me)
    return winner ? t(race ? "banner.they-won" : "banner.they-solved", { name: mention(winner) }) : t("banner.over");
  if (!me.result) return t(me.state === "gave-up" ? "banner.you-gave-up" : "banner.abandoned");
  if (!race) return t("banner.solved");
  return me.result.place === 1 ? t("banner.you-won") : t("banner.you-placed", { place: me.result.place });
}

function ghostGap({ ghost }: GameInfo, seconds: number): string {
  if (!ghost) return "";
  const outcome = seconds < ghost.seconds ? "ahead" : seconds > ghost.seconds ? "behind" : "level";
  return ` · ${t(`banner.ghost-${outcome}`, { gap: clock(Math.abs(seconds - ghost.seconds)) })}`;
}

function showReport(game: string, report: Report, solved: boolean): void {
  const { personalBest, rank, streak, rating, unranked } = report;
  const honours: [symbol: string, text: string][] = [];
  if (personalBest) honours.push(["trophy", t("banner.personal-best")]);
  if (rank) honours.push(["flag", t(`banner.rank-${report.leaderboard ?? "all"}`, { rank })]);
  if (streak) honours.push(["flame", t("banner.streak", { count: streak })]);
  if (rating) {
    const change = Math.round(rating.after) - Math.round(rating.before);
    const signed = change < 0 ? `−${-change}` : `+${change}`;
    honours.push(["bolt", t("banner.rating", { rating: Math.round(rating.after), change: signed })]);
  }
  find("#banner-honours").replaceChildren(...honours.map(([symbol, text]) => el("li", {}, icon(symbol), text)));
  const key = `banner.unranked-${unranked}`;
  const why = unranked && solved ? t(hasMessage(key) ? key : "banner.unranked-other") : "";
  find("#unranked").replaceChildren(why);
  if (why && unranked === "guest") suggestSignIn(game);
  announce([...honours.map(([, text]) => text), why].filter(Boolean).join(". "));
}

async function suggestSignIn(game: string): Promise<void> {
  const me = await api("GET", "/me").catch(() => undefined);
  const line = find("#unranked");
  if (!me?.canSignIn || line.querySelector("a")) return;
  line.append(" ", el("a", { href: `/sign-in?return=/g/${game}` }, t("banner.sign-in")));
}
