/** The forms that change findings, and where each leaves the user. */
import { redirect, type TypedResponse } from "@remix-run/node";
import { z } from "zod";
import { addressWith } from "#app/components/address.ts";
import { type Intent, intent } from "#app/forms/submit.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { noteScriptsUnused } from "#app/request/scripts.server.ts";
import { id, line, optional } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { findingAnchor } from "#contract/review/documents/values.ts";
import { outcomes } from "./outcomes.server.ts";
import { STOCK_REASONS, stockReasons } from "./stock-reasons.ts";
import { problemAnchor } from "./view.ts";

const posted = z.looseObject({
  // A stock reason's button has a name of its own, and so sends no decision.
  decision: z.string().default("rejected"),
  stock: optional(z.enum(STOCK_REASONS)),
  rejection: z.string().default(""),
  findings: z.array(z.string()).default([]),
});

/** A form with `DecisionButtons`, as the services take it. A tick's value is its finding's id and version. */
function deciding<Input>(shape: z.ZodType<Input>): z.ZodType<Input> {
  return posted
    .transform(({ stock, rejection, findings, ...rest }): unknown => ({
      ...rest,
      rejection: [stock && stockReasons[stock].zh, rejection.trim()].filter(Boolean).join("。"),
      findings: findings.map((tick) => ({ findingId: tick.split(":")[0], version: tick.split(":")[1] })),
    }))
    .pipe(shape);
}

const goOn = { nextId: optional(id), nextProblem: optional(line(100).regex(/^[\w-]+$/)) };

export function findingIntents(context: RequestContext): Record<string, Intent<never>> {
  const { services, url, t } = context;
  const isFiltered = url.searchParams.has("show");

  /** Without scripts, the page that follows leaves the full text out, even if this one had it. */
  const addressOf = (finding: string | undefined, anchor: string, changes = {}): string =>
    addressWith(url, { dialog: undefined, view: undefined, at: undefined, finding, ...changes }, anchor);
  const leave = (to: string): Promise<TypedResponse<never>> => noteScriptsUnused(context, redirect(to));
  const leaveAt = (findingId: string): Promise<TypedResponse<never>> =>
    leave(addressOf(findingId, findingAnchor(findingId)));
  // Under a filter, a decided finding has just left the list.
  const leaveAtDecided = (findingId: string | undefined): Promise<TypedResponse<never>> =>
    isFiltered || !findingId ? leave(addressOf(findingId, "findings")) : leaveAt(findingId);

  return {
    decide: intent(deciding(api.documents.decide.input.safeExtend(goOn)), async ({ nextId, ...verdict }) => {
      await services.call(api.documents.decide, verdict);
      return nextId ? leaveAt(nextId) : leaveAtDecided(verdict.findingId);
    }),
    decideProblem: intent(
      deciding(api.findings.decideProblem.input.safeExtend(goOn)),
      async ({ nextId, nextProblem, ...verdict }) => {
        await services.call(api.findings.decideProblem, verdict);
        return leave(addressOf(nextId, nextProblem ? problemAnchor(nextProblem) : "findings"));
      },
    ),
    decideSelection: intent(deciding(api.findings.decideSelection.input), async (verdict) => {
      await services.call(api.findings.decideSelection, verdict);
      return leaveAtDecided(verdict.findings[verdict.findings.length - 1]?.findingId);
    }),
    rejectSetAside: intent(api.documents.rejectSetAside.input, async (document) => {
      await services.call(api.documents.rejectSetAside, document);
      return leaveAtDecided(undefined);
    }),
    object: intent(api.documents.object.input, async (objection) => {
      await services.call(api.documents.object, objection);
      return leaveAt(objection.findingId);
    }),
    restore: intent(api.documents.restore.input, async (finding) => {
      await services.call(api.documents.restore, finding);
      return leaveAt(finding.findingId);
    }),
    add: intent(api.documents.addFinding.input, async (finding) => {
      const { findingId, part } = await services.call(api.documents.addFinding, finding);
      return leave(
        addressOf(findingId, findingAnchor(findingId), { show: undefined, part: part > 1 ? part : undefined }),
      );
    }),
    correctFinding: intent(api.findings.correct.input, async (correction) => {
      await services.call(api.findings.correct, correction);
      return leaveAt(correction.findingId);
    }),
    deleteFinding: intent(api.findings.remove.input, async (finding) => {
      await services.call(api.findings.remove, finding);
      const told = await redirectWithMessage(context, addressOf(finding.findingId, ""), t(outcomes.wasDeleted));
      return noteScriptsUnused(context, told);
    }),
  };
}
