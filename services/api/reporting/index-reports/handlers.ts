import { audit } from "#api/common/audit-writer/index.ts";
import { api } from "#contract/index.ts";
import { notice } from "#contract/notices.ts";
import { indexReportLink } from "#contract/reporting/fairness-index/values.ts";
import { type Binding, handle, handleDownload, handlePublic, handlePublicDownload } from "#platform/http/binding.ts";
import { editReport, makeReport, publishReport, removeReport, withdrawReport } from "./changes.ts";
import { publishedPdf, reportAsPdf } from "./pdf.ts";
import { getPublished, getReport, listPublished, listReports } from "./queries.ts";

const { indexReports } = api;

export const handlers: Binding[] = [
  handle(indexReports.list, (query, context) => listReports(context, query)),
  handle(indexReports.create, async (asked, context) => ({ id: await makeReport(context, asked) })),
  handle(indexReports.get, ({ id }, context) => getReport(context, id)),
  handle(indexReports.edit, (edit, context) => editReport(context, edit)),
  handle(indexReports.remove, ({ id }, context) => removeReport(context, id)),
  handle(indexReports.publish, (seen, context) => publishReport(context, seen)),
  handle(indexReports.withdraw, ({ id }, context) => withdrawReport(context, id)),
  handleDownload(indexReports.exportPdf, async ({ id }, context) => {
    const file = await reportAsPdf(await getReport(context, id));
    await audit(context, "export", notice("audit.indexReportExported"), indexReportLink(id));
    return file;
  }),

  handlePublic(indexReports.top, (query, { db }) => listPublished(db, query)),
  handlePublic(indexReports.published, ({ id }, { db }) => getPublished(db, id)),
  handlePublicDownload(indexReports.publishedPdf, async ({ id }, { db }) => publishedPdf(await getPublished(db, id))),
];
