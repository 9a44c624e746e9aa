/** A review in two calls. Whatever is not a whole reading is a refusal, so that no script takes it for a clean one. */
import type { z } from "zod";
import { audit } from "#api/common/audit-writer/index.ts";
import { receiveFile } from "#api/common/files/index.ts";
import { refuseIfKeyStopped } from "#api/identity/api-keys/index.ts";
import { notice, Refusal, wordNotice } from "#contract/notices.ts";
import type { documentEndpoints, Review } from "#contract/review/documents/endpoints.ts";
import type { fileEndpoints } from "#contract/review/documents/upload-endpoints.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { leftToReviewer } from "#engine/index.ts";
import { only } from "#platform/database/index.ts";
import type { Context } from "#platform/http/binding.ts";
import { listFindings } from "./findings.ts";
import { createDocuments } from "./lifecycle.ts";
import { watchProgress } from "./progress.ts";
import { documentToHold } from "./visibility.ts";

type Start = z.output<typeof fileEndpoints.startReview.input>;
type Asked = z.output<typeof documentEndpoints.review.input>;

export async function startReview(
  { fileName, stage, kind }: Start,
  content: AsyncIterable<Uint8Array>,
  context: Context,
): Promise<{ id: string }> {
  const { fileId } = await receiveFile({ fileName }, content, context);
  await refuseIfKeyStopped(context);
  const fileIds = [fileId];
  return { id: only(await createDocuments(context, { fileIds, noStateSecrets: true, origin: "upload", stage, kind })) };
}

export async function getReview({ id, acceptPartial, wait }: Asked, context: Context): Promise<Review> {
  const { db, caller, client } = context;
  const patience = new AbortController();
  const stop = (): void => patience.abort();
  const timer = setTimeout(stop, wait * 1000);
  context.cancelled.addEventListener("abort", stop);
  try {
    for await (const _ of watchProgress({ ...context, cancelled: patience.signal }, [id]));
  } finally {
    clearTimeout(timer);
  }
  await refuseIfKeyStopped(context);

  return db.transaction(async () => {
    const document = await documentToHold(db, caller, id);
    const { status, kind } = document;
    if (status === "queued" || status === "analysing") throw new Refusal(notice("review.pending"));
    const problems = document.problems.map((problem) => wordNotice(problem, client.language));
    if (status === "failed" || (status === "partial" && !acceptPartial))
      throw new Refusal(notice(`review.${status}`, { problems: problems.join(" ") }));
    await audit(context, "view", notice("audit.documentViewed"), documentLink(id));
    const findings = await listFindings(db, id);
    return { ...document, status, problems, findings, leftToReviewer: kind ? leftToReviewer(kind) : [] };
  });
}
