import { z } from "zod";
import { endpoints, ofSiteAdministrator, signedInJson } from "#contract/endpoint.ts";
import { done, nothing, prose, whole } from "#contract/fields.ts";

const year = whole(2000, 2199);

export const deadlineShape = z.object({
  day: z.string(),
  /** A year on the way whose holidays nobody has entered, and in which Monday to Friday were counted. */
  unknownYear: z.number().nullable(),
});
export type Deadline = z.output<typeof deadlineShape>;

export const workingDayEndpoints = endpoints({
  fromToday: {
    ...signedInJson,
    path: "gs-holiday/workingDaysFromToday",
    input: z.object({ count: whole(0, 250) }),
    output: deadlineShape,
  },
  listYears: {
    ...ofSiteAdministrator,
    path: "gs-holiday/list",
    input: nothing,
    /** This year, the next, and any other that was entered. The days are those entered, as `saveYear` takes them. */
    output: z.array(
      z.object({
        year: z.number(),
        source: z.enum(["library", "entered", "missing"]),
        daysOff: z.string(),
        workdays: z.string(),
      }),
    ),
  },
  saveYear: {
    ...ofSiteAdministrator,
    path: "gs-holiday/save",
    /** Days and ranges, one a line: 2026-10-01, 10月1日至7日. */
    input: z.object({ year, daysOff: prose(2000, "holidays.missing"), workdays: prose(2000).default("") }),
    output: done,
  },
  removeYear: { ...ofSiteAdministrator, path: "gs-holiday/remove", input: z.object({ year }), output: done },
});
