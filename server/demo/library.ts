import { api } from "#contract/index.ts";
import { uploadFile } from "../direct-client.ts";
import type { World } from "./world.ts";

/** No standard cites it, so nothing made up is ever quoted as law. */
const LOCAL_RULES = [
  "示例市公平竞争审查工作规则（虚构示例）",
  "示市监规〔2025〕1号",
  "第一章 总则",
  "第一条 为演示法规的导入和检索，编写本规则。本规则纯属虚构，没有任何效力。",
  "第二条 各单位应当明确一名联络员，负责报送草案和反馈整改情况。",
  "第二章 送审",
  "第三条 送审时应当附上下列材料：",
  "（一）草案全文和起草说明；",
  "（二）征求意见的汇总表；",
  "（三）涉及财政补贴的，附资金测算和申报条件。",
  "第四条 材料不齐的，审查机构一次告知需要补充的内容。",
];

/** An imported text, and a case from each confirmed finding that the reviewer may save. */
export async function addLibrary({ people: { admin, reviewer } }: World): Promise<void> {
  const fileId = await uploadFile(admin, "示例市公平竞争审查工作规则.txt", LOCAL_RULES.join("\n"));
  await admin.call(api.statutes.import, { fileId });

  const { records } = await reviewer.call(api.files.listOwn, {});
  for (const { id } of records.filter(({ origin }) => origin === "sample")) {
    const findings = await reviewer.call(api.documents.findings, { id });
    for (const { id: findingId, standard } of findings.filter(({ decision }) => decision === "confirmed")) {
      const lesson = "同类条款常在申报指南和附件中再次出现，修改时应一并清理。";
      await reviewer.call(api.cases.save, { findingId, title: standard.summary, lesson });
    }
  }
}
