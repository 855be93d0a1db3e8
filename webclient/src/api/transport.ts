import type { ClientMessage, ServerMessage } from "./protocol.ts";

/** "superseded" lasts until `open` is called, so that two tabs do not fight over one seat. */
export type Status = "connecting" | "online" | "offline" | "superseded" | "signed-out";

/** Whether another tab took the seat, or the login changed. The page must then neither make nor store moves. */
export function hasLostSeat({ status }: Transport): boolean {
  return status === "superseded" || status === "signed-out";
}

/** How a Session reaches whatever runs its game. */
export interface Transport {
  readonly status: Status;
  /** The code of the last error since a snapshot. It may be why the server closed the socket. */
  readonly refusal: string | undefined;
  /** The Session sets these two. Neither may be called from within `open` or `send`. */
  onMessage: (message: ServerMessage) => void;
  onLost: () => void;
  /** Connects, or connects again. A snapshot follows. */
  open(): void;
  /** Returns whether the message was sent. A transport queues nothing. */
  send(message: ClientMessage): boolean;
}
