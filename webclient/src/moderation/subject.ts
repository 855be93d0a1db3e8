import type { Schemas } from "../api/rest.ts";

/** Reads what is being reported or moderated (a name, a title or a result) from an element's data attributes. */
export function subjectOf({ dataset }: HTMLElement): Schemas["ModerationSubject"] {
  return { kind: dataset.kind as Schemas["ModerationSubject"]["kind"], target: dataset.target ?? "" };
}
