import { ApiError, api, apiAddress, errorText } from "../api/api.ts";
import { follow } from "../api/feed.ts";
import type { Schemas } from "../api/rest.ts";
import { keepAwake } from "../lib/awake.ts";
import { find } from "../lib/dom.ts";
import { clock } from "../lib/format.ts";
import { t } from "../lib/i18n.ts";
import "#messages/match";

const retryMillis = 1000;
/** How long to wait before offering a computer, and saying so if the queue is empty. */
const patienceSeconds = 10;

export class QuickMatch {
  private readonly findButton = find("#find");
  private readonly cancelButton = find("#cancel");
  private readonly waited = find("#waited");
  private readonly computerButton = find("#instead");
  /** The search in progress, which ends in a game's id or in none. */
  private searching: Promise<string | undefined> | undefined;
  private cancelled = false;
  private wake = (_game?: string) => {};

  constructor() {
    this.findButton.addEventListener("click", () => this.start());
    this.cancelButton.addEventListener("click", () => this.cancel());
    // Someone who has left must not be paired, and then lose for not showing up.
    addEventListener("pagehide", () => {
      if (!this.searching) return;
      this.cancel();
      fetch(apiAddress("/match"), { method: "DELETE", keepalive: true }).catch(() => {});
    });
  }

  start(): void {
    this.searching ??= this.search().finally(() => {
      this.searching = undefined;
    });
  }

  /** Ends any search, and reports whether it was too late for that. The page then goes on to the match. */
  async stop(): Promise<boolean> {
    if (this.searching) this.cancel();
    return (await this.searching) !== undefined;
  }

  private async search(): Promise<string | undefined> {
    this.cancelled = false;
    find("#match").classList.remove("folded");
    this.show(true);
    this.say(t("match.searching"));
    let game: string | undefined;
    let refusal = "";
    try {
      game = await this.wait();
    } catch (error) {
      refusal = errorText(error);
    }
    this.show(false);
    this.say(game ? t("match.found") : refusal);
    if (game) location.assign(`/g/${game}`);
    return game;
  }

  private cancel(): void {
    this.cancelled = true;
    this.cancelButton.setAttribute("aria-busy", "true");
    this.wake();
  }

  /** Requests go one at a time, so that a slow one cannot enter the queue again after the cancellation. */
  private async wait(): Promise<string | undefined> {
    while (!this.cancelled) {
      const game = (await this.enter()) ?? (await this.stayInQueue());
      if (game) return game;
    }
    // An opponent may have been found this moment. They are waiting, so the match is on.
    const last = await api("DELETE", "/match").catch(() => undefined);
    return last?.game;
  }

  private async enter(): Promise<string | undefined> {
    try {
      const search = await api("POST", "/match");
      this.showSearch(search);
      return search.game;
    } catch (error) {
      if (error instanceof ApiError && error.status >= 400 && error.status < 500) throw error;
      this.say(t("match.retrying"));
      return undefined;
    }
  }

  /** Ends with the match, or with nothing once the search is cancelled or must be entered again. */
  private async stayInQueue(): Promise<string | undefined> {
    if (this.cancelled) return undefined;
    const ended = new Promise<string | undefined>((resolve) => {
      this.wake = resolve;
    });
    const retry = () => setTimeout(this.wake, retryMillis);
    const stop = follow("match", "", {
      onState: (search) => {
        if (search.status === "waiting") this.showSearch(search);
        else this.wake(search.game);
      },
      onGone: retry,
      onLost: () => {
        this.say(t("match.retrying"));
        retry();
      },
    });
    return ended.finally(stop);
  }

  private showSearch({ waited, others }: Schemas["MatchSearch"]): void {
    this.waited.textContent = clock(waited);
    this.computerButton.hidden = waited < patienceSeconds;
    if (others > 0) this.say(t("match.others", { count: others }));
    else this.say(waited < patienceSeconds ? t("match.searching") : t("match.nobody"));
  }

  private show(searching: boolean): void {
    const [shown, gone] = searching ? [this.cancelButton, this.findButton] : [this.findButton, this.cancelButton];
    const focused = document.activeElement === gone;
    gone.hidden = true;
    gone.removeAttribute("aria-busy");
    shown.hidden = false;
    if (focused) shown.focus();
    find("#match").classList.toggle("searching", searching);
    keepAwake("match", searching);
    this.waited.textContent = "";
    this.computerButton.hidden = true;
  }

  /** Writing the same words again would have a screen reader repeat them each second. */
  private say(text: string): void {
    const status = find("#match-status");
    if (status.textContent !== text) status.textContent = text;
  }
}
