/** What the screen's forms do to the task and to its documents. */
import { redirect } from "@remix-run/node";
import { z } from "zod";
import { addressWith } from "#app/components/address.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { type Intent, intent, invalid } from "#app/forms/submit.server.ts";
import type { RequestContext } from "#app/request/context.server.ts";
import { redirectWithMessage } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { id, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { itemFilters } from "#contract/oversight/tasks/endpoints.ts";
import { taskForm } from "../task-list/task-form.server.ts";
import { messages } from "./messages.ts";

const editForm = taskForm.extend({ id, version: api.tasks.edit.input.shape.version, overwrite: ticked });
const removeForm = z.object({ id, erasesDocuments: ticked });
const assignForm = z.object({
  id,
  which: z.enum(["ticked", "matching"]),
  itemIds: z.array(id).default([]),
  assigneeIds: z.array(id).default([]),
  takesBack: ticked,
});

export function changeIntents(context: RequestContext): Record<string, Intent<never>> {
  const { services, t } = context;
  const here = addressWith(context.url, { dialog: undefined, correct: undefined, remove: undefined });
  return {
    edit: intent(editForm, async (edit) => {
      await services.call(api.tasks.edit, edit);
      return redirectWithMessage(context, here, t(messages.edited));
    }),
    setStatus: intent(api.tasks.setStatus.input, async (change) => {
      await services.call(api.tasks.setStatus, change);
      return redirectWithMessage(context, here, t(messages[change.status]));
    }),
    remove: intent(removeForm, async (removal) =>
      redirectWithMessage(context, "/stock", t(messages.removed, await services.call(api.tasks.remove, removal))),
    ),
    retry: intent(api.tasks.retry.input, async (task) => {
      const outcome = await services.call(api.tasks.retry, task);
      const rest = outcome.unrecoverable > 0 ? ` ${t(messages.unrecoverable, outcome)}` : "";
      return redirectWithMessage(context, here, t(messages.retried, outcome) + rest);
    }),
    assign: intent(assignForm, async ({ id: taskId, which, itemIds, assigneeIds, takesBack }) => {
      if (!takesBack && assigneeIds.length === 0) throw invalid({ assigneeIds: t(messages.colleagueMissing) });
      const outcome = await services.call(api.tasks.assign, {
        id: taskId,
        which: which === "ticked" ? itemIds : queryOf(context, itemFilters).query,
        assigneeIds: takesBack ? [] : assigneeIds,
      });
      return redirectWithMessage(context, here, t(takesBack ? messages.unassigned : messages.assigned, outcome));
    }),
    correctItem: callIntent(context, api.tasks.correctItem, messages.corrected, here),
    removeItem: callIntent(context, api.tasks.removeItem, messages.itemRemoved, here),
    decideClause: intent(api.tasks.decideClause.input, async (verdict) => {
      const { decided } = await services.call(api.tasks.decideClause, verdict);
      if (decided === 0) return redirectWithMessage(context, here, t(messages.nothingDecided), "fault");
      return redirect(`${here}#clause-${verdict.clause}`);
    }),
  };
}
