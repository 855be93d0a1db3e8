// A game's socket, which notices when it has died and opens itself again.

import type { ClientMessage, ServerMessage } from "./protocol.ts";
import type { Status, Transport } from "./transport.ts";

const SUPERSEDED = 4001;
const PING_AFTER_MS = 10_000;
const ANSWER_WITHIN_MS = 6_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 5_000;

export class Connection implements Transport {
  status: Status = "connecting";
  refusal: string | undefined;
  onMessage: (message: ServerMessage) => void = () => {};
  onLost = () => {};
  private socket: WebSocket | undefined;
  private failures = 0;
  /** One timer serves in turn for the next ping, the deadline of an answer and the next try. */
  private timer = 0;
  private awaitingAnswer = false;

  constructor(private readonly game: string) {
    addEventListener("online", () => this.check());
    // A server on this machine or network may still be there. If so, the first retry finds it.
    addEventListener("offline", () => this.status === "online" && this.lost());
    addEventListener("pageshow", (event) => event.persisted && this.check());
    document.addEventListener("visibilitychange", () => document.hidden || this.check());
  }

  open(): void {
    this.hangUp();
    const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}/api/v1/games/${this.game}/ws`);
    this.socket = socket;
    socket.onmessage = (event) => this.receive(JSON.parse(event.data) as ServerMessage);
    socket.onclose = (event) => this.lost(event.code);
    this.awaitAnswer();
  }

  send(message: ClientMessage): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message));
    if (message.type === "move" || message.type === "ping") this.awaitAnswer();
    return true;
  }

  private check(): void {
    if (this.status === "online") this.send({ type: "ping" });
    else if (this.status === "offline") this.open();
  }

  private receive(message: ServerMessage): void {
    this.awaitingAnswer = false;
    this.after(PING_AFTER_MS, () => this.send({ type: "ping" }) || this.lost());
    if (message.type === "snapshot") {
      this.failures = 0;
      this.status = "online";
      this.refusal = undefined;
    }
    if (message.type === "error") this.refusal = message.code;
    if (message.type === "error" && message.code === "superseded") this.lost(SUPERSEDED);
    else this.onMessage(message);
  }

  private awaitAnswer(): void {
    if (this.awaitingAnswer) return;
    this.awaitingAnswer = true;
    // A slow line gets more time with each try.
    this.after(ANSWER_WITHIN_MS * Math.min(3, 1 + this.failures), () => this.lost());
  }

  private lost(code?: number): void {
    this.hangUp();
    this.status = code === SUPERSEDED ? "superseded" : "offline";
    if (this.status === "offline") {
      // The jitter spreads out the clients of a server that has restarted.
      const delay = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** this.failures++);
      this.after(delay * (0.5 + Math.random() / 2), () => this.open());
    }
    this.onLost();
  }

  private hangUp(): void {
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
