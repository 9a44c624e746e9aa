import type { Fetch } from "#contract/host-context.ts";
import type { Dispatch, KnownCallers } from "./dispatcher.ts";

/** Reaches the services without a network, and without building a `Request` or `Headers`, which cost more than most calls do. */
export function inProcessFetch(dispatch: Dispatch, known?: KnownCallers): Fetch {
  return (url, { method, headers, body = null, signal }) =>
    dispatch({ url, method, headers: { get: (name) => headers[name] ?? null }, body, signal }, "in-process", known);
}
