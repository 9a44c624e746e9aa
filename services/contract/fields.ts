/** The pieces that endpoints and forms are made of, each with the words that a user is shown when it does not fit. */
import { z } from "zod";
import { parseDay } from "./common/calendar.ts";
import { QUARTERS } from "./common/periods.ts";
import { DEFAULT_PAGE_SIZE } from "./common/wire.ts";
import { isNoticeKey, type Notice, type NoticeKey, notice } from "./notices.ts";

/** Has a schema answer with a notice, which can be worded in either language: `z.string(says("…"))`. */
export function says(key: NoticeKey): { error: string } {
  return { error: key };
}

/** The first thing that is wrong with each field. */
export function faultsOf(error: z.ZodError): Record<string, Notice> {
  const faults = new Map<string, Notice>();
  for (const issue of error.issues) {
    // An item of a list counts as its list, since that is what a form has a field for.
    const field = String(issue.path[0] ?? "");
    if (!faults.has(field)) faults.set(field, noticeOf(issue));
  }
  return Object.fromEntries(faults);
}

function noticeOf(issue: z.core.$ZodIssue): Notice {
  if (isNoticeKey(issue.message)) return { key: issue.message, params: {} };
  const isTooLong = issue.code === "too_big" && issue.origin === "string";
  return isTooLong ? notice("form.tooLong", { most: Number(issue.maximum) }) : notice("form.invalid");
}

/** Control characters come with pasted text, and neither PostgreSQL nor a .docx can hold them all. */
function tidy(text: string): string {
  return text
    .replace(/\r\n?|[\v\f]/g, "\n")
    .replace(/[^\P{Cc}\n\t]|[\p{Cs}\uFFFE\uFFFF]/gu, "")
    .trim();
}

/** Text of any number of lines. With `missing`, it is required. */
export function prose(most: number, missing?: NoticeKey): z.ZodString {
  const text = z
    .string(missing && says(missing))
    .overwrite(tidy)
    // With no message of its own, text that is too long would be called missing.
    .max(most, "Too long");
  return missing ? text.min(1, says(missing)) : text;
}

/** Text of one line. With `missing`, it is required. */
export function line(most: number, missing?: NoticeKey): z.ZodString {
  return prose(most, missing).overwrite((text) => text.replace(/\s*[\n\t]\s*/g, " "));
}

/** In lower case, since the database takes either and code compares them as text. */
export const id = z.guid(says("record.notFound")).toLowerCase();

export const moment = z.iso.datetime();

export const day = z
  .string(says("form.badDay"))
  .overwrite((typed) => parseDay(typed) ?? "")
  .min(1, says("form.badDay"));

/** A form sends an empty field as "", and a program may send null. Both mean that nothing was given. */
export function optional<Schema extends z.ZodType>(
  schema: Schema,
): z.ZodOptional<z.ZodType<z.output<Schema> | undefined, z.input<Schema> | "" | null | undefined>> {
  const blankToUndefined = (value: z.input<Schema> | "" | null | undefined): unknown =>
    value === null || (typeof value === "string" && !value.trim()) ? undefined : value;
  return z.preprocess(blankToUndefined, schema.optional()).optional();
}

/** A whole number, which a query or a form carries as text. */
export function whole(least: number, most: number): z.ZodCoercedNumber<number | string> {
  return z.coerce.number<number | string>().int().min(least).max(most);
}

export const nothing = z.object({});

/** The output of a call that only does something. Its `data` is left out. */
export const done = z.void().catch(undefined);

export const noticeShape = z.object({
  key: z.custom<NoticeKey>(isNoticeKey),
  params: z.record(z.string(), z.union([z.string(), z.number()])),
});

export const fileInfo = z.object({ name: z.string(), mediaType: z.string() });

export const paging = {
  pageNum: whole(1, 1_000_000).default(1),
  pageSize: whole(1, 200).default(DEFAULT_PAGE_SIZE),
};

export function pageOf<Row extends z.ZodType>(row: Row): z.ZodObject<{ records: z.ZodArray<Row>; total: z.ZodNumber }> {
  return z.object({ records: z.array(row), total: z.number() });
}

/** A checkbox, which a form leaves out unless it is ticked. */
export const ticked = z.stringbool().default(false);

export const period = { year: optional(whole(1900, 2199)), quarter: optional(whole(1, 4).pipe(z.literal(QUARTERS))) };

/** The version that the editor began from. If someone else has saved since, the call is refused. */
export const versioned = { version: whole(0, 1_000_000_000), overwrite: z.boolean().default(false) };
