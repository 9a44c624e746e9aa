import { type Document, listFindings } from "#api/documents/index.ts";
import type { Finding } from "#contract/endpoints/documents.ts";
import type { Particulars } from "#contract/endpoints/particulars.ts";
import { type Notice, notice } from "#contract/notices/index.ts";
import { dayOf } from "#contract/values/calendar.ts";
import type { Conclusion } from "#contract/values/particulars.ts";
import type { Decision } from "#contract/values/review.ts";
import type { Database } from "#platform/database/index.ts";
import { getParticulars } from "./records.ts";

/** All that a conclusion or a paper rests on. */
export type Review = { document: Document; findings: readonly Finding[]; particulars: Particulars };

export async function reviewOf(db: Database, document: Document): Promise<Review> {
  return {
    document,
    findings: await listFindings(db, document.id),
    particulars: await getParticulars(db, document.id),
  };
}

/** Why the review, as it stands, does not bear this conclusion. */
export function objectionTo(conclusion: Conclusion, { document, findings, particulars }: Review): Notice | undefined {
  const count = (wanted: Decision): number => findings.filter(({ decision }) => decision === wanted).length;
  if (conclusion === "revise" || conclusion === "withhold")
    return count("confirmed") > 0 ? undefined : notice("conclusion.groundless");

  if (document.status !== "reviewed") return notice("conclusion.unread");
  if (count("suspected") > 0) return notice("conclusion.undecided", { count: count("suspected") });
  if (conclusion === "compliant")
    return count("confirmed") > 0 ? notice("conclusion.confirmed", { count: count("confirmed") }) : undefined;

  if (!particulars.exception) return notice("conclusion.noException");
  const { endsOn } = particulars.exception;
  return endsOn && endsOn < dayOf(new Date()) ? notice("conclusion.exceptionEnded", { day: endsOn }) : undefined;
}
