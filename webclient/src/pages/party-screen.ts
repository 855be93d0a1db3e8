// The projector's screen. It draws clues and, once a round is over, the solution, but never a racer's marks.

import type { Player, Snapshot } from "../api/protocol.ts";
import { parseMarks } from "../board/puzzle.ts";
import { BoardView } from "../board/view.ts";
import { mention } from "../game/players.ts";
import { keepAwake } from "../lib/awake.ts";
import { el, find, findAll } from "../lib/dom.ts";
import { setText, show, whenChanged } from "../lib/draw.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import { linksStayHere, linkTo } from "../lib/reach.ts";
import { advanceButton } from "../party/advance.ts";
import { type Lane, Lanes } from "../party/lanes.ts";
import { FRAME_MS, LiveRound } from "../party/live.ts";
import { headline, nextRound, type Party, type Standing, verdict, watchParty } from "../party/party.ts";
import { sound } from "../party/sound.ts";
import { drawPodium, standingLanes } from "../party/standings.ts";
import "#messages/party";

/** After a round: its points are shown, then added to the standings, and after the last one the podium rises. */
const ADD_POINTS_MS = 2000;
const PODIUM_MS = 6000;
const CONFETTI = 90;
const HURRY_SECONDS = 10;
/** The most lanes that can be read from the back of a room. The waiting room shows everyone. */
const MOST_LANES = 20;
/** The columns of lanes, by the size of the crowd. */
const COLUMNS = { small: 1, medium: 2, large: 3, huge: 5 };

type Scene = "waiting" | "countdown" | "racing" | "results" | "podium";

const root = find("#screen");
const play = sound(find("#sound"));
const drawAdvance = advanceButton(find("#advance"));
const live = new LiveRound();
const lanes = new Lanes(find("#lanes"));
const podium = whenChanged((standings: Standing[]) => drawPodium(find("#podium"), standings));
let party: Party | undefined;
/** When this page saw the latest round end. If it was opened later, it skips the animation of the results. */
let endedAt = -Infinity;
let solvers = new Set<string>();

function sceneOf({ phase }: Party): Scene {
  if (phase === "racing") return live.snapshot?.puzzle ? "racing" : "countdown";
  if (phase === "over") return performance.now() - endedAt < PODIUM_MS ? "results" : "podium";
  return phase;
}

const drawScene = whenChanged((scene: Scene) => {
  const before = root.dataset.scene;
  root.dataset.scene = scene;
  if (before === "countdown" && scene === "racing") play("go");
  if (before === "racing" && scene === "results") play("end");
  if (before === "results" && scene === "podium") play("podium");
});

const drawBoard = whenChanged(({ puzzle, solution }: { [Key in "puzzle" | "solution"]: Snapshot[Key] | undefined }) => {
  const view = puzzle && new BoardView(puzzle, t(solution ? "party.solution" : "party.puzzle"));
  find("#board").replaceChildren(view?.element ?? "");
  find("#board").style.setProperty("--shape", String(puzzle ? puzzle.width / puzzle.height : 1));
  if (solution) view?.draw({ marks: parseMarks(solution), solved: true });
});

const drawSeconds = whenChanged(([scene, seconds]: [Scene, number]) => {
  const counting = scene === "countdown" && seconds > 0;
  const hurry = scene === "racing" && seconds <= HURRY_SECONDS;
  setText(find("#countdown"), counting ? seconds : "");
  setText(find("#time-left"), scene === "racing" ? clock(seconds) : "");
  root.toggleAttribute("data-hurry", hurry);
  if (counting || (hurry && seconds > 0)) play("tick");
});

function drawLanes(all: Lane[], most: number): void {
  const shown = all.slice(0, most);
  root.style.setProperty("--lanes", String(shown.length));
  const crowd = shown.length > 48 ? "huge" : shown.length > 20 ? "large" : shown.length > 10 ? "medium" : "small";
  root.dataset.crowd = crowd;
  root.style.setProperty("--across", String(COLUMNS[crowd]));
  root.style.setProperty("--down", String(Math.ceil(shown.length / COLUMNS[crowd]) || 1));
  lanes.draw(shown);
  const more = all.length > most && t("party.more", { count: all.length - most });
  setText(find("#more"), [more, live.awaited].filter(Boolean).join(" · "));
}

/** The latest finish, with a sound if it is new. */
function finishes(): string {
  const place = (player: Player) => player.result?.place ?? 0;
  const solved = (live.snapshot?.players ?? []).filter(place).toSorted((a, b) => place(a) - place(b));
  if (solved.some(({ player }) => !solvers.has(player))) play(solvers.size === 0 ? "first" : "solve");
  solvers = new Set(solved.map(({ player }) => player));
  const last = solved.at(-1);
  if (!last?.result) return "";
  const words = { name: mention(last), place: last.result.place, time: clock(last.result.seconds) };
  return t(last.result.place === 1 ? "party.first-finish" : "party.finish", words);
}

const drawNews = whenChanged((text: string) => {
  // A new element, so that its entrance plays again.
  find("#news").replaceChildren(el("p", {}, text));
});

function draw(): void {
  if (!party) return;
  const scene = sceneOf(party);
  const running = party.phase === "racing";
  drawScene(scene);
  drawSeconds([scene, live.snapshot ? live.secondsLeft : 0]);
  drawBoard({ puzzle: live.snapshot?.puzzle, solution: running ? undefined : live.snapshot?.solution });
  podium(scene === "podium" ? party.standings : []);
  const list = running ? live.lanes : standingLanes(party, performance.now() - endedAt < ADD_POINTS_MS);
  drawLanes(list, scene === "waiting" ? list.length : MOST_LANES);
  setText(
    find("#headline"),
    scene === "waiting" && list.length ? t("party.here", { count: list.length }) : headline(party),
  );
  if (running) drawNews(finishes());
  else drawNews(!party.over ? nextRound(party) : scene === "podium" ? verdict(party) : t("party.suspense"));
}

watchParty(
  root.dataset.code ?? "",
  (snapshot) => {
    // A round that is called off in its countdown has no points to show.
    if (party?.phase === "racing" && snapshot.phase !== "racing" && snapshot.round === party.round)
      endedAt = performance.now();
    if (party && snapshot.members.length > party.members.length) play("join");
    party = snapshot;
    live.watch(snapshot.game);
    drawAdvance(snapshot, Number(root.dataset.you) === snapshot.host && snapshot.host > 0);
    show(find("#offline"), false);
    show(find("#locked"), snapshot.locked);
    draw();
  },
  () => show(find("#offline"), true),
);
setInterval(draw, FRAME_MS);
keepAwake("projector", true);

for (let i = 0; i < CONFETTI; i++) {
  const { style } = find("#confetti").appendChild(el("i"));
  style.setProperty("--across", String(i / CONFETTI));
  style.setProperty("--chance", String(Math.random()));
}

for (const address of findAll("[data-address]")) address.textContent = `${new URL(linkTo("/")).host}/party`;
find("#screen-local").hidden = !linksStayHere();
show(find("#full-screen"), document.fullscreenEnabled);
find("#full-screen").addEventListener("click", () =>
  document.fullscreenElement ? document.exitFullscreen() : document.documentElement.requestFullscreen(),
);
