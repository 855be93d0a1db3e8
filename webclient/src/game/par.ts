// The line of the banner that says how a solve went: its time against par, the change in pace and the longest stall.

import { onPress } from "../api/action.ts";
import { api } from "../api/api.ts";
import type { GameInfo, Report } from "../api/protocol.ts";
import { el } from "../lib/dom.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import { choiceOf, difficulties, rememberChoice } from "../start/choice.ts";
import { openGame } from "../start/new-game.ts";
import "#messages/difficulty";
import "#messages/pace";
import "#styles/par";

const span = (seconds: number): string => (seconds < 60 ? t("pace.seconds", { seconds }) : clock(seconds));

function againstPar(seconds: number, par: number): string {
  const words = { time: clock(seconds), gap: span(Math.abs(par - seconds)) };
  return seconds === par ? t("pace.on-par", words) : t(seconds < par ? "pace.under-par" : "pace.over-par", words);
}

function paceText(before: number | undefined, rating: number): string {
  if (before === undefined) return t("pace.first", { rating });
  return t("pace.change", { rating, change: rating < before ? `−${before - rating}` : `+${rating - before}` });
}

/** Offers the grade above this board's, if the player's pace suggests one at least that hard. */
function harderBoard(game: GameInfo, suggested: string | undefined): HTMLElement | undefined {
  const rank = (grade: string | undefined) => (difficulties as string[]).indexOf(grade ?? "");
  const next = difficulties[rank(game.difficulty) + 1];
  if (!next || game.day || rank(suggested) < rank(next)) return undefined;
  const button = el("button", { type: "button", class: "plain" }, t("pace.try", { grade: t(`difficulty.${next}`) }));
  onPress(button, () => {
    const choice = choiceOf(game.width, next, game.style);
    rememberChoice(choice);
    return openGame({ mode: "solo", ...choice });
  });
  return button;
}

/** The parts of the line. One that cannot be fetched is left out. */
export async function parLine(game: GameInfo, report: Report, par: number): Promise<HTMLElement[]> {
  const path = { id: report.game };
  const [pace, review] = await Promise.all([
    game.rules.race ? undefined : api("GET", "/games/{id}/pace", { path }).catch(() => undefined),
    api("GET", "/games/{id}/review", { path }).catch(() => undefined),
  ]);
  const stall = review?.stalls[0];
  const stallText = stall && t("pace.stall", { time: span(Math.floor(stall.millis / 1000)) });
  return [
    el("strong", {}, againstPar(report.seconds, par)),
    pace?.after !== undefined && el("a", { href: "/leaderboards/pace" }, paceText(pace.before, pace.after)),
    stallText && el("a", { href: `/g/${report.game}/replay#stall` }, stallText),
    harderBoard(game, pace?.grade),
    el("a", { href: "/sprint" }, t("pace.sprint")),
  ].flatMap((part) => (part ? [part] : []));
}
