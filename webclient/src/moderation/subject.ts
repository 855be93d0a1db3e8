import type { Schemas } from "../api/rest.ts";

/** The name, title or result that an element of a report or moderation page stands for. */
export function subjectOf({ dataset }: HTMLElement): Schemas["Subject"] {
  return { kind: dataset.kind as Schemas["Subject"]["kind"], target: dataset.target ?? "" };
}
