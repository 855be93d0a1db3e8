// One sprint as this page knows it. An answer moves on to the next position at once, and is sent in the background.

import { ApiError, api } from "../api/api.ts";
import type { Schemas } from "../api/rest.ts";
import { steadyNow } from "../lib/time.ts";

export type Sprint = Schemas["Sprint"];
export type Position = Schemas["SprintPosition"];
export type Marked = Schemas["SprintMarked"];
type Answer = Schemas["SprintMark"];

const RETRY_MS = 1000;

export interface RunListener {
  /** The position, the score or the connection has changed. */
  changed(): void;
  /** The server has judged a mark. */
  judged(marked: Marked): void;
  over(): void;
  failed(error: unknown): void;
}

export class Run {
  /** The number of the position to answer, which runs ahead of the server's. */
  n = 0;
  /** Whether the last request failed, and is being tried again. */
  retrying = false;
  private readonly positions = new Map<number, Position>();
  private readonly unsent: Answer[] = [];
  private deadline = 0;
  private busy = false;
  private ended = false;

  constructor(
    public state: Sprint,
    private readonly listener: RunListener,
  ) {
    this.take(state);
  }

  /** Undefined when the player has used up the positions that were sent ahead, or the time. */
  get position(): Position | undefined {
    return this.millisLeft > 0 ? this.positions.get(this.n) : undefined;
  }

  get millisLeft(): number {
    return Math.max(0, this.deadline - steadyNow());
  }

  answer(cell: number, mark: Answer["mark"]): void {
    this.unsent.push({ n: this.n++, cell, mark });
    this.listener.changed();
    this.tick();
  }

  /** Call it often. It sends what is waiting, and asks the server whether time is really up. */
  tick(): void {
    if (this.busy || this.ended || (this.unsent.length === 0 && this.millisLeft > 0)) return;
    this.busy = true;
    this.exchange().then(
      () => {
        this.busy = this.retrying = false;
        this.ended = this.state.millis === 0;
        if (this.ended) this.listener.over();
        else this.listener.changed();
        this.tick();
      },
      (error) => this.fail(error),
    );
  }

  private async exchange(): Promise<void> {
    const path = { id: this.state.id };
    const [body] = this.unsent;
    if (!body) return this.take(await api("GET", "/sprints/{id}", { path }));
    const marked = await api("POST", "/sprints/{id}/marks", { path, body });
    this.unsent.shift();
    this.take(marked);
    this.listener.judged(marked);
  }

  private fail(error: unknown): void {
    const { status = 400, code = "" } = error instanceof ApiError ? error : {};
    this.retrying = status === 0 || status === 429 || status >= 500 || code === "unavailable";
    this.ended = !this.retrying;
    if (code === "game-over") this.listener.over();
    else if (this.ended) this.listener.failed(error);
    else this.listener.changed();
    setTimeout(() => {
      this.busy = false;
    }, RETRY_MS);
  }

  private take(state: Sprint): void {
    this.state = state;
    this.deadline = steadyNow() + state.millis;
    this.n = Math.max(this.n, state.n); // another tab may have answered
    for (const [i, position] of [state.position, ...state.upcoming].entries()) {
      if (position && !this.positions.has(state.n + i)) this.positions.set(state.n + i, position);
    }
  }
}
