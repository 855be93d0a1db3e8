// Values that outlive the page.

/** The part of localStorage that is used. */
export type Shelf = Pick<Storage, "getItem" | "setItem" | "removeItem">;

/**
 * A JSON value in localStorage. It is read afresh each time, so that tabs agree on it. Where storage is
 * blocked or full, it lasts as long as the page.
 */
export class Stored<T> {
  private unsaved: T | undefined;

  constructor(
    private readonly key: string,
    private readonly shelf: () => Shelf = () => localStorage,
  ) {}

  get(): T | undefined {
    try {
      return (
        this.unsaved ?? (JSON.parse(this.shelf().getItem(`nurikabe.${this.key}`) ?? "null") as T | null) ?? undefined
      );
    } catch {
      return undefined;
    }
  }

  set(value: T | undefined): void {
    try {
      if (value === undefined) this.shelf().removeItem(`nurikabe.${this.key}`);
      else this.shelf().setItem(`nurikabe.${this.key}`, JSON.stringify(value));
      this.unsaved = undefined;
    } catch {
      this.unsaved = value;
    }
  }
}

const GAMES_KEPT = 20;
const parts = ["outbox", "board", "snapshot"] as const;

/** One part of what the device keeps about a game. */
export function storedFor<T>(game: string, part: (typeof parts)[number]): Stored<T> {
  return new Stored(`${part}.${game}`);
}

/** Notes that a game is being played here, and forgets those played longest ago. */
export function keepGame(game: string): void {
  const recent = new Stored<string[]>("games");
  const games = [game, ...(recent.get() ?? []).filter((other) => other !== game)];
  for (const old of games.splice(GAMES_KEPT)) for (const part of parts) storedFor(old, part).set(undefined);
  recent.set(games);
}
