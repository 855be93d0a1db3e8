// A WebSocket that detects a dead connection and reconnects.

import { apiAddress } from "./api.ts";
import type { ClientMessage, Refusal, ServerMessage } from "./protocol.ts";
import { reachable } from "./reachable.ts";
import type { Status } from "./transport.ts";

/** The errors after which the socket must not reconnect, and the status that each one sets. */
const FINAL: Record<string, Status> = {
  superseded: "superseded",
  closed: "offline",
  "no-login": "signed-out",
  "login-changed": "signed-out",
};
/** The error that each close code stands for, in case the error message itself was lost. */
const REFUSAL_OF_CLOSE: Record<number, string> = { 4001: "superseded", 4002: "closed", 4003: "no-login" };
const PING_AFTER_MS = 10_000;
const ANSWER_WITHIN_MS = 6_000;
const FAILURES_BEFORE_ASKING = 4;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 2_500;

/** It counts as online after its first message that is no error, which for a game is the snapshot. */
export class Connection<Message extends { type: string } = ServerMessage> {
  status: Status = "connecting";
  refusal: string | undefined;
  onMessage: (message: Message) => void = () => {};
  onLost = () => {};
  private socket: WebSocket | undefined;
  /** Counted since it was last online: sockets that were lost, and checks of whether the server is reachable. */
  private failures = 0;
  private tries = 0;
  private closed = false;
  /** The only timer. It waits for the next ping, for an answer, or for the next reconnect. */
  private timer = 0;
  private awaitingAnswer = false;

  /** The route is below /api/v1, such as "/games/ID/ws". */
  constructor(
    private readonly route: string,
    private readonly query: Record<string, string | string[]> = {},
  ) {
    addEventListener("online", () => this.check());
    // A server on this machine or LAN may still be reachable. If so, the first retry finds it.
    addEventListener("offline", () => this.status === "online" && this.lost());
    addEventListener("pageshow", (event) => event.persisted && this.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
  }

  open(): void {
    this.dropSocket();
    this.closed = false;
    const socket = new WebSocket(
      `${location.origin.replace(/^http/, "ws")}${apiAddress(this.route, { query: this.query })}`,
    );
    this.socket = socket;
    socket.onmessage = (event) => this.receive(JSON.parse(event.data) as Message);
    socket.onclose = (event) => this.lost(REFUSAL_OF_CLOSE[event.code]);
    this.awaitAnswer();
  }

  /** Closes the socket, and does not reconnect until `open` is called. */
  close(): void {
    this.dropSocket();
    this.closed = true;
    this.status = "offline";
  }

  send(message: ClientMessage): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    if (message.type === "move" || message.type === "ping") this.awaitAnswer();
    return true;
  }

  private check(): void {
    if (this.status === "online") this.send({ type: "ping" });
    else if (this.waiting) this.probe();
  }

  private get waiting(): boolean {
    return this.status === "offline" && !this.closed && !this.socket;
  }

  /**
   * Opens a socket only after a plain request has succeeded, because Firefox delays a socket that follows a failed one
   * by up to a minute. The next check is scheduled first, since this one may hang.
   */
  private async probe(): Promise<void> {
    this.probeLater();
    if ((await reachable(ANSWER_WITHIN_MS)) && this.waiting) this.open();
  }

  private probeLater(): void {
    // The jitter spreads out the clients of a server that has restarted.
    const delay = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.tries++);
    this.after(delay * (0.5 + Math.random() / 2), () => this.probe());
  }

  private receive(message: Message): void {
    this.awaitingAnswer = false;
    this.after(PING_AFTER_MS, () => this.send({ type: "ping" }) || this.lost());
    if (message.type === "snapshot" || (this.route === "/feed" && message.type !== "error")) {
      this.failures = this.tries = 0;
      this.status = "online";
      this.refusal = undefined;
    }
    const code = message.type === "error" ? (message as Message & Refusal).code : undefined;
    this.refusal = code ?? this.refusal;
    if (code && code in FINAL) this.lost(code);
    else this.onMessage(message);
  }

  private awaitAnswer(): void {
    if (this.awaitingAnswer) return;
    this.awaitingAnswer = true;
    // A slow line gets more time with each try.
    this.after(ANSWER_WITHIN_MS * Math.min(3, 1 + this.failures), () => this.lost());
  }

  /** Handles the end of the socket. `refusal` is a key of FINAL, if the server closed it for good. */
  private lost(refusal?: string): void {
    this.dropSocket();
    this.status = FINAL[refusal ?? ""] ?? "offline";
    this.failures++;
    if (refusal) {
      this.closed = true;
      this.refusal = refusal;
    }
    if (this.waiting) this.probeLater();
    if (this.waiting && !this.refusal && this.failures % FAILURES_BEFORE_ASKING === 0) void this.askWhy();
    this.onLost();
  }

  /** A browser never says why a socket failed. If a plain request to its address is told to upgrade, only sockets fail. */
  private async askWhy(): Promise<void> {
    const answer = await fetch(apiAddress(this.route, { query: { ...this.query, upgrade: "failed" } })).catch(() => {});
    if (answer?.status !== 426 || this.status !== "offline") return;
    this.refusal ??= "no-sockets";
    this.onLost();
  }

  private dropSocket(): void {
    clearTimeout(this.timer);
    this.awaitingAnswer = false;
    if (!this.socket) return;
    this.socket.onmessage = this.socket.onclose = null;
    this.socket.close();
    this.socket = undefined;
  }

  private after(millis: number, action: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, millis);
  }
}
