import { parseArgs } from "node:util";
import { FIELDS, type Field } from "#engine/scorer/model.ts";

/** The engine's scripts all take `[--corpus FOLDER] [--misses] [policy|solicitation]`. */
export function readOptions(): { corpus: string | undefined; misses: boolean; fields: Field[] } {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { corpus: { type: "string" }, misses: { type: "boolean", default: false } },
  });
  const fields = FIELDS.filter((field) => positionals.length === 0 || positionals.includes(field));
  if (fields.length < Math.max(1, positionals.length)) throw new Error(`Name ${FIELDS.join(" or ")}, or neither.`);
  return { corpus: values.corpus, misses: values.misses, fields };
}
