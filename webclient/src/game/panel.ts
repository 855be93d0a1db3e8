import type { ServerMessage, Snapshot } from "../api/protocol.ts";

/**
 * Updates one part of the page. `message` is the cause of the change, if it came from the server. A panel runs for each
 * cell of a drag, so it should change the DOM only where it differs.
 */
export type Panel = (snapshot: Snapshot, message?: ServerMessage) => void;
