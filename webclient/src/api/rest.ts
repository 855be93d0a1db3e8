// The types of the REST API. `npm run typecheck` generates them from docs/openapi.yaml, and the server's bundler
// never sees that file, so import it for types only.

import type { components, paths } from "../../generated/openapi.ts";

export type Schemas = components["schemas"];

export type Method = "GET" | "POST" | "PUT" | "PATCH" | "DELETE";

/** The routes below /api/v1 that take a method, as openapi.yaml spells them, such as "/games/{id}/join". */
export type Route<M extends Method> = {
  [Path in keyof paths]: Path extends `/api/v1${infer Rest}`
    ? paths[Path] extends Record<Lowercase<M>, object>
      ? Rest
      : never
    : never;
}[keyof paths];

type Operation<M extends Method, R extends string> = paths[`/api/v1${R}` & keyof paths][Lowercase<M>];

type JsonOf<T> = T extends { content: { "application/json": infer Json } } ? Json : undefined;

/** The JSON that a route takes. */
export type Body<M extends Method, R extends Route<M>> =
  Operation<M, R> extends { requestBody?: infer Request } ? JsonOf<NonNullable<Request>> : never;

/** The JSON with which a route answers when it succeeds. */
export type Answer<M extends Method, R extends Route<M>> =
  Operation<M, R> extends { responses: infer All } ? JsonOf<All[keyof All & (200 | 201 | 202 | 204)]> : never;

type PathOf<Given> = Given extends { path: infer Path } ? { path: Record<keyof Path, string | number> } : unknown;

/** What a request holds beside its route: `path` fills the route's braces. */
export type Input<M extends Method, R extends Route<M>> =
  Operation<M, R> extends { parameters: infer Given }
    ? Pick<Given, keyof Given & "query"> &
        PathOf<Given> &
        (Operation<M, R> extends { requestBody: object } ? { body: Body<M, R> } : { body?: Body<M, R> })
    : never;

export type Refusal = JsonOf<components["responses"]["Error"]>;
