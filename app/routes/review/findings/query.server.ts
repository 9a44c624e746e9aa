import { z } from "zod";
import type { RequestContext } from "#app/request/context.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { api } from "#contract/index.ts";

const detailQuery = api.findings.page.input.pick({ show: true, finding: true }).extend({
  part: api.documents.text.input.shape.part,
  dialog: z.enum(["add", "edit", "correct", "deep"]).optional(),
});

/** Scripts keep the text on the screen while findings are decided. Without them it is sent only when it is asked for. */
export function detailQueryOf(context: RequestContext): z.output<typeof detailQuery> & { showsText: boolean } {
  const { searchParams } = context.url;
  const showsText = context.scripts === "sent" || searchParams.get("view") === "text" || searchParams.has("at");
  return { ...queryOf(context, detailQuery).query, showsText };
}
