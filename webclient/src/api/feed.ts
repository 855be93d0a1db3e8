// The page's one socket for everything but a game's moves. docs/protocol.md lists the topics.

import { Connection } from "./connection.ts";
import type { Schemas } from "./rest.ts";

export interface Notice {
  id: string;
  text: string;
  link: string;
  go?: boolean;
  at?: string[];
}

/** What each kind of topic sends, on connecting and after every change. */
interface Topics {
  game: Schemas["PlaySummary"];
  match: Schemas["MatchSearch"];
  follow: Schemas["Following"];
  party: Schemas["PartyView"];
  notices: { notices: Notice[] };
  report: { version: number };
}

interface Follower<T> {
  onState(state: T): void;
  /** The topic no longer exists. */
  onGone?(): void;
  /** The socket was lost. It reconnects by itself. */
  onLost?(): void;
}

type Message = { type: string; topic?: string };

const followers = new Map<string, Follower<unknown> & { topic: string }>();
let connection: Connection<Message> | undefined;

/** Follows one topic of a kind, until the returned function is called. */
export function follow<Kind extends keyof Topics>(
  kind: Kind,
  id: string,
  follower: Follower<Topics[Kind]>,
): () => void {
  followers.set(kind, { ...follower, topic: id ? `${kind}/${id}` : kind });
  connect();
  return () => followers.delete(kind) && connect();
}

function connect(anyAccount = false): void {
  connection?.close();
  if (followers.size === 0) return;
  const topic = [...followers.values()].map(({ topic }) => topic);
  connection = new Connection("/feed", { topic, ...(anyAccount && { account: "" }) });
  connection.onMessage = (message) => {
    if (message.type === "gone") followers.get(message.topic?.split("/")[0] ?? "")?.onGone?.();
    else followers.get(message.type)?.onState(message);
  };
  connection.onLost = () => {
    // A projector or a follower goes on watching, whoever the browser has become.
    if (connection?.status === "signed-out") connect(true);
    for (const follower of followers.values()) follower.onLost?.();
  };
  connection.open();
}
