// Shows who won and why: in a small notice while the viewer is still solving, and afterwards in the banner.

import type { Snapshot } from "../api/protocol.ts";
import { find } from "../lib/dom.ts";
import { announce, setText, show, whenChanged } from "../lib/draw.ts";
import { formatNumber, t } from "../lib/i18n.ts";
import { bannerActions } from "./banner-actions.ts";
import { confirmFirst } from "./dialogs.ts";
import type { Field } from "./field.ts";
import { type Outcome, outcomeOf } from "./outcome.ts";
import type { Panel } from "./panel.ts";
import { Reporter } from "./report.ts";
import type { Session } from "./session.ts";
import { isRelaxed, type Settings } from "./settings.ts";
import { isQuickMatch, summaryOf } from "./words.ts";
import "#messages/banner";
import "#messages/game";

/** The icon of each kind of win. */
const medals = { solved: "check", best: "trophy", race: "flag" };

export function banner(session: Session, field: Field, settings: Settings, ghost: { name: string | undefined }): Panel {
  const root = find("#banner");
  const reporter = new Reporter(session);
  const drawActions = bannerActions(session, field);
  const drawDecided = decidedNotice(session);
  /** Whether the game ended while this page was open. Only then is the banner announced. */
  let sawItLive = false;
  let wasSolving = false;
  /** A personal best is known only a moment after the solve. */
  let solvedHere = false;
  const celebrate = whenChanged((win: "best" | "race") => {
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    import("./confetti.ts").then(
      ({ confetti }) => confetti(win),
      () => {},
    );
  });

  return (snapshot) => {
    const { game, players, you } = snapshot;
    const { me, solving, elapsed } = session;
    const outcome = outcomeOf({ game, players, you: you?.player, ghostName: ghost.name, elapsed });
    drawDecided(snapshot, outcome);
    show(root, outcome && !solving);
    if (!outcome || solving) {
      sawItLive = true;
      wasSolving ||= solving;
      return;
    }
    const relaxed = me !== undefined && isRelaxed(settings, game);
    const result = relaxed ? undefined : (me ?? players.find(({ result }) => result?.place === 1))?.result;
    root.classList.toggle("won", outcome.won === true || me?.state === "solved");
    const win =
      outcome.won && (game.rules.race || game.ghost)
        ? "race"
        : reporter.report?.personalBest && !relaxed
          ? "best"
          : "solved";
    root.dataset.win = win;
    find("#banner-medal use").setAttribute("href", `#icon-${medals[win]}`);
    solvedHere ||= wasSolving || (sawItLive && win === "race");
    if (solvedHere && win !== "solved") celebrate(win);
    setText(find("#banner-title"), outcome.title);
    setText(find("#banner-why"), outcome.why);
    // A party gives points of its own.
    const scored = result && !game.round;
    show(find("#banner-points"), scored);
    setText(find("#score"), result ? formatNumber(result.score) : "");
    setText(find("#banner-summary"), result ? summaryOf(result) : "");
    reporter.draw(snapshot, relaxed);
    drawActions(snapshot);

    const score = scored ? `${formatNumber(result.score)} ${t("banner.points")} · ${summaryOf(result)}` : "";
    if (sawItLive) announce([outcome.title, outcome.why, score].filter(Boolean).join(" "));
    if (wasSolving) find("#banner-title").focus({ preventScroll: true });
    sawItLive = wasSolving = false;
  };
}

function decidedNotice(session: Session): (snapshot: Snapshot, outcome: Outcome | undefined) => void {
  const notice = find("#decided");
  const say = whenChanged(announce);
  let timer = 0;
  find("#stop").addEventListener("click", () => {
    confirmFirst(t("banner.stop"), t("banner.stop-how"), () => session.command({ type: "give-up" }));
  });

  return ({ game }, outcome) => {
    const { solving, elapsed } = session;
    show(notice, solving && outcome);
    clearTimeout(timer);
    if (!solving) return;
    if (!outcome) {
      // The server sends no message when a ghost wins, so redraw at that time.
      if (game.ghost) timer = window.setTimeout(() => session.onChange(), (game.ghost.seconds + 1) * 1000 - elapsed);
      return;
    }
    const playOn = t(game.round ? "banner.play-on-round" : "banner.play-on");
    const text = `${outcome.why} ${game.rematch ? t("game.rematch-waits") : playOn}`;
    notice.classList.toggle("good", outcome.won === true);
    setText(find("#decided-title"), outcome.title);
    setText(find("#decided-text"), text);
    show(find("#stop"), isQuickMatch(game) || game.rematch);
    say(`${outcome.title} ${text}`);
  };
}
