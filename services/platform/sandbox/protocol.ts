export type ChildMessage<Progress, Result> =
  | { type: "progress"; progress: Progress }
  | { type: "done"; result: Result; residentBytes: number }
  | { type: "threw"; stack: string };

/** What the watchdog writes to standard error before it kills its process, so that the parent can tell why. */
export const OVER_MEMORY_MARK = "sandbox: over the memory limit";
