import { z } from "zod";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { CATEGORIES } from "#contract/common/findings.ts";
import { inLibrary, keyword, marked } from "#contract/common/full-text/endpoints.ts";
import { endpoints } from "#contract/endpoint.ts";
import { done, fileInfo, id, line, moment, noticeShape, optional, pageOf, paging } from "#contract/fields.ts";
import { PUBLISHED_STATES, STATUTE_STATES } from "./values.ts";

const statuteSummary = z.object({
  id,
  /** The file's name, until a title is known. */
  title: z.string(),
  number: z.string().nullable(),
  state: z.enum(STATUTE_STATES),
  articleCount: z.number(),
  createdAt: moment,
});
export type StatuteSummary = z.output<typeof statuteSummary>;

const statute = statuteSummary.extend({
  /** Why the import failed. */
  problems: z.array(noticeShape),
  /** How many of our standards cite an instrument of this title, and for how many this text has the words. */
  standards: z.object({ citing: z.number(), resolved: z.number() }),
  articles: z.array(
    z.object({
      number: z.number(),
      /** 1 for 第九条之一, and 0 for 第九条. */
      insertion: z.number(),
      label: z.string(),
      chapter: z.string().nullable(),
      provisions: z.array(z.object({ text: z.string(), item: z.number().optional() })),
    }),
  ),
});
export type Statute = z.output<typeof statute>;

const articleHit = z.object({
  statuteId: id,
  number: z.number(),
  insertion: z.number(),
  state: z.enum(STATUTE_STATES),
  heading: marked,
  excerpt: marked,
});
export type ArticleHit = z.output<typeof articleHit>;

const state = optional(z.enum(PUBLISHED_STATES));

/** An imported text is quoted in every institution's findings and letters, so it is the root's to keep. */
const byRoot = { ...inLibrary, access: "root-administrator" } as const;

export const statuteEndpoints = endpoints({
  list: {
    ...inLibrary,
    path: "gs-statute/page",
    input: z.object({ state, ...paging }),
    output: pageOf(statuteSummary),
  },
  search: {
    ...inLibrary,
    path: "gs-statute/listArticle",
    input: z.object({ keyword, state, ...paging }),
    output: pageOf(articleHit),
  },
  get: { ...inLibrary, path: "gs-statute/getStatute", input: z.object({ id }), output: statute },
  downloadOriginal: {
    ...inLibrary,
    method: "GET",
    kind: "download",
    path: "gs-statute/download",
    input: z.object({ id }),
    output: fileInfo,
  },
  /** Answers at once. The statute is `reading` until its file has been read. */
  import: {
    ...byRoot,
    path: "gs-statute/importStatute",
    once: true,
    input: z.object({ fileId: id, title: optional(line(LONGEST_TITLE)), number: optional(line(60)) }),
    output: z.object({ id }),
  },
  /** Making an edition current supersedes any other of the same title. */
  setState: {
    ...byRoot,
    path: "gs-statute/updateStatus",
    input: z.object({ id, state: z.enum(PUBLISHED_STATES) }),
    output: done,
  },
  remove: { ...byRoot, path: "gs-statute/remove", input: z.object({ id }), output: done },
});

export const standard = z.object({
  id: z.string(),
  category: z.enum(CATEGORIES),
  citation: z.string(),
  summary: z.string(),
  /** The official words, once a current edition of the instrument has been imported. */
  text: z.string().optional(),
});
export type CitedStandard = z.output<typeof standard>;
