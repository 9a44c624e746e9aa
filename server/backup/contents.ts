/** What a backup holds. Every later version must read this, so a change of meaning takes a new `FORMAT`. */
import { text } from "node:stream/consumers";
import { z } from "zod";
import { latestSchemaVersion } from "#platform/database/migrate.ts";
import { OperatorError } from "#platform/operator-error.ts";
import { DamagedArchive, readArchive } from "./archive.ts";

export const FORMAT = 1;

const versions = z.object({ format: z.number(), programVersion: z.string(), schemaVersion: z.number().int().min(1) });

const manifestShape = versions.extend({
  madeAt: z.string(),
  /** Each table's columns, in the order of the values in its rows. */
  tables: z.record(z.string(), z.array(z.string())),
  /** The last value that each sequence gave. */
  sequences: z.record(z.string(), z.string()),
  /** The jobs that were waiting or running, oldest first. */
  jobs: z.array(z.object({ queue: z.string(), data: z.record(z.string(), z.unknown()) })),
});

export type Manifest = z.output<typeof manifestShape>;

export const rowsEntry = (table: string, batch: number): string => `tables/${table}/${batch}.json.gz`;
export const fileEntry = (hash: string): string => `files/${hash}`;

export const tableOfEntry = (name: string): string | undefined => /^tables\/(.+)\/\d+\.json\.gz$/.exec(name)?.[1];
export const hashOfEntry = (name: string): string | undefined => /^files\/([0-9a-f]{64})$/.exec(name)?.[1];

/** Reads the whole archive, and refuses one that is damaged or that this program cannot load. */
export async function verifyBackup(path: string): Promise<Manifest> {
  let first: string | undefined;
  for await (const { content } of readArchive(path)) first ??= await text(content);

  const manifest = parseJson(first);
  const made = versions.safeParse(manifest).data;
  if (made && (made.format > FORMAT || made.schemaVersion > latestSchemaVersion())) {
    throw new OperatorError({
      zh:
        `备份 ${path} 由较新的 fair-review 生成（${made.programVersion}：格式 ${made.format}，` +
        `数据结构版本 ${made.schemaVersion}）。当前版本最高支持格式 ${FORMAT}、` +
        `数据结构版本 ${latestSchemaVersion()}。未恢复任何数据。请用较新的版本恢复。`,
      en:
        `The backup ${path} was made by a newer fair-review (${made.programVersion}: format ${made.format}, schema ` +
        `version ${made.schemaVersion}). This one reads up to format ${FORMAT} and schema version ` +
        `${latestSchemaVersion()}. Nothing was restored. Restore it with the newer version.`,
    });
  }
  const { data } = manifestShape.safeParse(manifest);
  if (!data) throw new DamagedArchive(path, { zh: "其第一项不是备份说明", en: "its first entry does not describe it" });
  return data;
}

function parseJson(json = ""): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return undefined;
  }
}
