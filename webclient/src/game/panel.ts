import type { ServerMessage, Snapshot } from "../api/protocol.ts";

/**
 * Brings one part of the page up to date, given the message that caused the change, if one did. It runs
 * for each cell of a drag, so it touches only what differs.
 */
export type Panel = (now: Snapshot, message?: ServerMessage) => void;
