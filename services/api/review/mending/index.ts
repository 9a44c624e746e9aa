import { resubmitted } from "#api/review/submissions/index.ts";
import { api } from "#contract/index.ts";
import type { Area } from "#platform/area.ts";
import { handle, handleDownload } from "#platform/http/binding.ts";
import { attachTable, downloadTable, hasTable } from "./adoption-table.ts";
import { accept, edit, keep, undo } from "./answers.ts";
import { finish } from "./finish.ts";
import { pageOfAnswers } from "./page.ts";
import { closeSandboxes } from "./sandbox.ts";

export const mendingArea: Area = {
  handlers: [
    handle(api.mending.page, ({ id, finding }, context) => pageOfAnswers(context, id, finding)),
    handle(api.mending.accept, (target, context) => accept(context, target)),
    handle(api.mending.edit, (editing, context) => edit(context, editing)),
    handle(api.mending.keep, (keeping, context) => keep(context, keeping)),
    handle(api.mending.undo, (target, context) => undo(context, target)),
    handle(api.mending.finish, (finishing, context) => finish(context, finishing)),
    handle(api.mending.hasTable, ({ id }, context) => hasTable(context, id)),
    handleDownload(api.mending.table, (wanted, context) => downloadTable(context, wanted)),
  ],
  listeners: [resubmitted.on(attachTable)],
  stop: closeSandboxes,
};
