import type { RequestContext } from "#app/request/context.server.ts";
import { cookies } from "#app/request/cookies.server.ts";
import { caughtProblem } from "#app/request/problem.server.ts";
import { dayOf } from "#contract/common/calendar.ts";
import type { Headline } from "#contract/common/news/endpoints.ts";
import { api } from "#contract/index.ts";
import type { Ranking } from "#contract/reporting/fairness-index/endpoints.ts";
import type { PublishedHeading } from "#contract/reporting/index-reports/endpoints.ts";
import type { Activity, PortalCounts, Term, Visits } from "#contract/reporting/public-portal/endpoints.ts";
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

type Regional = Omit<Blocks, "news" | "visits">;

/** It may add a cookie to `headers`. */
export async function loadBlocks(context: RequestContext, headers: Headers): Promise<Blocks> {
  const { services } = context;
  const [regional, news, visits] = await Promise.all([
    loadAskedRegion(context),
    orNull(services.call(api.news.headlines, LISTED)),
    orNull(countVisit(context, headers).then(() => services.call(api.portal.visits, {}))),
  ]);
  return { ...regional, visits, news: news?.records ?? null };
}

/** A region that does not exist is named as an error, above the figures of the usual one. */
async function loadAskedRegion(context: RequestContext): Promise<Regional> {
  const typed = context.url.searchParams.get("region")?.trim();
  const asked = typed ? await loadRegion(context, typed) : undefined;
  if (asked && !asked.errors.region) return asked;
  return { ...(await loadRegion(context, await orNull(firstRegion(context)))), errors: asked?.errors ?? {} };
}

async function loadRegion({ services }: RequestContext, region: string | null): Promise<Regional> {
  const errors: Blocks["errors"] = {};
  function noteFault(thrown: unknown): null {
    Object.assign(errors, caughtProblem(thrown).fields);
    return null;
  }
  const input = { region: region ?? undefined };
  const [counts, reports, ranking, activity, terms] = await Promise.all([
    orNull(services.call(api.portal.counts, input).catch(noteFault)),
    orNull(services.call(api.indexReports.top, { ...input, ...LISTED })),
    orNull(services.call(api.fairnessIndex.publicRanking, input)),
    orNull(services.call(api.portal.activity, input)),
    orNull(services.call(api.portal.terms, input)),
  ]);
  return { counts, ranking, activity, terms, errors, reports: reports?.records ?? null };
}

function orNull<T>(call: Promise<T>): Promise<T | null> {
  return new Promise((resolve) => {
    const timer = setTimeout(resolve, PATIENCE_MS, null);
    call.then(resolve, () => resolve(null)).finally(() => clearTimeout(timer));
  });
}

/** Once a day for a browser, which remembers that itself, so that the services need know nothing of it. */
async function countVisit({ request, jar, services }: RequestContext, headers: Headers): Promise<void> {
  const today = dayOf(new Date());
  if (request.method !== "GET" || (await cookies.visitedOn.read(jar)) === today) return;
  headers.append("set-cookie", await cookies.visitedOn.write(jar, today));
  await services.call(api.portal.countVisit, {});
}
