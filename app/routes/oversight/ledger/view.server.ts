import { z } from "zod";
import type { RequestContext } from "#app/request/context.server.ts";
import { loadList } from "#app/request/list.server.ts";
import { subjectOf } from "#app/request/query.server.ts";
import { dayOf, daysAfter } from "#contract/common/calendar.ts";
import { paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { type LedgerRecord, ledgerFilters } from "#contract/oversight/ledgers/endpoints.ts";
import { USUAL_DAYS_TO_ANSWER } from "#contract/oversight/work-orders/values.ts";
import type { Pane, View } from "./view.ts";

const pageQuery = z.object({ pageNum: paging.pageNum });
const measureQuery = ledgerFilters.extend(pageQuery.shape);

export async function loadView(context: RequestContext): Promise<View> {
  const { services, url } = context;
  if (!url.searchParams.has("id"))
    return { ledger: null, list: await loadList(context, pageQuery, (page) => services.call(api.ledgers.list, page)) };
  const ledger = await services.call(api.ledgers.record, { id: subjectOf(context) });
  return { ledger, pane: await loadPane(context, ledger) };
}

async function loadPane(context: RequestContext, { id, dueOn, isSupervisor, isClosed }: LedgerRecord): Promise<Pane> {
  const { services, url } = context;
  const today = dayOf(new Date());
  const tab = isSupervisor && (url.searchParams.get("tab") ?? (dueOn ? "measures" : "terms"));
  if (tab === "terms") return { tab, usualDueOn: daysAfter(today, USUAL_DAYS_TO_ANSWER) };
  if (tab === "sample") return { tab };
  if (tab === "units")
    return {
      tab,
      ...(await loadList(context, pageQuery, (page) => services.call(api.ledgers.units, { id, ...page }))),
    };
  const list = await loadList(context, measureQuery, (query) => services.call(api.ledgers.measures, { id, ...query }));
  // Nothing that is owed can be checked, so a supervisor who has come for their own office's debts gets to answer.
  const hasComeToAnswer = url.searchParams.get("state") === "owed" && list.rows.some(({ isOwn }) => isOwn);
  const wanted = url.searchParams.get("form") ?? (hasComeToAnswer ? "answer" : "check");
  const isAnswering = !isSupervisor || wanted === "answer";
  const form = isClosed || !dueOn ? null : isAnswering ? "answer" : "check";
  return { tab: "measures", ...list, form, today };
}
