import { cpus } from "node:os";

export function printMachine(): void {
  console.log(`${cpus().length} × ${cpus()[0]?.model}, Node ${process.version}`);
}

export function percentile(values: readonly number[], share: number): number {
  return values.toSorted((a, b) => a - b)[Math.ceil(values.length * share) - 1] ?? Number.NaN;
}

export async function millisecondsOf(work: () => Promise<unknown>): Promise<number> {
  const before = performance.now();
  await work();
  return performance.now() - before;
}

/** Says that a target was missed, and makes the benchmark fail. */
export function miss(message: string): void {
  console.error(message);
  process.exitCode = 1;
}
