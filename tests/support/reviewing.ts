import { randomUUID } from "node:crypto";
import { plainText } from "#contract/common/structured-text.ts";
import { api } from "#contract/index.ts";
import { readDocument } from "#formats/read/index.ts";
import { bytesOf } from "./documents.ts";

export const EXCEPTION = {
  ground: 3,
  effect: "他人不能承运",
  reasons: "救灾所需",
  noAlternative: "别无仓库",
  endsOn: "2099-06-30",
  termReason: "与汛期一致",
};

export const textOf = async (download) => plainText((await readDocument(await bytesOf(download))).blocks);

/** A regulator with a reviewer, and beneath it a bureau with a drafter and a colleague who sees all its files. */
export async function reviewOffices(product) {
  const regulator = await product.institution({ name: "测试市监局" });
  const bureau = await product.institution({ name: "测试商务局", parentId: regulator.id });
  return {
    regulator,
    bureau,
    drafter: await product.user(bureau, { displayName: "起草人" }),
    colleague: await product.user(bureau, { displayName: "同事", filePermission: 2 }),
    reviewer: await product.user(regulator, { displayName: "审查员", roles: ["reviewer"] }),
  };
}

export const findingsOf = (user, id) => user.call(api.documents.findings, { id });

export const decide = (user, { id }, decision, fields = {}) =>
  user.call(api.documents.decide, { findingId: id, decision, rejection: "有依据", ...fields });

export const submit = (user, documentId, { id: reviewerId }) =>
  user.call(api.submissions.submit, { documentId, reviewerId, explanation: "说明", firstOpinion: "初审" });

export async function saveLetter(user, documentId, fields = {}) {
  const { text, basis, version } = await user.call(api.letters.get, { documentId });
  await user.call(api.letters.save, { ...text, documentId, basis, version, editorId: randomUUID(), ...fields });
  return { documentId, version: version + 1 };
}

export async function issueLetter(user, documentId, conclusion) {
  return user.call(api.letters.issue, await saveLetter(user, documentId, { conclusion }));
}
