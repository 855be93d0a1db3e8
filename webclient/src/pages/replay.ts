// The replay page: who won, the game's boards over time, a chart of their progress, and a review.

import { api, errorText } from "../api/api.ts";
import type { Replay } from "../api/protocol.ts";
import { outcomeOf } from "../game/outcome.ts";
import { titleOf } from "../game/words.ts";
import { find } from "../lib/dom.ts";
import { show } from "../lib/draw.ts";
import { addressWith, textOf } from "../puzzles/text.ts";
import { ghostAt, ghostNameOf } from "../race/ghost.ts";
import { type Entry, Standings } from "../race/standings.ts";
import { chart } from "../replay/chart.ts";
import { crew } from "../replay/crew.ts";
import { Playback } from "../replay/playback.ts";
import { review } from "../replay/review.ts";
import { Study } from "../replay/study.ts";
import { Timeline, type Track } from "../replay/timeline.ts";
import { fetchReplay, ghostTrack, tracksOf } from "../replay/tracks.ts";
import { authorBadges } from "../together/authors.ts";

const root = find("#replay");

function describe({ game, players, puzzle }: Replay, you: string | undefined, ghostName: string | undefined): void {
  const outcome = outcomeOf({ game, players, you, ghostName });
  find("#outcome strong").textContent = outcome?.title ?? "";
  find("#outcome span").textContent = outcome?.why ?? "";
  show(find("#outcome"), outcome);
  find("#subtitle").textContent = titleOf(game);
  const keep = find<HTMLAnchorElement>("#keep");
  keep.href = addressWith("/import", textOf(puzzle));
  show(keep, game.kind !== "daily");
}

async function open(replay: Replay, you: string | undefined): Promise<void> {
  const { game, puzzle, players } = replay;
  const ghost = await ghostTrack(replay);
  const ghostName = ghost?.name ?? (await ghostNameOf(game));
  const own = tracksOf(replay);
  const timeline = new Timeline(replay, ghost ? [...own, ghost] : own);
  const standings = new Standings(find("#standings"));
  const study = new Study(puzzle, (moment) => draw(moment.at));
  const playback = new Playback(timeline, (time) => {
    study.close();
    draw(time);
  });
  const movePlayhead = chart(find("#chart"), timeline, (time) => playback.seek(time));
  const drawCrew = game.rules.shared ? crew(find("#crew"), timeline) : undefined;

  function entryOf(track: Track, time: number): Entry {
    const studied = study.moment?.player === track.player ? study.moment : undefined;
    const overlay = studied && study.overlay;
    const { authors, ...board } = timeline.at(track, time, studied && studied.n - 1);
    if (!drawCrew) return { ...board, you: track.player === you, overlay };
    drawCrew(time, authors, board.marks ?? "");
    return { ...board, overlay, badges: authorBadges(authors, board.marks ?? "", players) };
  }

  function draw(time: number): void {
    const entries = timeline.tracks.map((track) => entryOf(track, time));
    // If the ghost's moves are unavailable, show the progress counts that are stored with the challenge.
    if (game.ghost && !ghost) entries.push(ghostAt(game.ghost, ghostName, time < timeline.duration ? time : Infinity));
    standings.draw(entries, game, puzzle, "seats");
    movePlayhead(time);
  }

  review(replay, own, you, (moment, button) => {
    playback.seek(moment.at);
    study.open(moment, button);
  });
  describe(replay, you, ghostName);
  root.style.setProperty("--columns", String(game.width));
  root.style.setProperty("--rows", String(game.height));
  root.classList.toggle("shared", game.rules.shared === true);
  show(find("#theatre"), true);
  playback.seek(timeline.duration);
}

const id = root.dataset.id ?? "";
Promise.all([fetchReplay(id), api("GET", "/games/{id}", { path: { id } })]).then(
  ([replay, { you }]) => open(replay, you),
  (error) => {
    find("#problem").textContent = errorText(error);
  },
);
