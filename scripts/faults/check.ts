/** Holds what the server has against what it acknowledged, through the calls that a user's screens make. */
import { text } from "node:stream/consumers";
import type { Transport } from "#app/upstream/transport.server.ts";
import { isPending } from "#contract/common/findings.ts";
import { api } from "#contract/index.ts";
import type { DocumentSummary } from "#contract/review/documents/endpoints.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import type { Page, Paging } from "#platform/database/lists.ts";
import { eventually, FINDINGS_IN_EACH, type Ledger, saveAsDocument, WORD_IN_EACH } from "./load.ts";

async function everyRow<Row>(list: (paging: Paging) => Promise<Page<Row>>): Promise<Row[]> {
  const rows: Row[] = [];
  for (let pageNum = 1; ; pageNum++) {
    const { records, total } = await list({ pageNum, pageSize: 200 });
    rows.push(...records);
    if (rows.length >= total || records.length === 0) return rows;
  }
}

/** Gives a line for each thing that is lost, unfinished or doubled. */
export async function check(user: Transport, { uploads, decisions }: Ledger): Promise<string[]> {
  const faults: string[] = [];
  // An upload that no document is known to have taken must still be there to take. If one did take it, this is refused.
  for (const upload of uploads) if (!upload.documentId) await saveAsDocument(user, upload).catch(() => {});

  const listDocuments = (): Promise<DocumentSummary[]> => everyRow((paging) => user.call(api.files.listOwn, paging));
  await eventually(async () => !(await listDocuments()).some(({ status }) => isPending(status)));
  const documents = await listDocuments();
  const isIndexed = async (): Promise<boolean> =>
    (await user.call(api.search.documents, { keyword: WORD_IN_EACH })).total === documents.length;
  if (!(await eventually(isIndexed))) faults.push("unfinished: search does not find every document");

  const messages = await everyRow((paging) => user.call(api.messages.list, paging));
  const originals = new Map<string, string>();
  const decided = new Map<string, string>();
  for (const { id, status } of documents) {
    const original = await user.download(api.files.downloadOriginal, { id }).catch(() => undefined);
    if (original) originals.set(id, await text(original.content));
    const findings = await user.call(api.documents.findings, { id });
    for (const finding of findings) decided.set(finding.id, finding.decision);
    // Each time that a review takes effect, it writes the findings and tells the owner.
    const told = messages.filter(({ link }) => link === documentLink(id)).length;
    if (status !== "reviewed") faults.push(`unfinished: document ${id} is ${status}`);
    else if (told !== 1 || findings.length !== FINDINGS_IN_EACH)
      faults.push(`not once: document ${id} has ${told} messages and ${findings.length} findings`);
  }

  for (const upload of uploads) {
    const holders = [...originals].filter(([, original]) => original === upload.text).map(([id]) => id);
    if (holders.length !== 1 || holders[0] !== (upload.documentId ?? holders[0]))
      faults.push(`lost upload: file ${upload.fileId} is the original of ${holders.length} documents`);
  }
  for (const { findingId, decision } of decisions) {
    if (decided.get(findingId) !== decision) faults.push(`lost decision: finding ${findingId} is not ${decision}`);
  }
  return faults;
}
