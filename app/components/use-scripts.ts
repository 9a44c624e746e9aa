import { useSyncExternalStore } from "react";

const neverChanges = (): (() => void) => () => {};

/** False on the server and wherever the page is not hydrated. What needs scripts is shown only when this is true. */
export function useScripts(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
