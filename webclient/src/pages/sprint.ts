// The sprint: its start and tables, a run, and the review of one.

import { act, onPress } from "../api/action.ts";
import { api, errorText } from "../api/api.ts";
import { SprintBoard } from "../learn/sprint-board.ts";
import { missCard } from "../learn/sprint-misses.ts";
import { type Marked, Run, type Sprint } from "../learn/sprint-run.ts";
import { find, findAll } from "../lib/dom.ts";
import { setText, show } from "../lib/draw.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import "#messages/sprint";

const TICK_MS = 200;

const root = find("#sprint");
const problem = (text: string) => setText(find("#problem"), text);

function showVerdict({ verdict, n, seconds }: Marked): void {
  const line = find("#verdict");
  const key = verdict === "right" && seconds > 0 ? "bonus" : verdict;
  line.dataset.verdict = verdict;
  setText(line, t(`sprint.verdict-${key}`, { n: n - 1, seconds: Math.abs(seconds) }));
}

function play(state: Sprint): void {
  const board = new SprintBoard((cell, mark) => run.answer(cell, mark));
  const draw = () => {
    board.show(run.position);
    setText(find("#time"), clock(Math.ceil(run.millisLeft / 1000)));
    find("#time").classList.toggle("short", run.millisLeft < 15_000);
    setText(find("#points"), run.state.score);
    setText(find("#streak"), run.state.streak);
    problem(run.retrying ? t("sprint.retrying") : "");
  };
  const run = new Run(state, {
    changed: draw,
    judged: showVerdict,
    // The page comes afresh, so that its tables have this run.
    over: () => location.reload(),
    failed: (error) => {
      clearInterval(ticking);
      board.show(undefined);
      problem(errorText(error));
    },
  });
  const ticking = setInterval(() => {
    run.tick();
    draw();
  }, TICK_MS);
  root.dataset.view = "run";
  scrollTo(0, 0);
  draw();
}

async function showReview({ id, daily }: Sprint): Promise<void> {
  const { score, misses, bests } = await api("GET", "/sprints/{id}/review", { path: { id } });
  setText(find("#final"), t("sprint.final", { count: score }));
  show(find("#record"), !daily && score > 0 && score === bests.all);
  setText(find("#misses-lead"), t(misses.length > 0 ? "sprint.misses" : "sprint.no-misses"));
  find("#misses").replaceChildren(...misses.map(missCard));
  root.dataset.view = "review";
  find("#final").focus();
}

async function open(state: Sprint): Promise<void> {
  problem("");
  history.replaceState(null, "", `/sprint?run=${state.id}`);
  if (state.millis > 0) play(state);
  else await showReview(state);
}

for (const button of findAll("[data-start]")) {
  const body = { daily: button.dataset.start === "daily" };
  onPress(button, async () => open(await api("POST", "/sprints", { body })), problem);
}

const id = new URLSearchParams(location.search).get("run") ?? root.dataset.current;
if (id) act(root, async () => open(await api("GET", "/sprints/{id}", { path: { id } })), problem);
