import { createHash } from "node:crypto";
import { type Document, listFindings, tenderOf } from "#api/review/documents/index.ts";
import { dayOf } from "#contract/common/calendar.ts";
import type { Decision } from "#contract/common/findings.ts";
import { type Notice, notice } from "#contract/notices.ts";
import type { Review } from "#contract/review/particulars/endpoints.ts";
import type { Conclusion } from "#contract/review/particulars/values.ts";
import type { Database } from "#platform/database/index.ts";
import { getParticulars } from "./records.ts";

/** The review as it stands now. */
export async function reviewOf(db: Database, document: Document): Promise<Review> {
  const { id, title, number, issuer, kind, origin, stage, status } = document;
  const findings = await listFindings(db, id);
  return {
    document: { id, title, number, issuer, kind, origin, stage, status },
    findings,
    tender: await tenderOf(db, document, findings),
    particulars: await getParticulars(db, id),
  };
}

/** Changes whenever something that a conclusion would rest on does. */
export function fingerprintOf({ document, findings, particulars, tender }: Review): string {
  const decisions = findings.map(({ id, decision, isCorrected, standard, risk, reason, suggestion }) =>
    isCorrected ? [id, decision, standard.id, risk, reason, suggestion] : [id, decision],
  );
  return createHash("sha256")
    .update(
      JSON.stringify([document, decisions, particulars.version, ...(tender ? [tender.version, tender.checklist] : [])]),
    )
    .digest("hex");
}

/** Why the findings do not bear this conclusion. */
export function objectionOnFindings(conclusion: Conclusion, { document, findings }: Review): Notice | undefined {
  const count = (wanted: Decision): number => findings.filter(({ decision }) => decision === wanted).length;
  if (conclusion === "revise" || conclusion === "withhold")
    return count("confirmed") > 0 ? undefined : notice("conclusion.groundless");

  if (document.status !== "reviewed") return notice("conclusion.unread");
  if (count("suspected") > 0) return notice("conclusion.undecided", { count: count("suspected") });
  const isContradicted = conclusion === "compliant" && count("confirmed") > 0;
  return isContradicted ? notice("conclusion.confirmed", { count: count("confirmed") }) : undefined;
}

/** Why this conclusion cannot be reached today. */
export function objectionTo(conclusion: Conclusion, review: Review): Notice | undefined {
  const objection = objectionOnFindings(conclusion, review);
  if (objection || conclusion !== "exception") return objection;
  const { exception } = review.particulars;
  if (!exception) return notice("conclusion.noException");
  const { effect, termReason, endsOn } = exception;
  if (!effect || !termReason) return notice("conclusion.exceptionIncomplete");
  return endsOn && endsOn < dayOf(new Date()) ? notice("conclusion.exceptionEnded", { day: endsOn }) : undefined;
}
