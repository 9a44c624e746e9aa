import { AsyncLocalStorage } from "node:async_hooks";

// When pdf.js cannot decode part of a page it carries on, and says so only through console.warn. Unheard, a damaged
// page would pass for a blank one. Its stopAtErrors option misses broken streams and rejects harmless flaws.

const LOSS =
  /Invalid stream|Unable to decode image|ignoring (errors during|XObject|sub-stream|the rest of the image)|Unterminated/;

const listeners = new AsyncLocalStorage<() => void>();
// biome-ignore lint/suspicious/noConsole: Other warnings are passed on as they came.
const warn = console.warn;
console.warn = (...parts: unknown[]): void => {
  const onLoss = listeners.getStore();
  if (!onLoss) warn(...parts);
  else if (LOSS.test(String(parts[0]))) onLoss();
};

/** Keeps the warnings raised during `work` off the console, and reports those that mean content was lost. */
export function watchingForLoss<T>(onLoss: () => void, work: () => Promise<T>): Promise<T> {
  return listeners.run(onLoss, work);
}
