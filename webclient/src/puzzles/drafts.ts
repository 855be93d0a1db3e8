// An author's drafts in localStorage: the current one, and earlier ones that it replaced.

import { Stored } from "../lib/stored.ts";

export class Drafts {
  private readonly latest = new Stored<string>("draft-puzzle");
  private readonly replaced = new Stored<string[]>("replaced-drafts");
  /** The only draft that this page may overwrite. Any other came from an earlier visit or another tab. */
  private open: string | undefined;

  /** Goes on with the latest draft, and returns it. */
  resume(): string {
    this.open = this.latest.get();
    return this.open ?? "";
  }

  /** Ends work on the open draft, so that the next save keeps it. */
  setAside(): void {
    this.open = undefined;
  }

  save(text: string): void {
    if (text !== this.latest.get()) this.replaced.set(this.others());
    this.latest.set(text || undefined);
    this.open = text;
  }

  discard(text: string): void {
    this.replaced.set(this.replaced.get()?.filter((other) => other !== text));
    if (this.latest.get() === text && this.open !== text) this.latest.set(undefined);
  }

  /** All but the open draft, the newest first. */
  others(): string[] {
    const latest = this.latest.get();
    const first = latest?.trim() && latest !== this.open ? [latest] : [];
    return [...new Set([...first, ...(this.replaced.get() ?? [])])];
  }
}
