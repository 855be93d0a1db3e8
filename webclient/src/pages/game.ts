// The game page: to play, to join a race or to watch, whichever the server's snapshot says.

import { errorText } from "../api.ts";
import { find, findAll } from "../dom.ts";
import { banner } from "../game/banner.ts";
import { Field } from "../game/field.ts";
import { gameStorage } from "../game/game-storage.ts";
import { Hints } from "../game/hints.ts";
import { hud } from "../game/hud.ts";
import { identity } from "../game/identity.ts";
import { lobby } from "../game/lobby.ts";
import { connectionNote, notes, showNotice } from "../game/notes.ts";
import { type Opening, openingGame } from "../game/opening.ts";
import type { Panel } from "../game/panel.ts";
import type { Snapshot } from "../game/protocol.ts";
import { rivals } from "../game/rivals.ts";
import { Session } from "../game/session.ts";
import { loadSettings } from "../game/settings.ts";
import { speech } from "../game/speech.ts";
import { tools } from "../game/tools.ts";
import { t } from "../i18n.ts";
import "#messages/connection";

const root = find("#game");

/** Chooses the page's layout. */
function arrange({ phase, game, you, puzzle }: Snapshot): void {
  const ownBoard = phase === "countdown" || (you && puzzle);
  const view = phase === "lobby" && game.rules.race ? "lobby" : ownBoard ? "play" : "watch";
  if (root.dataset.view === "lobby" && view !== "lobby") {
    // The race starts for someone who has scrolled down the lobby, or is reading the controls, too.
    scrollTo(0, 0);
    for (const dialog of findAll<HTMLDialogElement>("dialog[open]")) dialog.close();
  }
  root.dataset.view = view;
  root.style.setProperty("--columns", String(game.width));
  root.style.setProperty("--rows", String(game.height));
}

function open({ id, transport }: Opening): void {
  const session = new Session(id, transport, gameStorage(id));
  const settings = loadSettings(() => session.onChange());
  const field = new Field(session, settings);
  const hints = new Hints(session, field);
  const drawConnection = connectionNote(session, field);
  const panels: Panel[] = [
    arrange,
    hud(session, settings),
    (now, message) => hints.draw(now, message),
    (now) => field.draw(now),
    tools(session, field, hints),
    speech(session),
    notes(session),
    lobby(session),
    rivals(session),
    banner(session, field),
    identity(session),
  ];
  session.onChange = (message) => {
    drawConnection();
    const now = session.now;
    if (now) for (const panel of panels) panel(now, message);
  };
}

openingGame().then(open, (error) => showNotice(errorText(error), t("connection.retry"), () => location.reload()));
