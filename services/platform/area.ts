import type { Listener } from "./events.ts";
import type { Binding } from "./http/binding.ts";
import type { Platform } from "./index.ts";
import type { Routine } from "./routines.ts";

/** What an area under services/api offers for `server/` to wire up. */
export type Area = {
  handlers: readonly Binding[];
  listeners?: readonly Listener[];
  routines?: readonly Routine[];
  /** Every queue that `start` works on. */
  queues?: readonly { name: string }[];
  /** Runs at each start, before any request: for reference data, and for `jobs.work`. */
  start?(platform: Platform): Promise<void>;
};
