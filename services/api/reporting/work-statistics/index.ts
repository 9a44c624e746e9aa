import { choicesOf, openingYear, placeOf } from "#api/reporting/monitoring-dashboard/index.ts";
import { api } from "#contract/index.ts";
import type { Area } from "#platform/area.ts";
import { handle, handleDownload } from "#platform/http/binding.ts";
import { exportStatistics } from "./export.ts";
import { listRecords } from "./records.ts";
import { rejectionsByRule } from "./rules.ts";
import { institutionChoices } from "./scope.ts";
import { pageOfWork } from "./work-table.ts";

export type { Scope as WorkScope } from "./scope.ts";
export { workIn } from "./work.ts";

const { statistics } = api;

export const workStatisticsArea: Area = {
  handlers: [
    handle(statistics.opening, async ({ region }, context) => {
      const place = await placeOf(context, region);
      return { year: await openingYear(context.db, place.scope), choices: await choicesOf(context, place) };
    }),
    handle(statistics.institutions, (filters, context) => institutionChoices(context, filters)),
    handle(statistics.work, (query, context) => pageOfWork(context, query)),
    handle(statistics.rules, (filters, context) => rejectionsByRule(context, filters)),
    handle(statistics.records, (query, context) => listRecords(context, query)),
    handleDownload(statistics.export, (filters, context) => exportStatistics(context, filters)),
  ],
};
