import { catalogue } from "#contract/common/wording.ts";

/** What several screens say about deep analysis. */
export const modelWords = catalogue({
  deepAnalysis: { zh: "大模型深度分析", en: "Deep analysis by the model" },
  destination: {
    zh: "文件全文将发送到 {host}，由大模型 {name} 审读。",
    en: "The whole text will be sent to {host}, and read by the model {name}.",
  },
});
