// Firefox and WebKitGTK as the system has them, which Playwright cannot drive.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { type AddressInfo, createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

/** The little that a game needs of a browser. */
export interface Browser {
  goto(address: string): Promise<void>;
  evaluate<T>(expression: string): Promise<T>;
  /** Clicks an element with the real mouse. */
  click(selector: string): Promise<void>;
  close(): Promise<void>;
}

export async function firefox(): Promise<Browser> {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: process.env.NURIKABE_TEST_FIREFOX ?? "/usr/bin/firefox-esr",
    defaultViewport: { width: 1200, height: 900 },
    timeout: 120_000,
  });
  const page = await browser.newPage();
  return {
    goto: async (address) => void (await page.goto(address)),
    evaluate: <T>(expression: string) => page.evaluate(expression) as Promise<T>,
    click: (selector) => page.click(selector),
    close: () => browser.close(),
  };
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

/** Runs WebKitGTK's WebDriver on a virtual display. */
export async function webkit(): Promise<Browser> {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "-s", "-screen 0 1280x1024x24", "WebKitWebDriver", `--port=${port}`], {
    detached: true, // a group of its own, so that the display ends with it
    stdio: "ignore",
    env: { ...process.env, WEBKIT_DISABLE_COMPOSITING_MODE: "1" },
  });
  await once(driver, "spawn");
  const stop = () => void process.kill(-Number(driver.pid));

  async function send<T>(method: string, path: string, body?: object): Promise<T> {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      body: body ? JSON.stringify(body) : null,
    });
    const { value } = (await response.json()) as { value: T };
    if (!response.ok) throw new Error(`${method} ${path}: ${JSON.stringify(value)}`);
    return value;
  }

  try {
    await expect(() => send("GET", "/status")).toPass();
    const { sessionId } = await send<{ sessionId: string }>("POST", "/session", { capabilities: {} });
    const post = <T>(path: string, body: object) => send<T>("POST", `/session/${sessionId}${path}`, body);
    return {
      goto: (url) => post("/url", { url }),
      evaluate: (expression) => post("/execute/sync", { script: `return ${expression}`, args: [] }),
      async click(selector) {
        const [element] = Object.values(await post<object>("/element", { using: "css selector", value: selector }));
        await post(`/element/${element}/click`, {});
      },
      close: () => send<void>("DELETE", `/session/${sessionId}`).finally(stop),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
