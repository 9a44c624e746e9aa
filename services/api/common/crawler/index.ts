/** The crawler of government websites. It needs no database, and the server and `fair-review collect` both use it. */

import { setMaxListeners } from "node:events";
import type { Trace } from "#contract/common/crawler/values.ts";
import type { Settings } from "#contract/settings.ts";
import type { Entry } from "#formats/read/website/list-page.ts";
import { createClient } from "./client.ts";
import { type Listing, listColumn } from "./listing.ts";
import { type FetchedNotice, fetchNotice } from "./notice.ts";
import { openParser } from "./parser.ts";
import { overNetwork, type Send } from "./send.ts";

export { FetchFailure } from "./client.ts";
export type { Listing } from "./listing.ts";
export { type FetchedNotice, isWholeTitle } from "./notice.ts";
export type { Send } from "./send.ts";

/** Both calls throw a `Refusal` that says what went wrong, and fetch from the host of `home` alone. */
export type Crawler = {
  list(home: string, options?: { mostPages?: number; signal?: AbortSignal }): Promise<Listing>;
  notice(
    home: string,
    entry: Entry,
    options?: { known?: Trace; signal?: AbortSignal },
  ): Promise<FetchedNotice | undefined>;
  /** Cuts short whatever is being fetched. */
  close(): void;
};

/** After this many passing faults in a row, a site is left alone until the next time. */
export const MOST_FAULTS_IN_A_ROW = 5;

export function openCrawler(
  settings: Settings,
  send: Send = overNetwork(settings.COLLECT_ALLOWED_ADDRESSES, settings.COLLECT_TIMEOUT_SECONDS),
): Crawler {
  const closing = new AbortController();
  setMaxListeners(0, closing.signal);
  const siteAt = createClient(send, settings.COLLECT_PAUSE_MS);
  const parser = openParser();
  return {
    list: (home, { mostPages, signal = closing.signal } = {}) =>
      listColumn(siteAt(home, signal), parser, home, mostPages),
    notice: (home, entry, { known, signal = closing.signal } = {}) =>
      fetchNotice(siteAt(home, signal), parser, entry, known),
    close() {
      closing.abort();
      parser.close();
    },
  };
}
