import { z } from "zod";
import type { SignedInContext } from "#app/auth/guard.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { queryOf } from "#app/request/query.server.ts";
import type { Transport } from "#app/upstream/transport.server.ts";
import { api } from "#contract/index.ts";
import { type Results, TABS, type Tab, type View } from "./view.ts";

const searchQuery = z
  .object({
    ...api.search.documents.input.shape,
    ...api.search.standards.input.shape,
    ...api.cases.search.input.shape,
    ...api.statutes.search.input.shape,
    tab: z.enum(TABS).default("documents"),
  })
  .omit({ pageSize: true });

type Query = Partial<z.output<typeof searchQuery>> & { pageSize?: number };

export async function loadView(context: SignedInContext): Promise<View> {
  const { services, profile } = context;
  const { query, errors } = queryOf(context, searchQuery);
  const { tab, pageNum, ...filters } = query;
  const hasChoices = tab === "documents" || tab === "standards";
  const view: View = {
    tab,
    pageNum,
    errors,
    results: null,
    counts: {},
    choices: hasChoices ? await services.call(api.search.filterChoices, {}) : null,
    isFiltered: Object.values(filters).some(Boolean),
    canImport: profile.isRoot,
  };
  // Leaving out words that are too long would list everything, as if it had matched.
  if (errors.keyword) return view;
  try {
    const results = await search(services, tab, query);
    return { ...view, results, counts: query.keyword ? await countsOf(services, query, results) : {} };
  } catch (thrown) {
    const { keyword } = caughtProblem(thrown).fields;
    if (!keyword) throw thrown;
    return { ...view, errors: { ...errors, keyword } };
  }
}

async function search({ call }: Transport, tab: Tab, query: Query): Promise<Results> {
  switch (tab) {
    case "documents":
      return { of: tab, ...(await call(api.search.documents, query)) };
    case "cases":
      return { of: tab, ...(await call(api.cases.search, query)) };
    case "standards":
      return { of: tab, ...(await call(api.search.standards, query)) };
    case "statutes":
      return query.keyword
        ? { of: "articles", ...(await call(api.statutes.search, query)) }
        : { of: tab, ...(await call(api.statutes.list, query)) };
  }
}

async function countsOf(services: Transport, { tab, keyword }: Query, shown: Results): Promise<View["counts"]> {
  const counts = TABS.map(async (each) => {
    const { total, hasMore } = each === tab ? shown : await search(services, each, { keyword, pageSize: 1 });
    return [each, `${total}${hasMore ? "+" : ""}`];
  });
  return Object.fromEntries(await Promise.all(counts));
}
