// A member's page. It shows the party between rounds, and sends those who play to each round's game.

import { act } from "../api/action.ts";
import { api, errorText } from "../api/api.ts";
import { isOutage } from "../api/reachable.ts";
import { knowsRules } from "../game/newcomer.ts";
import { find } from "../lib/dom.ts";
import { setText, show, whenChanged } from "../lib/draw.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import { linksStayHere, linkTo } from "../lib/reach.ts";
import { copy } from "../lib/share.ts";
import { toast } from "../lib/toast.ts";
import { hostControls } from "../party/host.ts";
import { Lanes } from "../party/lanes.ts";
import { hadLateMoves } from "../party/late.ts";
import { FRAME_MS, LiveRound } from "../party/live.ts";
import { memberList } from "../party/members.ts";
import { headline, nextRound, type Party, type Standing, verdict, watchParty } from "../party/party.ts";
import { drawPodium } from "../party/standings.ts";
import "#messages/error";
import "#messages/party";

const RETRY_MS = 2000;

show(find("#rules"), !knowsRules.get());

const root = find("#party");
const code = root.dataset.code ?? "";
const drawHost = hostControls(code);
const drawMembers = memberList(code);
const podium = whenChanged((standings: Standing[]) => drawPodium(find("#podium"), standings));
const live = new LiveRound();
const racers = new Lanes(find("#racers"));
/** The round that the racer left on purpose to come here. They are not sent back to it. */
const staying = new URLSearchParams(location.search).get("stay");
let you = Number(root.dataset.you);
let party: Party | undefined;
let entering = false;

function draw(): void {
  if (!party) return;
  const { phase, game, host, members, standings, locked } = party;
  const member = members.find(({ member }) => member === you);
  const racing = phase === "racing";
  const counted = phase === "results" || phase === "over";
  root.dataset.phase = phase;
  setText(find("#headline"), headline(party));
  setText(find("#status"), statusOf(party));
  show(find("#join"), !member);
  show(find("#join-locked"), locked);
  setText(find("#own-result"), counted ? ownResult(standings.find(({ member }) => member === you)) : "");
  if (racing || hadLateMoves(code)) show(find("#late"), !racing);
  podium(phase === "over" ? standings : []);
  show(find("#live"), racing);
  show(find("#to-round"), racing && member?.playing);
  show(find("#last-round"), counted && game);
  find<HTMLAnchorElement>("#to-round").href = `/g/${game}?party`;
  find<HTMLAnchorElement>("#last-round").href = `/g/${game}`;
  show(find("#report"), game);
  find<HTMLAnchorElement>("#report a").href = `/report?game=${game}`;
  const count = members.filter(({ playing }) => playing).length;
  setText(find("#members-title"), t(phase === "waiting" ? "party.here" : "party.standings", { count }));
  drawMembers(party, member ? you : -1);
  drawHost(party, member !== undefined && you === host);

  const races = racing && member?.playing && game !== staying;
  live.watch(racing && !races ? game : "");
  // A tab in the background would take the seat from the one in use.
  if (races && !document.hidden) void enter();
}

function statusOf(party: Party): string {
  if (party.over) return verdict(party);
  if (party.phase === "racing") return "";
  return you === party.host ? nextRound(party) : `${nextRound(party)}\n${t("party.wait")}`;
}

function ownResult(own: Standing | undefined): string {
  if (!own?.last) return "";
  const { place, seconds = 0, points } = own.last;
  const round = place
    ? t("party.own-solved", { place, time: clock(seconds), count: points })
    : t("party.own-unsolved", { count: points });
  return `${round}\n${t("party.own-total", { rank: own.rank, count: own.points })}`;
}

async function enter(): Promise<void> {
  if (entering) return;
  entering = true;
  try {
    // Joining again makes sure of a seat.
    const { game, phase } = await api("POST", "/parties/{code}/join", { path: { code } });
    if (phase === "racing") return location.replace(`/g/${game}?party`);
  } catch (error) {
    toast(errorText(error));
  }
  setTimeout(() => {
    entering = false;
    draw();
  }, RETRY_MS);
}

/**
 * The party does not say why a member is gone. The host removed them, unless their account was banned or signed out.
 */
async function sayWhyDropped(): Promise<void> {
  const why = await api("GET", "/me").then(
    ({ player }) => t(player?.banned ? "error.banned" : "party.dropped"),
    (error) => (isOutage(error) ? t("party.not-listed") : errorText(error)),
  );
  setText(find("#join-error"), why);
}

find("#join").addEventListener("submit", (event) => {
  event.preventDefault();
  const join = async () => {
    const name = find<HTMLInputElement>("#join-name").value.trim();
    if (name) await api("PATCH", "/me", { body: { name } });
    you = (await api("POST", "/parties/{code}/join", { path: { code } })).you ?? 0;
    draw();
  };
  setText(find("#join-error"), "");
  act(find("#join button"), join, (text) => setText(find("#join-error"), text));
});

find("#copy-link").addEventListener("click", () => copy(linkTo(`/p/${code}`)));
show(find("#invite-local"), linksStayHere());
document.addEventListener("visibilitychange", draw);

setInterval(() => {
  if (party?.phase !== "racing") return;
  setText(find("#time-left"), live.snapshot ? clock(live.secondsLeft) : "");
  setText(find("#awaited"), live.awaited);
  racers.draw(live.lanes);
}, FRAME_MS);

watchParty(
  code,
  (snapshot) => {
    const has = (party?: Party) => party?.members.some(({ member }) => member === you);
    if (has(party) && !has(snapshot)) void sayWhyDropped();
    if (has(snapshot)) setText(find("#join-error"), "");
    party = snapshot;
    show(find("#offline"), false);
    draw();
  },
  () => show(find("#offline"), true),
);
