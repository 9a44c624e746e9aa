import { audit } from "#api/common/audit-writer/index.ts";
import { writeSheet, XLSX_MEDIA_TYPE } from "#api/common/sheets/index.ts";
import { auditKindNames, auditWords, MAX_EXPORTED_ENTRIES } from "#contract/common/audit-writer/values.ts";
import { dayOf, secondOf } from "#contract/common/calendar.ts";
import type { AuditFilters } from "#contract/identity/audit-viewer/endpoints.ts";
import { notice, Refusal, wordNotice } from "#contract/notices.ts";
import type { Context, Download } from "#platform/http/binding.ts";
import { countEntries, listEntries } from "./entries.ts";

const HEADER = ["at", "user", "institution", "kind", "what", "address", "subject", "about", "number"] as const;

/** All that match or none, since a log that was cut short would pass for the whole. */
export async function exportEntries(context: Context, filters: AuditFilters): Promise<Download> {
  const { language } = context.client;
  const entries = await listEntries(context, { ...filters, pageNum: 1, pageSize: MAX_EXPORTED_ENTRIES + 1 });
  if (entries.length > MAX_EXPORTED_ENTRIES) {
    const total = await countEntries(context, filters);
    throw new Refusal(notice("auditLog.tooManyToExport", { total, most: MAX_EXPORTED_ENTRIES }));
  }
  const name = auditWords.title[language];
  const content = await writeSheet({
    name,
    header: HEADER.map((column) => auditWords[column][language]),
    rows: entries.map(({ id, at, userName, displayName, institutionName, kind, what, address, link, ...about }) => [
      secondOf(at),
      named(userName, displayName),
      institutionName,
      auditKindNames[kind][language],
      wordNotice(what, language),
      address,
      link,
      about.aboutUserName && named(about.aboutUserName, about.aboutDisplayName),
      id,
    ]),
  });
  await audit(context, "export", notice("audit.logExported", { total: entries.length }));
  return { name: `${name} ${dayOf(new Date())}.xlsx`, mediaType: XLSX_MEDIA_TYPE, content };
}

function named(userName: string, displayName: string | null): string {
  return displayName ? `${userName} (${displayName})` : userName;
}
