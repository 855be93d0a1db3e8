import type { Page, WebSocketRoute } from "@playwright/test";

/** The line between a page's sockets and the real server, which a test can cut or make lose messages. */
export class Line {
  /** What gets through. With "up" the server gets moves, and the page gets no acks. */
  passes: "both" | "up" | "nothing" = "both";
  /** How many messages from the server have been lost. */
  lost = 0;
  /** Refuses the next move with this code, in the place of the server, which is hard to bring to that. */
  refuseNext: string | undefined;
  private isCut = false;
  private readonly sockets: WebSocketRoute[] = [];

  /** Must be called before the page is opened. */
  static async of(page: Page): Promise<Line> {
    const line = new Line();
    await page.routeWebSocket(/\/ws\?/, (near) => line.connect(near));
    return line;
  }

  /** Closes the sockets, and refuses new ones. */
  async cut(): Promise<void> {
    this.isCut = true;
    await Promise.all(this.sockets.splice(0).map((socket) => socket.close()));
  }

  mend(): void {
    this.isCut = false;
    this.passes = "both";
  }

  private async connect(near: WebSocketRoute): Promise<void> {
    if (this.isCut) return near.close();
    const far = near.connectToServer();
    this.sockets.push(near, far);
    near.onMessage((message) => {
      const { n } = JSON.parse(String(message)) as { n?: number };
      if (n && this.refuseNext) {
        near.send(JSON.stringify({ type: "error", code: this.refuseNext, message: "refused", n }));
        this.refuseNext = undefined;
      } else if (this.passes !== "nothing") {
        far.send(message);
      }
    });
    far.onMessage((message) => (this.passes === "both" ? near.send(message) : this.lost++));
  }
}
