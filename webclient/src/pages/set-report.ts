// A set's report, which keeps up with its solvers.

import { follow } from "../api/feed.ts";
import { showMoments } from "../club/moments.ts";
import { find, findAll } from "../lib/dom.ts";

/** A busy contest changes many times a second, and each redraw costs the server a whole report. */
const REST_MS = 2000;

let stale = false;
let drawing = false;

/** Takes the parts that change from a fresh copy of the page, and leaves the reader's place alone. */
async function redraw(): Promise<void> {
  const answer = await fetch(location.href, { cache: "no-store" });
  if (answer.status >= 429) throw new Error("The server is busy");
  const fresh = new DOMParser().parseFromString(await answer.text(), "text/html");
  for (const part of findAll("[data-live]")) {
    const next = fresh.getElementById(part.id);
    if (next && next.innerHTML !== part.innerHTML) part.replaceChildren(...next.childNodes);
  }
}

async function catchUp(): Promise<void> {
  stale = true;
  if (drawing) return;
  drawing = true;
  while (stale) {
    stale = false;
    await redraw().catch(() => {
      stale = true;
    });
    await new Promise((resolve) => setTimeout(resolve, REST_MS));
  }
  drawing = false;
}

follow("report", find("#report").dataset.id ?? "", { onState: catchUp });
showMoments();
