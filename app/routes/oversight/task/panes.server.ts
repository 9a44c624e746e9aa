/** Each tab asks the services only for what it shows. */
import { z } from "zod";
import type { SignedInContext } from "#app/auth/guard.server.ts";
import { institutionChoices } from "#app/forms/institution-search.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import { optional, paging } from "#contract/fields.ts";
import { api } from "#contract/index.ts";
import { wordNotice } from "#contract/notices.ts";
import { itemFilters, type TaskRecord } from "#contract/oversight/tasks/endpoints.ts";
import { canChange, type DocumentsView, TABS, type TotalsView, type View } from "./view.ts";

const pageQuery = z.object({ tab: optional(z.enum(TABS)), pageNum: paging.pageNum });

export async function loadPane(context: SignedInContext, task: TaskRecord): Promise<View["pane"]> {
  const { services } = context;
  const { id } = task;
  const { tab = task.counts.received === 0 ? "add" : "totals", pageNum } = queryOf(context, pageQuery).query;
  if (tab === "documents") return loadDocuments(context, id, pageNum);
  if (tab === "add" && canChange(task)) {
    const population = await services.call(api.tasks.population, { id });
    return { tab, population, collected: await services.call(api.tasks.collected, { id }) };
  }
  if (tab !== "clauses") return loadTotals(context, id);
  const { records: clauses, total } = await services.call(api.tasks.clauses, { id, pageNum });
  return { tab, clauses, total, pageNum };
}

async function loadTotals({ services }: SignedInContext, id: string): Promise<TotalsView> {
  const [sum, byCategory, byRisk, byIndustry, byWatchWord] = await Promise.all([
    services.call(api.tasks.sum, { id }),
    services.call(api.tasks.byCategory, { id }),
    services.call(api.tasks.byRisk, { id }),
    services.call(api.tasks.byIndustry, { id }),
    services.call(api.tasks.byWatchWord, { id }),
  ]);
  return { tab: "totals", sum, byCategory, byRisk, byIndustry, byWatchWord };
}

async function loadDocuments(context: SignedInContext, id: string, pageNum: number): Promise<DocumentsView> {
  const { services, url, language, profile } = context;
  const { query: filters, errors } = queryOf(context, itemFilters);
  const corrected = url.searchParams.get("correct");
  const [{ records, total }, colleagues, units] = await Promise.all([
    services.call(api.tasks.items, { ...filters, id, pageNum }),
    services.call(api.tasks.colleagues, { id }),
    corrected ? services.call(api.tasks.units, { id }) : [],
  ]);
  return {
    tab: "documents",
    rows: records.map((row) => ({ ...row, problems: row.problems.map((problem) => wordNotice(problem, language)) })),
    total,
    pageNum,
    errors,
    isFiltered: Object.values(filters).some(Boolean),
    colleagues,
    units: institutionChoices(context, units, records.find((row) => row.id === corrected)?.unit?.id),
    mayIssueOrders: profile.menu.includes("/workOrder"),
  };
}
