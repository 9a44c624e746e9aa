import type { Transport } from "#app/upstream/transport.server.ts";
import { millisecondsOf, miss, percentile } from "../../harness/figures.ts";
import type { WebUser } from "../../harness/web-user.ts";

const TARGETS_MS = { screen: 1000, step: 2000, export: 10_000, batch: Number.POSITIVE_INFINITY };

type Stopwatch = {
  /** The median of three visits. */
  screen(name: string, path: string): Promise<void>;
  download(name: string, path: string): Promise<void>;
  step<Result>(name: string, work: () => Promise<Result>, kind?: "step" | "batch"): Promise<Result>;
};

export type Office = Stopwatch & { url: string; scale: number; admin: Transport };

export function createStopwatch(user: WebUser): Stopwatch {
  function print(kind: keyof typeof TARGETS_MS, name: string, took: number): void {
    console.log(`${kind.padEnd(7)}${name.padEnd(52)}${String(Math.round(took)).padStart(7)} ms`);
    if (took > TARGETS_MS[kind]) miss(`That is over the target of ${TARGETS_MS[kind]} ms`);
  }

  async function fetchFile(path: string): Promise<void> {
    const { status, location, isPage } = await user.ask(path);
    if (location.startsWith("/download/")) return fetchFile(location);
    if (status !== 200 || isPage) throw new Error(`${path} gave no file`);
  }

  return {
    async screen(name, path) {
      const times: number[] = [];
      while (times.length < 3) times.push(await millisecondsOf(() => user.get(path)));
      print("screen", name, percentile(times, 0.5));
    },
    download: async (name, path) => print("export", name, await millisecondsOf(() => fetchFile(path))),
    async step(name, work, kind = "step") {
      const before = performance.now();
      const result = await work();
      print(kind, name, performance.now() - before);
      return result;
    },
  };
}
