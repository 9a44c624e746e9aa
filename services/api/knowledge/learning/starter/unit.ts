/** How the starter course is written down. The cases in it are fictional. */
import { createHash } from "node:crypto";
import type { SolvedQuestion } from "#contract/knowledge/learning/teaching-endpoints.ts";
import { type QuestionKind, TRUE_OR_FALSE } from "#contract/knowledge/learning/values.ts";

/** A lesson and its questions. Progress hangs on `key`, so a released one never changes. */
export type Unit = { key: string; title: string; body: string; questions: SolvedQuestion[] };

export function digestOf(text: string): string {
  return createHash("sha256").update(text).digest("hex");
}

/** The options go in the order of their hashes, so a writer's habits leave no trace in the key. */
function choice(
  kind: QuestionKind,
  stem: string,
  right: string[],
  wrong: string[],
  explanation: string,
): SolvedQuestion {
  const options = [...right, ...wrong].toSorted((a, b) => (digestOf(a) < digestOf(b) ? -1 : 1));
  const key = options.flatMap((option, index) => (right.includes(option) ? [index] : []));
  return { kind, stem, options, key, explanation };
}

export function single(stem: string, right: string, wrong: string[], explanation: string): SolvedQuestion {
  return choice("single", stem, [right], wrong, explanation);
}

export function multiple(stem: string, right: string[], wrong: string[], explanation: string): SolvedQuestion {
  return choice("multiple", stem, right, wrong, explanation);
}

export function trueOrFalse(stem: string, isTrue: boolean, explanation: string): SolvedQuestion {
  return { kind: "trueOrFalse", stem, options: [...TRUE_OR_FALSE], key: [isTrue ? 0 : 1], explanation };
}
