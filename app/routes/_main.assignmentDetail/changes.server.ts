/** What the screen's forms do to the task and to its documents. */
import { redirect } from "@remix-run/node";
import { z } from "zod";
import { addressWith } from "#app/components/address.ts";
import { callIntent } from "#app/forms/call-intent.server.ts";
import { type Intent, intent, invalid } from "#app/forms/submit.server.ts";
import { redirectSaying } from "#app/request/flash.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import { itemFilters } from "#contract/endpoints/tasks.ts";
import { id, ticked } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { taskForm } from "../_main.stock/task-form.server.ts";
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

export function changeIntents(visit: Visit): Record<string, Intent<never>> {
  const { services, say } = visit;
  const here = addressWith(visit.url, { dialog: undefined, correct: undefined, remove: undefined });
  return {
    edit: intent(editForm, async (edit) => {
      await services.call(api.tasks.edit, edit);
      return redirectSaying(visit, here, say(messages.edited));
    }),
    setStatus: intent(api.tasks.setStatus.input, async (change) => {
      await services.call(api.tasks.setStatus, change);
      return redirectSaying(visit, here, say(messages[change.status]));
    }),
    remove: intent(removeForm, async (removal) =>
      redirectSaying(visit, "/stock", say(messages.removed, await services.call(api.tasks.remove, removal))),
    ),
    retry: intent(api.tasks.retry.input, async (task) => {
      const outcome = await services.call(api.tasks.retry, task);
      const rest = outcome.unrecoverable > 0 ? ` ${say(messages.unrecoverable, outcome)}` : "";
      return redirectSaying(visit, here, say(messages.retried, outcome) + rest);
    }),
    assign: intent(assignForm, async ({ id: taskId, which, itemIds, assigneeIds, takesBack }) => {
      if (!takesBack && assigneeIds.length === 0) throw invalid({ assigneeIds: say(messages.colleagueMissing) });
      const outcome = await services.call(api.tasks.assign, {
        id: taskId,
        which: which === "ticked" ? itemIds : queryOf(visit, itemFilters).query,
        assigneeIds: takesBack ? [] : assigneeIds,
      });
      return redirectSaying(visit, here, say(takesBack ? messages.unassigned : messages.assigned, outcome));
    }),
    correctItem: callIntent(visit, api.tasks.correctItem, messages.corrected, here),
    removeItem: callIntent(visit, api.tasks.removeItem, messages.itemRemoved, here),
    decideClause: intent(api.tasks.decideClause.input, async (verdict) => {
      const { decided } = await services.call(api.tasks.decideClause, verdict);
      if (decided === 0) return redirectSaying(visit, here, say(messages.nothingDecided), "fault");
      return redirect(`${here}#clause-${verdict.clause}`);
    }),
  };
}
