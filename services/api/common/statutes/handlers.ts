import { audit } from "#api/common/audit-writer/index.ts";
import { downloadFile } from "#api/common/files/index.ts";
import { statuteLink } from "#contract/common/statutes/values.ts";
import { api } from "#contract/index.ts";
import { notice } from "#contract/notices.ts";
import { type Binding, handle, handleDownload } from "#platform/http/binding.ts";
import { removeStatute, setState } from "./editions.ts";
import { importStatute } from "./importing.ts";
import { findStatute, listStatutes, readStatute } from "./queries.ts";
import { searchArticles } from "./search.ts";

export const handlers: Binding[] = [
  handle(api.statutes.list, (query, { db, caller }) => listStatutes(db, caller, query)),
  handle(api.statutes.search, (query, { db }) => searchArticles(db, query)),
  handle(api.statutes.get, ({ id }, { db, caller }) => readStatute(db, caller, id)),
  handle(api.statutes.import, (arrival, context) => importStatute(context, arrival)),
  handle(api.statutes.setState, (change, context) => setState(context, change)),
  handle(api.statutes.remove, ({ id }, context) => removeStatute(context, id)),

  handleDownload(api.statutes.downloadOriginal, async ({ id }, context) => {
    const { fileId, title } = await findStatute(context.db, context.caller, id);
    await audit(context, "download", notice("audit.statuteDownloaded", { title }), statuteLink(id));
    return downloadFile(context, fileId);
  }),
];
