import { z } from "zod";
import { endpoints, ofSiteAdministrator, signedInJson } from "#contract/endpoint.ts";
import { done, id, line, moment, pageOf, paging, prose, whole } from "#contract/fields.ts";
import { LONGEST_NEWS, LONGEST_NEWS_TITLE, NEWS_STATES } from "./values.ts";

const published = z.object({ id, title: z.string(), publishedAt: moment });

const headline = published.extend({ excerpt: z.string() });
export type Headline = z.output<typeof headline>;

/** Plain text, a paragraph to a line. */
const article = published.extend({ body: z.string() });
export type Article = z.output<typeof article>;

const summary = z.object({ id, title: z.string(), state: z.enum(NEWS_STATES), publishedAt: moment.nullable() });
export type NewsSummary = z.output<typeof summary>;

const item = summary.extend({ body: z.string(), version: z.number() });
export type NewsItem = z.output<typeof item>;

const ofItem = z.object({ id });
const text = z.object({
  title: line(LONGEST_NEWS_TITLE, "news.titleMissing"),
  body: prose(LONGEST_NEWS, "news.bodyMissing"),
});

const open = { ...signedInJson, access: "public" } as const;
const step = { ...ofSiteAdministrator, once: true, input: ofItem, output: done } as const;

export const newsEndpoints = endpoints({
  headlines: {
    ...open,
    path: "gs-portal/skipValidation/getNewsDynamic",
    input: z.object(paging),
    output: pageOf(headline),
  },
  article: { ...open, path: "gs-portal/skipValidation/getNewsDetail", input: ofItem, output: article },

  list: { ...ofSiteAdministrator, path: "gs-news/page", input: z.object(paging), output: pageOf(summary) },
  get: { ...ofSiteAdministrator, path: "gs-news/getById", input: ofItem, output: item },
  create: { ...ofSiteAdministrator, once: true, path: "gs-news/save", input: text, output: ofItem },
  edit: {
    ...step,
    path: "gs-news/update",
    /** If someone else has saved since `version`, the call is refused on `overwrite`. */
    input: text.extend({ id, version: whole(1, 1_000_000_000), overwrite: z.boolean().default(false) }),
  },
  publish: { ...step, path: "gs-news/publish" },
  withdraw: { ...step, path: "gs-news/withdraw" },
  remove: { ...step, path: "gs-news/removeById" },
});
