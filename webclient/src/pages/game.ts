// The game page: to play, to join a race or to watch, whichever the server's snapshot says.

import { errorText } from "../api/api.ts";
import type { Snapshot } from "../api/protocol.ts";
import { banner } from "../game/banner.ts";
import { Field } from "../game/field.ts";
import { gameStorage } from "../game/game-storage.ts";
import { hud } from "../game/hud.ts";
import { identity } from "../game/identity.ts";
import { lazyPanel } from "../game/lazy-panel.ts";
import { connectionNote, notes, showNotice } from "../game/notes.ts";
import type { Panel } from "../game/panel.ts";
import { pause } from "../game/pause.ts";
import { Session } from "../game/session.ts";
import { loadSettings } from "../game/settings.ts";
import { sharing } from "../game/sharing.ts";
import { speech } from "../game/speech.ts";
import { today } from "../game/today.ts";
import { tools } from "../game/tools.ts";
import { Hints } from "../hints/hints.ts";
import { keepAwake } from "../lib/awake.ts";
import { find, findAll } from "../lib/dom.ts";
import { t } from "../lib/i18n.ts";
import { type Opening, openingGame } from "../offline/opening.ts";
import { GhostName } from "../race/ghost.ts";

import "#messages/connection";

const root = find("#game");

/** Chooses the page's layout. */
function arrange({ phase, game, you, puzzle }: Snapshot): void {
  const ownBoard = phase === "countdown" || (you && (puzzle || game.paused));
  const view = phase === "lobby" && game.rules.race ? "lobby" : ownBoard ? "play" : "watch";
  if (root.dataset.view === "lobby" && view !== "lobby") {
    // When the race starts, bring the board into view, even if the player had scrolled down or opened a dialog.
    scrollTo(0, 0);
    for (const dialog of findAll<HTMLDialogElement>("dialog[open]")) dialog.close();
  }
  root.dataset.view = view;
  root.style.setProperty("--columns", String(game.width));
  root.style.setProperty("--rows", String(game.height));
}

/** Racers, teammates and watchers wait for others. Somebody who plays alone may put the phone down. */
function waitsForOthers({ phase, game, you }: Snapshot): boolean {
  return phase !== "finished" && !game.paused && Boolean(game.rules.race || game.rules.shared || !you);
}

function open({ id, transport }: Opening): void {
  const session = new Session(id, transport, gameStorage(id));
  const redraw = () => session.onChange();
  const settings = loadSettings(redraw);
  const ghost = new GhostName(redraw);
  const field = new Field(session, settings);
  const hints = new Hints(session, field);
  const drawConnection = connectionNote(session, field);
  const panels: Panel[] = [
    arrange,
    hud(session, settings),
    (snapshot, message) => hints.draw(snapshot, message),
    lazyPanel(
      ({ game }) => game.rules.shared,
      async () => (await import("../together/together.ts")).together(session, field),
      redraw,
    ),
    (snapshot) => field.draw(snapshot),
    pause(session, field),
    tools(session, field, hints),
    speech(session, settings),
    notes(session),
    lazyPanel(
      ({ game, phase }) => game.rules.race && phase === "lobby",
      async () => (await import("../race/lobby.ts")).lobby(session),
      redraw,
    ),
    ghost.follow,
    lazyPanel(
      ({ game, you }) => game.rules.race || game.rules.shared || game.ghost || !you,
      async () => (await import("../race/rivals.ts")).rivals(session, ghost),
      redraw,
    ),
    banner(session, field, settings, ghost),
    lazyPanel(
      ({ game }) => game.round,
      async () => {
        (await import("../party/round.ts")).followParty(id);
        return () => {};
      },
      redraw,
    ),
    lazyPanel(
      ({ game }) => game.kind === "set" || game.kind === "contest",
      async () => (await import("../club/set-strip.ts")).setStrip(session),
      redraw,
    ),
    identity(session, settings),
    today(session),
    sharing(session),
    lazyPanel(
      () => settings.sound || settings.haptics,
      async () => (await import("../game/senses.ts")).senses(session, settings),
      redraw,
    ),
    lazyPanel(
      ({ watchers }) => watchers > 0 || session.may("cheer"),
      async () => (await import("../cheers/cheers.ts")).cheers(session),
      redraw,
    ),
    // It comes last, since it may replace the snapshot. The game is playable if it fails to load.
    lazyPanel(
      ({ game, you }) =>
        you &&
        (you.next > 1 ||
          game.break ||
          game.paused ||
          game.abandoned ||
          document.hidden ||
          transport.status === "offline"),
      () => import("../offline/away.ts").then(({ away }) => away(session)).catch(() => () => {}),
      redraw,
    ),
  ];
  session.onChange = (message) => {
    drawConnection();
    const snapshot = session.snapshot;
    keepAwake("game", snapshot !== undefined && !transport.refusal && waitsForOthers(snapshot));
    if (transport.refusal === "closed") root.dataset.view = "closed";
    else if (snapshot) for (const panel of panels) panel(snapshot, message);
  };
  // A notice takes nobody out of a game that they play, unless it is a solo board that they have not touched.
  addEventListener("calledaway", (event) => {
    const { game, you, phase } = session.snapshot ?? {};
    const untouched = game?.kind === "solo" && you?.next === 1 && session.allSaved;
    if (phase !== "finished" && session.me?.state === "playing" && !untouched) event.preventDefault();
  });
  if (document.querySelector("#following")) {
    import("../follow/latest-game.ts").then(({ followLatestGame }) => followLatestGame(() => session.may("move")));
  }
}

openingGame().then(open, (error) => showNotice(errorText(error), t("connection.retry"), () => location.reload()));
