import { onPress } from "../api/action.ts";
import { dailyText } from "../daily/result-text.ts";
import { find, findAll } from "../lib/dom.ts";
import { clock } from "../lib/format.ts";
import { share } from "../lib/share.ts";
import { steadyNow } from "../lib/time.ts";
import { openGame } from "../start/new-game.ts";

const { day = "", zone = "", streak, nextIn } = find("#daily").dataset;
const isToday = nextIn !== undefined;

for (const card of findAll(".attempt")) {
  const size = Number(card.dataset.size);
  // Today's Start names no day, so pressing it just after midnight opens the new daily and not the archive.
  const start = card.querySelector("[data-start]");
  if (start) onPress(start, () => openGame({ mode: "daily", size, zone, ...(!isToday && { day }) }));

  const button = card.querySelector<HTMLElement>("[data-share]");
  if (!button) continue;
  const { seconds, mistakes, score, unranked } = button.dataset;
  const text = dailyText({
    day,
    size,
    seconds: Number(seconds),
    mistakes: Number(mistakes),
    score: Number(score),
    streak: isToday ? Number(streak) : 0,
    assisted: unranked === "assisted",
    unranked,
  });
  onPress(button, () => share(text));
}

/** Reads the time anew at each step, since timers stand still while a phone sleeps. */
function countDown(midnight: number): void {
  const left = midnight - steadyNow();
  find("#countdown").textContent = clock(left / 1000);
  if (left > 0) setTimeout(countDown, left % 1000 || 1000, midnight);
  else void showNextDay();
}

/** Waits for the server to answer first: a reload with no connection would leave only the browser's error page. */
async function showNextDay(): Promise<void> {
  const answer = await fetch("/healthz", { cache: "no-store" }).catch(() => undefined);
  if (answer?.ok) location.reload();
  else setTimeout(showNextDay, 5000);
}

if (isToday) countDown(steadyNow() + Number(nextIn));

// Back from a game, the browser may restore this page as it was before Start.
addEventListener("pageshow", (event) => event.persisted && location.reload());
