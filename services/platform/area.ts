import type { Listener } from "./events.ts";
import type { Binding } from "./http/binding.ts";
import type { Platform } from "./index.ts";
import type { ScheduledJob } from "./scheduled-jobs.ts";
import type { TodoSource } from "./todo-source.ts";

/** What an area under services/api offers for `server/` to wire up. */
export type Area = {
  handlers: readonly Binding[];
  listeners?: readonly Listener[];
  scheduledJobs?: readonly ScheduledJob[];
  /** The work that waits here, for the to-do list. */
  todos?: readonly TodoSource[];
  /** Every queue that `start` works on. */
  queues?: readonly { name: string }[];
  /** Runs at each start, before any request: for reference data, and for `jobs.work`. */
  start?(platform: Platform): Promise<void>;
  /** Ends the processes that it keeps, once the last request has been answered. */
  stop?(): void;
};
