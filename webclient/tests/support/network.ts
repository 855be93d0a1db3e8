import { once } from "node:events";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";

const BAD_GATEWAY = "HTTP/1.1 502 Bad Gateway\r\nConnection: close\r\nContent-Length: 11\r\n\r\nBad Gateway";

/** All that lies between a browser and a server: pages, the service worker, requests and sockets pass through it. */
export class Network {
  url = "";
  /** How many milliseconds later than the other files a style sheet arrives. */
  stylesLag = 0;
  /** "gone" resets every connection. "silent" takes them and never answers, like a weak signal.
   * "bad-gateway" answers as a proxy does while its server is down. */
  private state: "up" | "gone" | "silent" | "bad-gateway" = "up";
  private readonly sockets = new Set<Socket>();
  private readonly relay = createServer((near) => this.connect(near));

  private constructor(private readonly server: URL) {}

  static async to(server: string): Promise<Network> {
    const network = new Network(new URL(server));
    await once(network.relay.listen(0, "127.0.0.1"), "listening");
    network.url = `http://127.0.0.1:${(network.relay.address() as AddressInfo).port}`;
    return network;
  }

  /** A connection that was made in silence stays silent after the network is up again. */
  set(state: Network["state"]): void {
    this.state = state;
    if (state !== "up") for (const socket of this.sockets) socket.destroy();
  }

  close(): void {
    this.set("gone");
    this.relay.close();
  }

  private connect(near: Socket): void {
    this.track(near);
    if (this.state === "gone") near.resetAndDestroy();
    if (this.state === "bad-gateway") near.once("data", () => near.end(BAD_GATEWAY));
    if (this.state !== "up") return;
    const far = connect(Number(this.server.port), this.server.hostname);
    this.track(far);
    near.pipe(far).pipe(near);
    near.on("data", (request) => {
      if (!this.stylesLag || !/^GET \S+\.css /.test(String(request))) return;
      near.cork();
      setTimeout(() => near.uncork(), this.stylesLag);
    });
    near.on("close", () => far.destroy());
    far.on("error", () => near.destroy());
  }

  private track(socket: Socket): void {
    this.sockets.add(socket);
    socket.on("close", () => this.sockets.delete(socket)).on("error", () => {});
  }
}
