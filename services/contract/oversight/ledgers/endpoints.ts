import { z } from "zod";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { SUPERVISORS } from "#contract/common/people.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { day, done, fileInfo, id, line, moment, optional, pageOf, paging, prose, says } from "#contract/fields.ts";
import { taskEndpoints } from "#contract/oversight/tasks/endpoints.ts";
import { ANSWERERS } from "#contract/oversight/work-orders/values.ts";
import { LONGEST_NOTE } from "#contract/review/documents/values.ts";
import { ANSWERS, LEDGER_ACTS, LEDGER_FIGURES, LEDGER_STATES, LONGEST_LEDGER_REASON, VERDICTS } from "./values.ts";

const ofEitherSide = { ...signedInJson, access: ANSWERERS, menu: "/dataReport" } as const;
const ofSupervisor = { ...signedInJson, access: SUPERVISORS, menu: "/stock" } as const;
const download = { method: "GET", kind: "download", input: z.object({ id }), output: fileInfo } as const;

const counts = z.record(z.enum(["all", ...LEDGER_FIGURES]), z.number());
export type LedgerCounts = z.output<typeof counts>;

/** What a task's report says of its ledger. */
export const ledgerFigures = z.object({
  dueOn: z.string(),
  counts,
  units: z.number(),
  lateUnits: z.number(),
  /** Measures that nobody was asked about, because their unit is not known. They are in no other figure. */
  withoutUnit: z.number(),
  /** How many were ever drawn for a check. */
  drawn: z.number(),
});
export type LedgerFigures = z.output<typeof ledgerFigures>;

const sample = z.object({ seed: z.string(), population: z.number(), size: z.number(), drawnOn: z.string() });
export type LedgerSample = z.output<typeof sample>;

const summary = z.object({
  /** The task's id, which is also the ledger's. */
  id,
  name: z.string(),
  issuerName: z.string(),
  /** Null until the ledger is issued. */
  dueOn: z.string().nullable(),
  isClosed: z.boolean(),
});
export type LedgerSummary = z.output<typeof summary>;

/** For a unit, every figure covers its own measures alone. */
const record = summary.extend({
  note: z.string(),
  isSupervisor: z.boolean(),
  counts,
  withoutUnit: z.number(),
  samples: z.array(sample),
});
export type LedgerRecord = z.output<typeof record>;

const entry = z.object({
  id,
  act: z.enum(LEDGER_ACTS),
  reason: z.string(),
  doneOn: z.string().nullable(),
  byName: z.string(),
  createdAt: moment,
});
export type LedgerEntry = z.output<typeof entry>;

const measure = z.object({
  /** The task's item. */
  id,
  title: z.string(),
  number: z.string().nullable(),
  issuedOn: z.string().nullable(),
  unitName: z.string(),
  isOwn: z.boolean(),
  state: z.enum(LEDGER_STATES),
  dueOn: z.string().nullable(),
  isLate: z.boolean(),
  /** The task's review of the measure, which only the supervisor is shown. */
  review: z.object({ documentId: id, confirmed: z.number() }).nullable(),
  /** Oldest first. */
  entries: z.array(entry),
});
export type LedgerMeasure = z.output<typeof measure>;

const unit = z.object({ id, name: z.string(), counts, hasStaff: z.boolean() });
export type LedgerUnit = z.output<typeof unit>;

export const ledgerFilters = z.object({
  keyword: optional(line(LONGEST_TITLE)),
  state: optional(z.enum(LEDGER_FIGURES)),
  unitId: optional(id),
});
export type LedgerFilters = z.output<typeof ledgerFilters>;

const itemIds = z.array(id, says("ledger.nothingTicked")).min(1, says("ledger.nothingTicked")).max(200);
const recorded = z.object({ recorded: z.number() });

export const ledgerEndpoints = endpoints({
  list: { ...ofEitherSide, path: "gs-ledger/page", input: z.object(paging), output: pageOf(summary) },
  record: { ...ofEitherSide, path: "gs-ledger/getDetail", input: z.object({ id }), output: record },
  measures: {
    ...ofEitherSide,
    path: "gs-ledger/getMeasurePage",
    input: ledgerFilters.extend({ id, ...paging }),
    output: pageOf(measure),
  },
  answer: {
    ...ofEitherSide,
    path: "gs-ledger/answer",
    once: true,
    input: z.object({
      id,
      itemIds,
      answer: z.enum(ANSWERS, says("ledger.answerMissing")),
      reason: prose(LONGEST_LEDGER_REASON, "ledger.reasonMissing"),
      doneOn: day,
    }),
    output: recorded,
  },
  exportLedger: { ...ofEitherSide, ...download, path: "gs-ledger/export" },

  /** Called again, it moves the deadline and replaces the note. */
  issue: {
    ...ofSupervisor,
    path: "gs-ledger/issue",
    input: z.object({ id, dueOn: day, note: prose(LONGEST_NOTE).default("") }),
    output: done,
  },
  /** The late ones come first. */
  units: { ...ofSupervisor, path: "gs-ledger/getUnitPage", input: z.object({ id, ...paging }), output: pageOf(unit) },
  remind: {
    ...ofSupervisor,
    path: "gs-ledger/remind",
    input: z.object({ id }),
    output: z.object({ reminded: z.number() }),
  },
  drawSample: {
    ...ofSupervisor,
    path: "gs-ledger/drawSample",
    once: true,
    input: taskEndpoints.drawSample.input,
    output: sample,
  },
  check: {
    ...ofSupervisor,
    path: "gs-ledger/check",
    once: true,
    input: z.object({
      id,
      itemIds,
      verdict: z.enum(VERDICTS, says("ledger.verdictMissing")),
      /** Sending back needs both of these. */
      reason: prose(LONGEST_LEDGER_REASON).default(""),
      dueOn: optional(day),
    }),
    output: recorded,
  },
  exportDocuments: { ...ofSupervisor, ...download, path: "gs-ledger/exportDocuments" },
});
