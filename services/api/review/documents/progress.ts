import { and, inArray } from "drizzle-orm";
import { isPending } from "#contract/common/findings.ts";
import type { Progress } from "#contract/review/documents/endpoints.ts";
import { HEARTBEAT_MS } from "#contract/streams.ts";
import type { Context } from "#platform/http/binding.ts";
import { documents } from "#schema/review/documents.ts";
import { visibleTo } from "./visibility.ts";

export function progressTopic(documentId: string): string {
  return `progress:${documentId}`;
}

export async function* watchProgress(
  { db, signals, caller, cancelled }: Context,
  ids: string[],
): AsyncIterable<Progress[]> {
  for await (const _ of signals.watch(ids.map(progressTopic), HEARTBEAT_MS, cancelled)) {
    const states = await db
      .select({ id: documents.id, status: documents.status, progress: documents.progress })
      .from(documents)
      .where(and(inArray(documents.id, ids), visibleTo(caller)));
    yield states;
    if (!states.some(({ status }) => isPending(status))) return;
  }
}
