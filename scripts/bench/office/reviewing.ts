import { api } from "#contract/index.ts";
import { only } from "#platform/database/index.ts";
import { reviewFile, uploadFile } from "#server/direct-client.ts";
import { docxOf, linesOf } from "../../harness/measures.ts";
import type { Office } from "./stopwatch.ts";

const CHARACTERS = 15_000;
const CASES = 30;

/** One measure, from its findings to its letter and its mended version. */
export async function timeDocument({ admin, scale, screen, download, step }: Office): Promise<void> {
  const file = await (await docxOf(scale, CHARACTERS * scale)).arrayBuffer();
  const id = await step("Review a .docx", () => reviewFile(admin, "措施.docx", new Uint8Array(file)), "batch");
  const { index, range } = await admin.call(api.findings.page, { id });
  await screen(`Findings: ${range.total}, in ${index.length} problems`, `/detail?id=${id}`);

  for (const [place, { key, firstId }] of index.toSorted((a, b) => b.listed - a.listed).entries()) {
    const { problems } = await admin.call(api.findings.page, { id, finding: firstId });
    const { version } = only(problems.filter((problem) => problem.key === key));
    const confirm = (): Promise<unknown> =>
      admin.call(api.findings.decideProblem, { id, problem: key, version, decision: "confirmed" });
    await (place === 0 ? step("Confirm the largest problem", confirm) : confirm());
  }
  await screen("The letter", `/review?id=${id}`);
  for (const format of ["docx", "pdf"])
    await download(`The letter, as ${format}`, `/download/letter?id=${id}&format=${format}`);

  await screen("Mending", `/mend?id=${id}`);
  for (let answered = 0; ; answered++) {
    const { firstId } = (await admin.call(api.mending.page, { id })).waiting;
    if (!firstId) break;
    const { problems } = await admin.call(api.mending.page, { id, finding: firstId });
    const problem = only(problems.filter(({ findings }) => findings.some((card) => card.id === firstId)));
    const { version } = only(problem.findings.filter((card) => card.id === firstId));
    const edit = { id, target: firstId, version, wording: "主管部门为各类经营者提供政策咨询服务。" };
    if (answered < 2) await step("Edit a clause, and check it again", () => admin.call(api.mending.edit, edit));
    else
      await admin.call(api.mending.keep, { id, target: problem.key, version: problem.version, reason: "另行研究。" });
  }
  await download("The 采纳情况 table", `/download/adoption?id=${id}&format=docx`);
  const { version } = await admin.call(api.mending.page, { id });
  await step("Make the next version", () => admin.call(api.mending.finish, { id, version }));
}

export async function timeCases({ admin, scale, screen, download, step }: Office): Promise<void> {
  const cases: { id: string; documentId: string }[] = [];
  while (cases.length < CASES * scale) {
    const fileId = await uploadFile(admin, "送审稿.txt", linesOf(100 + cases.length, 2000).join("\n"));
    const register = (): Promise<{ id: string; documentId: string }> =>
      admin.call(api.submissions.register, { fileId, noStateSecrets: true, drafter: "测试市商务局" });
    const added = await (cases.length + 1 < CASES * scale ? register() : step("Register a paper case", register));
    for await (const _ of admin.stream(api.files.watchProgress, { ids: [added.documentId] }));
    cases.push(added);
  }
  const { id, documentId } = only(cases.slice(-1));
  await screen(`The to-do list, with ${cases.length} cases`, "/todo");
  await screen("The register", "/submissions");
  await download("The register, as a sheet", "/download/register");
  await screen("A case", `/submission?id=${documentId}`);

  const { id: findingId } = only((await admin.call(api.documents.findings, { id: documentId })).slice(0, 1));
  await admin.call(api.documents.decide, { findingId, decision: "confirmed" });
  const conclusion = { id, conclusion: "withhold", answer: "含有违反审查标准的内容。" } as const;
  await step("Conclude it", () => admin.call(api.submissions.conclude, conclusion));
  const { records } = await admin.call(api.submissions.list, { pageSize: 1, status: "concluded" });
  await download("Its archive", `/download/caseFile?id=${only(records).caseId}`);
}
