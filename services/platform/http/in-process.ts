import type { Fetch } from "#contract/host-context.ts";
import type { Dispatch } from "./dispatcher.ts";

/** Reaches the services without a network. */
export function inProcessFetch(dispatch: Dispatch, page?: object): Fetch {
  return (url, init) => dispatch(new Request(url, init), "in-process", page);
}
