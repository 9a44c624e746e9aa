import type { Settings } from "./settings.ts";

/** The part of `fetch` that the portal uses. `duplex` lets a body be a stream. */
export type Fetch = (url: string, init: RequestInit & { duplex: "half" }) => Promise<Response>;

/** What the one-port host hands the portal with each request. Under `remix-serve` there is none. */
export type HostContext = {
  settings: Settings;
  client: { address: string; requestId: string };
  logError(error: unknown): void;
  /** Reaches the services in this process, whatever the URL's host. */
  fetch: Fetch;
};
