import { cpus } from "node:os";
import type { Block } from "#contract/common/structured-text.ts";
import { reviewText } from "#engine/index.ts";
import { readExamples } from "./examples.ts";

const SMALL = 100_000;
const LARGE = 10 * SMALL;
const RUNS = 3;
const SLOWEST_RATE = 100_000;
const STEEPEST_GROWTH = 12;

const clauses = readExamples().map(({ text }) => text);
/** A stride that is prime mixes the files, so that any stretch of the text is like any other. */
const mixed = clauses.map((_, index) => clauses[(index * 7919) % clauses.length]).join("\n");
const stretch = (text: string, length: number) => text.repeat(Math.ceil(length / text.length)).slice(0, length);

const SHAPES: Record<string, (length: number) => Block[]> = {
  "Clauses, nearly half unlawful": (length) =>
    stretch(mixed, length)
      .trim()
      .split("\n")
      .map((text) => ({ text })),
  "No punctuation or line breaks": (length) => [{ text: stretch(mixed.replace(/[\p{P}\s]/gu, ""), length) }],
};

/** Processor time rather than the clock, so that other work on the machine does not count. */
function secondsFor(blocks: readonly Block[], repeats: number): number {
  const times = Array.from({ length: RUNS }, () => {
    const before = process.cpuUsage();
    for (let done = 0; done < repeats; done++) reviewText(blocks, { kind: "policy" });
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1e6 / repeats;
  });
  return Math.min(...times);
}

console.log(`${cpus()[0]?.model}, Node ${process.version}`);
for (const [name, blocksOf] of Object.entries(SHAPES)) {
  const large = secondsFor(blocksOf(LARGE), 1);
  const growth = large / secondsFor(blocksOf(SMALL), LARGE / SMALL);
  const rate = Math.round(LARGE / large);
  console.log(
    `${name}: ${rate.toLocaleString("en")} characters a second; ten times the text takes ${growth.toFixed(1)} times as long`,
  );
  if (rate < SLOWEST_RATE || growth > STEEPEST_GROWTH) process.exitCode = 1;
}
