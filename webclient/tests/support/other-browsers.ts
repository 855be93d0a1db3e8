// Firefox 115 and WebKitGTK, which Playwright cannot drive.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync } from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import { homedir } from "node:os";
import { join } from "node:path";
import { expect, test } from "@playwright/test";

/** The little that a game needs of a browser. */
export interface Browser {
  goto(address: string): Promise<void>;
  evaluate<T>(expression: string): Promise<T>;
  /** Clicks an element with the real mouse. */
  click(selector: string): Promise<void>;
  screenshot(): Promise<Buffer>;
  close(): Promise<void>;
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** The oldest Firefox that the site supports, where .ci/run installs it. */
export async function firefox115(): Promise<Browser> {
  const cache = process.env.XDG_CACHE_HOME ?? join(homedir(), ".cache");
  const folder = process.env.NURIKABE_TEST_FIREFOX ?? join(cache, "nurikabe/firefox-115");
  const binary = join(folder, "bin/FirefoxApp/firefox");
  if (!existsSync(binary)) {
    throw new Error(`No Firefox 115. Run: micromamba create -p ${folder} -c conda-forge firefox=115 geckodriver`);
  }
  return drive(join(folder, "bin/geckodriver"), ["--websocket-port=0"], {
    browserVersion: "115",
    "moz:firefoxOptions": { binary, args: ["-headless", "-width=1200", "-height=900"] },
  });
}

/** WebKitGTK, on a virtual display. */
export function webkit(): Promise<Browser> {
  // Given no file for the display's key, xvfb-run makes a folder for one, and leaves it behind when stopped.
  const key = test.info().outputPath("Xauthority");
  return drive("xvfb-run", ["-a", "-f", key, "-s", "-screen 0 1280x1024x24", "WebKitWebDriver"], {});
}

/** Starts a WebDriver server, and a browser through it. */
async function drive(program: string, args: string[], alwaysMatch: object): Promise<Browser> {
  const port = await freePort();
  const driver = spawn(program, [...args, `--port=${port}`], {
    detached: true, // a group of its own, so that the browser and its display end with it
    stdio: "ignore",
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  await once(driver, "spawn");
  const stop = () => void process.kill(-Number(driver.pid));

  async function send<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { "Content-Type": "application/json" },
      body: body ? JSON.stringify(body) : null,
    });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${method} ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  try {
    await expect(() => send("GET", "/status")).toPass();
    const { sessionId } = await send<{ sessionId: string }>("POST", "/session", { capabilities: { alwaysMatch } });
    const post = <T>(path: string, body: object) => send<T>("POST", `/session/${sessionId}${path}`, body);
    return {
      goto: (url) => post("/url", { url }),
      evaluate: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
      async click(selector) {
        const [element] = Object.values(await post<object>("/element", { using: "css selector", value: selector }));
        await post(`/element/${element}/click`, {});
      },
      screenshot: async () => Buffer.from(await send<string>("GET", `/session/${sessionId}/screenshot`), "base64"),
      close: () => send<void>("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
