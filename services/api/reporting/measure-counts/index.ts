/**
 * The counted figures: `definition.ts` says what one measure is and what it counts for, and `COUNTS` in the contract
 * names the numbers. They are exact at every commit, since each change to their sources recounts before it ends.
 *
 *   const scope = { regions: [{ code: "330100" }], ...quartersOf(2026, 2) };
 *   const { reviewed, confirmed } = await sumFigures(db, scope);
 *   const byIndustry = await sumByFacet(db, scope, "industry");
 *
 * Code that writes rows past the services, as the demo does to backdate them, calls `rebuildFigures` afterwards. A
 * measure's quarter comes from the `createdAt` of its first document.
 */
import { institutionChanged } from "#api/identity/accounts/index.ts";
import { itemsChanged } from "#api/oversight/tasks/index.ts";
import { orderChanged } from "#api/oversight/work-orders/index.ts";
import { documentCorrected, documentsChanged, removingDocument, reviewFinished } from "#api/review/documents/index.ts";
import type { Area } from "#platform/area.ts";
import { rebuildIfOutdated, recountAtEnd, recountInstitutionAtEnd } from "./recount.ts";

export { listClauses } from "./clause-listing.ts";
export { confirmedFindingIds, type DayScope, sumDays } from "./day-sums.ts";
export { isOfMeasureIn, listMeasures } from "./listing.ts";
export { latestWithEnough, periodAt, periodOf, quarterOfPeriod, quartersOf, type YearQuarter } from "./periods.ts";
export { rebuildFigures } from "./recount.ts";
export {
  hasAny,
  inRegions,
  type RegionSum,
  type Scope,
  sumByFacet,
  sumByInstitution,
  sumByQuarter,
  sumByRegion,
  sumFigures,
} from "./sums.ts";

export const measureCountsArea: Area = {
  handlers: [],
  listeners: [
    ...[reviewFinished, documentCorrected, removingDocument, orderChanged].map((event) =>
      event.on(({ id }, { db }) => recountAtEnd(db, [id])),
    ),
    ...[documentsChanged, itemsChanged].map((event) =>
      event.on(({ documentIds }, { db }) => recountAtEnd(db, documentIds)),
    ),
    institutionChanged.on(({ id }, { db }) => recountInstitutionAtEnd(db, id)),
  ],
  start: ({ db }) => rebuildIfOutdated(db),
};
