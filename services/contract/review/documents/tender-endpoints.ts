import { z } from "zod";
import { DECISIONS } from "#contract/common/findings.ts";
import {
  CHECK_STATES,
  FIGURE_CHECKS,
  LOCAL_LIMITS,
  LONGEST_FACT,
  METHODS,
  PURCHASES,
} from "#contract/common/tender.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { day, done, id, line, nothing, optional, says, versioned } from "#contract/fields.ts";

const facts = z.object({
  project: z.string().nullable(),
  buyer: z.string().nullable(),
  agent: z.string().nullable(),
  method: z.enum(METHODS).nullable(),
  purchase: z.enum(PURCHASES).nullable(),
  budget: z.number().nullable(),
  offeredFrom: z.string().nullable(),
  offeredUntil: z.string().nullable(),
  deadline: z.string().nullable(),
});

/** A place in the text, and the part of a long text that holds it. */
const place = z.object({ start: z.number(), part: z.number() });

export const outlineEntry = place.extend({ title: z.string(), isSection: z.boolean() });

const scoringItem = place.extend({ name: z.string(), weight: z.number(), criteria: z.string() });

const tender = z.object({
  /** With people's corrections. */
  facts,
  /** As the text gives them. */
  read: facts,
  version: z.number(),
  scoring: z.array(scoringItem.extend({ items: z.array(scoringItem) })),
  checklist: z.array(
    z.object({
      check: z.enum(FIGURE_CHECKS),
      state: z.enum(CHECK_STATES),
      detail: z.string(),
      place: place.nullable(),
      findings: z.array(z.object({ id, number: z.number(), part: z.number(), decision: z.enum(DECISIONS) })),
    }),
  ),
});
export type Tender = z.output<typeof tender>;

/** People type 1,200,000 and full-width digits. */
const figure = z
  .union([z.number(), z.string().overwrite((typed) => typed.normalize("NFKC").replace(/,(?=\d{3}(?!\d))|\s/g, ""))])
  .pipe(
    z.coerce
      .number<string | number>(says("tender.badFigure"))
      .min(0, says("tender.badFigure"))
      .max(1e13, says("tender.badFigure")),
  );

const limits = z.partialRecord(z.enum(LOCAL_LIMITS), z.number());

const limitsInForce = z.object({
  own: limits,
  /** The strictest of those that institutions above have set. */
  inherited: limits,
  version: z.number(),
});
export type LimitsInForce = z.output<typeof limitsInForce>;

export const tenderEndpoints = endpoints({
  get: {
    ...signedInJson,
    path: "gs-document/getTender",
    input: z.object({ id }),
    /** Null for a policy, and for a tender that no analysis has yet read as one. */
    output: z.object({ tender: tender.nullable() }),
  },
  /** Takes all the facts: one that is left out is not known. The checks then run again. */
  correct: {
    ...signedInJson,
    path: "gs-document/updateTender",
    input: z.object({
      id,
      ...versioned,
      project: optional(line(LONGEST_FACT)),
      buyer: optional(line(LONGEST_FACT)),
      agent: optional(line(LONGEST_FACT)),
      method: optional(z.enum(METHODS)),
      purchase: optional(z.enum(PURCHASES)),
      budget: optional(figure.refine((yuan) => yuan > 0, says("tender.badFigure"))),
      offeredFrom: optional(day),
      offeredUntil: optional(day),
      deadline: optional(day),
    }),
    output: done,
  },
  limits: {
    ...signedInJson,
    access: ["administrator"],
    method: "GET",
    path: "gs-org/getTenderLimits",
    input: nothing,
    output: limitsInForce,
  },
  /** Replaces the limits of the caller's institution. */
  setLimits: {
    ...signedInJson,
    access: ["administrator"],
    path: "gs-org/saveTenderLimits",
    input: z.object({
      ...versioned,
      bidDays: optional(figure.refine(Number.isInteger, says("tender.wholeDays"))),
      offerDays: optional(figure.refine(Number.isInteger, says("tender.wholeDays"))),
      bidDepositPercent: optional(figure),
      bidDepositYuan: optional(figure),
      performanceDepositPercent: optional(figure),
      goodsPricePercent: optional(figure),
      servicesPricePercent: optional(figure),
      smallFirmsPercent: optional(figure),
    }),
    output: done,
  },
});
