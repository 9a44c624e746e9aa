import { setImmediate } from "node:timers/promises";
import { audit } from "#api/common/audit-writer/index.ts";
import { type SheetValue, writeSheet, XLSX_MEDIA_TYPE } from "#api/common/sheets/index.ts";
import { auditKindNames, auditWords, MAX_EXPORTED_ENTRIES } from "#contract/common/audit-writer/values.ts";
import { dayOf, secondOf } from "#contract/common/calendar.ts";
import type { Language } from "#contract/common/wording.ts";
import type { AuditEntry, AuditFilters } from "#contract/identity/audit-viewer/endpoints.ts";
import { notice, Refusal, wordNotice } from "#contract/notices.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { countEntries, listEntries } from "./entries.ts";

const HEADER = ["at", "user", "institution", "kind", "what", "address", "subject", "about", "number"] as const;

/** Other users' requests are served between two readings. */
const READ_AT_ONCE = 1000;

/** All that match or none, since a log that was cut short would pass for the whole. */
export async function exportEntries(context: Context, filters: AuditFilters): Promise<Download> {
  const { language } = context.client;
  const total = await countEntries(context, filters);
  if (total > MAX_EXPORTED_ENTRIES)
    throw new Refusal(notice("auditLog.tooManyToExport", { total, most: MAX_EXPORTED_ENTRIES }));
  const rows: SheetValue[][] = [];
  let entries: AuditEntry[] = [];
  do {
    entries = await listEntries(context, { ...filters, pageNum: 1, pageSize: READ_AT_ONCE }, entries.at(-1)?.id);
    rows.push(...entries.map((entry) => rowOf(entry, language)));
    await setImmediate();
  } while (entries.length === READ_AT_ONCE);
  const name = auditWords.title[language];
  const content = await writeSheet({ name, header: HEADER.map((column) => auditWords[column][language]), rows });
  await audit(context, "export", notice("audit.logExported", { total: rows.length }));
  return { name: `${name} ${dayOf(new Date())}.xlsx`, mediaType: XLSX_MEDIA_TYPE, content };
}

function rowOf(entry: AuditEntry, language: Language): SheetValue[] {
  return [
    secondOf(entry.at),
    named(entry.userName, entry.displayName),
    entry.institutionName,
    auditKindNames[entry.kind][language],
    wordNotice(entry.what, language),
    entry.address,
    entry.link,
    entry.aboutUserName && named(entry.aboutUserName, entry.aboutDisplayName),
    entry.id,
  ];
}

function named(userName: string, displayName: string | null): string {
  return displayName ? `${userName} (${displayName})` : userName;
}
