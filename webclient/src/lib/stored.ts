// Values that are kept in localStorage.

/**
 * Returns localStorage or a test's fake. It is a function because reading `localStorage` throws where it is blocked.
 */
export type OpenStorage = () => Pick<Storage, "getItem" | "setItem" | "removeItem">;

/**
 * A JSON value in localStorage. It is read afresh each time, so that tabs agree on it. Where storage is
 * blocked or full, it lasts as long as the page.
 */
export class Stored<T> {
  private unsaved: T | undefined;

  constructor(
    private readonly key: string,
    private readonly storage: OpenStorage = () => localStorage,
  ) {}

  get(): T | undefined {
    try {
      return (
        this.unsaved ?? (JSON.parse(this.storage().getItem(`nurikabe.${this.key}`) ?? "null") as T | null) ?? undefined
      );
    } catch {
      return undefined;
    }
  }

  set(value: T | undefined): void {
    try {
      if (value === undefined) this.storage().removeItem(`nurikabe.${this.key}`);
      else this.storage().setItem(`nurikabe.${this.key}`, JSON.stringify(value));
      this.unsaved = undefined;
    } catch {
      this.unsaved = value;
    }
  }
}
