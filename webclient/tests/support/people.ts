// Shortcuts to a state worth looking at, taken through the public API rather than by clicking.
import type { Page } from "@playwright/test";
import { expect, seaOf } from "./fixtures.ts";
import { nurikabe, type Server } from "./server.ts";

export async function signIn(page: Page, name: string): Promise<void> {
  const response = await page.request.post("/auth/demo", { form: { name }, maxRedirects: 0 });
  expect(response.status()).toBe(303);
}

/** Calls the API as the page's visitor, and returns the answer. A refusal fails the test. */
export async function post(page: Page, route: string, data: object = {}) {
  return (await page.request.post(`/api/v1${route}`, { data, failOnStatusCode: true })).json();
}

/** The page's player, or null. */
export async function playerOf(page: Page): Promise<{ id: string; name: string }> {
  return (await (await page.request.get("/api/v1/me")).json()).player;
}

export async function ban(server: Server, page: Page): Promise<void> {
  nurikabe(["moderate", "--database", server.database, "ban", (await playerOf(page)).id]);
}

export async function create(page: Page, request: object = {}): Promise<string> {
  const response = await page.request.post("/api/v1/games", {
    data: { mode: "solo", size: 6, difficulty: "easy", ...request },
  });
  expect(response.status(), await response.text()).toBe(201);
  return ((await response.json()) as { id: string }).id;
}

export function gameID(page: Page): string {
  return new URL(page.url()).pathname.split("/")[2] ?? "";
}

/** The settings of the game whose page is opening. */
export async function openedGame(page: Page): Promise<object> {
  await page.waitForURL(/\/g\/[^/]+$/);
  const response = await page.request.get(`/api/v1/games/${gameID(page)}`);
  return ((await response.json()) as { game: object }).game;
}

/** Opens the game's socket as the page's visitor, sends a command, and returns the first message of a type. */
export async function command<T>(page: Page, game: string, message: object, until: string): Promise<T> {
  if (!page.url().startsWith("http")) await page.goto("/healthz");
  return page.evaluate(
    ({ game, message, until }) =>
      new Promise<T>((resolve, reject) => {
        const socket = new WebSocket(`ws://${location.host}/api/v1/games/${game}/ws`);
        let sent = false;
        socket.onclose = () => reject(new Error(`The socket closed before ${until}`));
        socket.onmessage = ({ data }) => {
          const answer = JSON.parse(data);
          if (answer.type === "error") reject(new Error(data));
          if (answer.type === until && (sent || !("type" in message))) {
            resolve(answer);
            socket.close();
          } else if (!sent && answer.phase === "playing") {
            sent = true;
            socket.send(JSON.stringify(message));
          }
        };
      }),
    { game, message, until },
  );
}

/** Solves a solo game or a daily in one move. */
export async function solve(page: Page, game: string): Promise<void> {
  const { puzzle } = await command<{ puzzle: Parameters<typeof seaOf>[0] }>(page, game, {}, "snapshot");
  await command(page, game, { type: "move", n: 1, cells: seaOf(puzzle), mark: "sea" }, "finished");
}

/** A test solves too fast to be believed, so its results count only once the operator lets them. */
export function release(server: Server, ...games: string[]): void {
  nurikabe(["moderate", "--database", server.database, "release", ...games.map((game) => `${game}/p1`)]);
}
