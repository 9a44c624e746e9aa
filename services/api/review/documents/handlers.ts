import { audit } from "#api/common/audit-writer/index.ts";
import { downloadFile } from "#api/common/files/index.ts";
import { api } from "#contract/index.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { documentLink } from "#contract/review/documents/values.ts";
import { leftToReviewer, standardsFor } from "#engine/index.ts";
import { type Binding, handle, handleDownload, handleStream, handleUpload } from "#platform/http/binding.ts";
import { compareFindings } from "./comparison.ts";
import { correctFinding, deleteFinding } from "./corrections.ts";
import { addFinding, decide, decideFindings, objectToDecision } from "./decisions.ts";
import { countByPart, listFindings, withHistory } from "./findings.ts";
import { getReview, startReview } from "./for-scripts.ts";
import { whyFrozen } from "./freezing.ts";
import { analyseAgain, correctDocument, createDocuments, removeDocument, versionOf } from "./lifecycle.ts";
import { limitsInForce, setLimits } from "./local-limits.ts";
import { listMarks } from "./marks.ts";
import { findPart } from "./parts.ts";
import { pageOfProblems } from "./problem-page.ts";
import { decideProblem } from "./problems.ts";
import { watchProgress } from "./progress.ts";
import { isSuperseded, listVersions, reviseDocument } from "./revisions.ts";
import { rejectSetAside, restoreFinding } from "./set-aside.ts";
import { findSummary, listDocuments } from "./summaries.ts";
import { correctTender } from "./tender-corrections.ts";
import { outlineOf, tenderOf } from "./tenders.ts";
import { documentToSee } from "./visibility.ts";

export const handlers: Binding[] = [
  handleUpload(api.files.startReview, startReview),
  handle(api.documents.review, getReview),
  handle(api.files.saveAsDocuments, async (input, context) => ({ documentIds: await createDocuments(context, input) })),
  handle(api.files.listOwn, (query, { db, caller }) => listDocuments(db, caller, "own", query)),
  handle(api.files.listVisible, (query, { db, caller }) => listDocuments(db, caller, "visible", query)),
  handleStream(api.files.watchProgress, ({ ids }, context) => watchProgress(context, ids)),
  handle(api.files.analyseAgain, ({ id }, context) => analyseAgain(context, id)),
  handle(api.files.remove, ({ id }, context) => removeDocument(context, id)),

  handleDownload(api.files.downloadOriginal, async ({ id }, context) => {
    const { fileId } = await documentToSee(context.db, context.caller, id);
    await audit(context, "download", notice("audit.documentDownloaded"), documentLink(id));
    return downloadFile(context, fileId);
  }),

  handle(api.documents.record, async ({ id }, context) => {
    const { db, caller } = context;
    const document = await findSummary(db, caller, id);
    if (!document) throw new Refusal(notice("record.notFound"));
    return {
      ...document,
      analysedAt: document.analysedAt?.toISOString() ?? null,
      version: versionOf(document),
      leftToReviewer: document.kind ? leftToReviewer(document.kind) : [],
      isSuperseded: await isSuperseded(db, caller, document),
      frozen: document.canDecide ? await whyFrozen(context, document) : null,
      outline: await outlineOf(db, document),
      parts: await countByPart(db, id),
    };
  }),

  handle(api.documents.text, async ({ id, part, withFindings }, context) => {
    const { db, caller } = context;
    const document = await documentToSee(db, caller, id);
    const { start = 0, blocks = [] } = (await findPart(db, id, part)) ?? {};
    if (blocks.length > 0) await audit(context, "view", notice("audit.documentViewed"), documentLink(id));
    return {
      start,
      blocks,
      findings: withFindings ? await withHistory(db, caller, document, await listFindings(db, id, part)) : undefined,
    };
  }),

  handle(api.documents.findings, async ({ id, part }, { db, caller }) =>
    withHistory(db, caller, await documentToSee(db, caller, id), await listFindings(db, id, part)),
  ),

  handle(api.documents.revise, async (revision, context) => ({ documentId: await reviseDocument(context, revision) })),
  handle(api.documents.versions, ({ id }, { db, caller }) => listVersions(db, caller, id)),
  handle(api.documents.compare, async ({ originalId, revisedId }, { db, caller }) =>
    compareFindings(db, await documentToSee(db, caller, originalId), await documentToSee(db, caller, revisedId)),
  ),

  handle(api.documents.correct, (correction, context) => correctDocument(context, correction)),
  handle(api.documents.decide, (verdict, context) => decide(context, verdict)),
  handle(api.documents.object, (objection, context) => objectToDecision(context, objection)),
  handle(api.documents.restore, ({ findingId }, context) => restoreFinding(context, findingId)),
  handle(api.documents.rejectSetAside, ({ id }, context) => rejectSetAside(context, id)),
  handle(api.documents.addFinding, (finding, context) => addFinding(context, finding)),
  handle(api.documents.standards, async ({ kind }) => standardsFor(kind)),

  handle(api.findings.page, (query, context) => pageOfProblems(context, query)),
  handle(api.findings.marks, ({ id, part }, context) => listMarks(context, id, part)),
  handle(api.findings.decideProblem, (verdict, context) => decideProblem(context, verdict)),
  handle(api.findings.decideSelection, ({ id, findings, ...verdict }, context) =>
    decideFindings(context, id, new Map(findings.map(({ findingId, version }) => [findingId, version])), verdict),
  ),
  handle(api.findings.correct, (correction, context) => correctFinding(context, correction)),
  handle(api.findings.remove, (finding, context) => deleteFinding(context, finding)),

  handle(api.tenders.get, async ({ id }, { db, caller }) => {
    const document = await documentToSee(db, caller, id);
    return { tender: (await tenderOf(db, document, await listFindings(db, id))) ?? null };
  }),
  handle(api.tenders.correct, (correction, context) => correctTender(context, correction)),
  handle(api.tenders.limits, (_, { db, caller }) => limitsInForce(db, caller.institutionId)),
  handle(api.tenders.setLimits, (limits, context) => setLimits(context, limits)),
];
