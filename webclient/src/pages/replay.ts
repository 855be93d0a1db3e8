// The replay page: a finished game's boards over time, a chart of their progress, and a review.

import { api, errorText } from "../api.ts";
import { find, findAll } from "../dom.ts";
import { show } from "../game/panel.ts";
import type { Replay } from "../game/protocol.ts";
import { upgradeGame } from "../game/released.ts";
import { Standings } from "../game/standings.ts";
import { titleOf } from "../game/words.ts";
import { chart } from "../replay/chart.ts";
import { Playback } from "../replay/playback.ts";
import { type Moment, review } from "../replay/review.ts";
import { Timeline } from "../replay/timeline.ts";

const root = find("#replay");

function open(replay: Replay, you: string | undefined): void {
  const { game, puzzle, players } = replay;
  const timeline = new Timeline(replay);
  const standings = new Standings(find("#standings"));
  const playback = new Playback(timeline, draw);
  const movePlayhead = chart(find("#chart"), timeline, (time) => playback.seek(time));

  function draw(time: number, moment?: Moment): void {
    const entries = players.map((player) => {
      const studied = moment?.player === player.player ? moment : undefined;
      const count = studied ? studied.n - 1 : timeline.countAt(player, time);
      return { ...timeline.after(player, count), you: player.player === you, overlay: studied?.overlay };
    });
    standings.draw(entries, game, puzzle, "seats");
    movePlayhead(time);
    for (const button of findAll("#moments [aria-pressed=true]")) button.ariaPressed = "false";
  }

  review(replay, you, (moment, button) => {
    playback.seek(moment.at);
    draw(moment.at, moment);
    button.ariaPressed = "true";
    find(`[data-player=${moment.player}]`).scrollIntoView({ block: "nearest" });
  });
  root.style.setProperty("--columns", String(game.width));
  root.style.setProperty("--rows", String(game.height));
  root.classList.toggle("several", players.length > 1);
  find("#subtitle").textContent = titleOf(game);
  show(find("#theatre"), true);
  playback.seek(timeline.duration);
}

const path = { id: root.dataset.id ?? "" };
Promise.all([api("GET", "/games/{id}/replay", { path }), api("GET", "/games/{id}", { path })]).then(
  ([replay, { you }]) => open({ ...replay, game: upgradeGame(replay.game) }, you),
  (error) => {
    find("#problem").textContent = errorText(error);
  },
);
