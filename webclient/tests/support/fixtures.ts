import { AxeBuilder } from "@axe-core/playwright";
import { type BrowserContext, type BrowserContextOptions, test as base, expect, type Page } from "@playwright/test";
import { LONG_PRESS_MS } from "../../src/board/pointer.ts";
import { nurikabe, Server } from "./server.ts";

export { expect };

/** Context options for the smallest phone that the site is designed for. */
export const phone = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

interface Fixtures {
  /** Opens a page for another person, with cookies of their own. */
  visitor: (options?: BrowserContextOptions) => Promise<Page>;
  /** The server at `baseURL`. Each test has a new one, so none sees another's players or results. */
  server: Server;
  /** Starts a server with other flags or variables. */
  startServer: (flags?: string[], env?: Record<string, string>) => Promise<Server>;
  /** Uncaught exceptions, policy violations and third-party requests. Any of them fails the test. */
  faults: string[];
  /** Browsers are those of returning players, unless a test sets this with `test.use`. */
  newcomers: boolean;
  /** No touch becomes a long press, unless a test sets this with `test.use`. */
  longPresses: boolean;
}

type Habits = Pick<Fixtures, "newcomers" | "longPresses">;

async function prepare(context: BrowserContext, faults: string[], { newcomers, longPresses }: Habits): Promise<void> {
  watch(context, faults);
  await context.addInitScript(disableUntilDrawn);
  if (!longPresses) await context.addInitScript(dropLongPressTimers, LONG_PRESS_MS);
  if (newcomers) return;
  await context.addInitScript(() => {
    try {
      localStorage.setItem("nurikabe.knows-rules", "true");
    } catch {
      // A blank page has no storage.
    }
  });
}

/** A person cannot use a page that still waits for its script, but Playwright would type into it. */
function disableUntilDrawn(): void {
  const parser = new MutationObserver(() => document.documentElement?.setAttribute("aria-disabled", "true"));
  parser.observe(document, { childList: true });
  addEventListener("DOMContentLoaded", () => {
    parser.disconnect();
    document.documentElement.removeAttribute("aria-disabled");
  });
}

/**
 * On a busy machine, the steps of a tap or a swipe can lie further apart than a long press lasts.
 * Each press checks that `setTimeout` is wrapped, since `page.clock` installs one of its own.
 * Nothing waits for a press to end: Playwright stops the events of one that has missed its target.
 */
function dropLongPressTimers(delay: number): void {
  let wrapped: unknown;
  const wrap = () => {
    const real = window.setTimeout;
    if (real === wrapped) return;
    wrapped = (run: TimerHandler, millis?: number, ...args: unknown[]) =>
      millis === delay && window.event?.type === "pointerdown" ? 0 : real(run, millis, ...args);
    Object.assign(window, { setTimeout: wrapped });
  };
  addEventListener("pointerdown", wrap, { capture: true });
}

function watch(context: BrowserContext, faults: string[]): void {
  context.on("weberror", (fault) => faults.push(fault.error().stack ?? fault.error().message));
  context.on("console", (message) => {
    if (/Content Security Policy|Missing translation/.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    const { protocol, hostname } = new URL(request.url());
    if (protocol.startsWith("http") && !["127.0.0.1", "localhost"].includes(hostname))
      faults.push(`Third-party request: ${request.url()}`);
  });
}

export const test = base.extend<Fixtures>({
  server: async ({ startServer }, use) => use(await startServer()),
  baseURL: ({ server }, use) => use(server.url),
  faults: async ({ browserName: _ }, use) => {
    const faults: string[] = [];
    await use(faults);
    expect(faults).toEqual([]);
  },
  newcomers: [false, { option: true }],
  longPresses: [false, { option: true }],
  context: async ({ context, faults, newcomers, longPresses }, use) => {
    await prepare(context, faults, { newcomers, longPresses });
    await use(context);
  },
  visitor: async ({ browser, faults, newcomers, longPresses }, use) => {
    const contexts: BrowserContext[] = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await prepare(context, faults, { newcomers, longPresses });
      return context.newPage();
    });
    await Promise.all(contexts.map((context) => context.close()));
  },
  startServer: async ({ browserName: _ }, use) => {
    const servers: Server[] = [];
    await use((flags, env) => {
      const server = new Server(flags, env);
      servers.push(server);
      return server.start();
    });
    await Promise.all(servers.map((server) => server.dispose()));
  },
});

export async function expectAccessible(page: Page): Promise<void> {
  // The site has no frames, so axe need not open a second page in which to join their results.
  const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
  const { violations } = await axe.analyze();
  expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}`))).toEqual([]);
}

/** The cells of the solution's sea, by the command line's solver. */
export function seaOf({ width, height, clues }: { width: number; height: number; clues: number[] }): number[] {
  const cells = clues.map((clue) => (clue > 0 ? String(clue) : clue < 0 ? "-" : "."));
  const rows = Array.from({ length: height }, (_, row) => cells.slice(row * width, (row + 1) * width).join(" "));
  const answer = nurikabe(["solve", "--json", "-"], ["pzprv3", "nurikabe", height, width, ...rows, ""].join("\n"));
  const { solution } = JSON.parse(answer) as { solution: string[] };
  return [...solution.join("")].flatMap((mark, cell) => (mark === "#" ? [cell] : []));
}
