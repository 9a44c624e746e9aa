import { cookies } from "#app/request/cookies.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import type { Visit } from "#app/request/visit.server.ts";
import type { Ranking } from "#contract/endpoints/fairness-index.ts";
import type { PublishedHeading } from "#contract/endpoints/index-reports.ts";
import type { Headline } from "#contract/endpoints/news.ts";
import type { Activity, PortalCounts, Term, Visits } from "#contract/endpoints/portal.ts";
import { api } from "#contract/index.ts";
import { dayOf } from "#contract/values/calendar.ts";
import { firstRegion } from "./first-region.server.ts";

/** The sign-in form is on this page too, and must not wait a minute for a figure. */
const PATIENCE_MS = 3000;

const LISTED = { pageSize: 5 };

/** Each is null if its call failed or was too slow. */
export type Blocks = {
  counts: PortalCounts | null;
  news: Headline[] | null;
  reports: PublishedHeading[] | null;
  ranking: Ranking | null;
  activity: Activity[] | null;
  terms: Term[] | null;
  visits: Visits | null;
  /** Why the region in the address was not taken. */
  errors: Record<string, string>;
};

/** It may add a cookie to `headers`. */
export async function loadBlocks(visit: Visit, headers: Headers): Promise<Blocks> {
  const { services, url } = visit;
  const errors: Blocks["errors"] = {};
  const asked = url.searchParams.get("region")?.trim();

  // The counts go first, since their answer says whether there is such a region.
  async function settleRegion(): Promise<{ region?: string; counts: PortalCounts | null }> {
    const region = (!errors.region && asked) || (await firstRegion(visit)) || undefined;
    try {
      return { region, counts: await services.call(api.portal.counts, { region }) };
    } catch (thrown) {
      const fault = caughtProblem(thrown).fields.region;
      if (!fault || errors.region || !asked) return { region, counts: null };
      errors.region = fault;
      return settleRegion();
    }
  }

  const regional = settleRegion();
  const ofRegion = <T>(call: (input: { region?: string }) => Promise<T>): Promise<T | null> =>
    orNull(regional.then(({ region }) => call({ region })));
  const [counts, news, reports, ranking, activity, terms, visits] = await Promise.all([
    orNull(regional.then((settled) => settled.counts)),
    orNull(services.call(api.news.headlines, LISTED)),
    ofRegion((input) => services.call(api.indexReports.top, { ...input, ...LISTED })),
    ofRegion((input) => services.call(api.fairnessIndex.publicRanking, input)),
    ofRegion((input) => services.call(api.portal.activity, input)),
    ofRegion((input) => services.call(api.portal.terms, input)),
    orNull(countVisit(visit, headers).then(() => services.call(api.portal.visits, {}))),
  ]);
  return {
    counts,
    ranking,
    activity,
    terms,
    visits,
    errors,
    news: news?.records ?? null,
    reports: reports?.records ?? null,
  };
}

function orNull<T>(call: Promise<T>): Promise<T | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, null);
    call.then(resolve, () => resolve(null)).finally(() => clearTimeout(timer));
  });
}

/** Once a day for a browser, which remembers that itself, so that the services need know nothing of it. */
async function countVisit({ request, jar, services }: Visit, headers: Headers): Promise<void> {
  const today = dayOf(new Date());
  if (request.method !== "GET" || (await cookies.visitedOn.read(jar)) === today) return;
  headers.append("set-cookie", await cookies.visitedOn.write(jar, today));
  await services.call(api.portal.countVisit, {});
}
