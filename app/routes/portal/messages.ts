import { catalogue } from "#contract/values/wording.ts";

export const messages = catalogue({
  headline: {
    zh: "让每一份政策，先过公平竞争这一关",
    en: "Check every measure for fair competition before it is issued",
  },
  introduction: {
    zh: "上传政策措施、招标文件或政府采购文件。系统逐条标出疑似违反审查标准的条款，注明依据，给出修改建议。",
    en: "Upload a policy, a tender or a procurement document. Each clause that may break a standard is marked, with its citation and a suggested fix.",
  },
  begin: { zh: "开始审查", en: "Start a review" },
  enter: { zh: "进入系统", en: "Go to your work" },
  steps: { zh: "三步完成一次审查", en: "A review in three steps" },
  upload: { zh: "上传文件", en: "Upload" },
  uploadText: {
    zh: "支持 Word、WPS、PDF、OFD 和扫描件，也可直接粘贴文字。",
    en: "Word, WPS, PDF, OFD and scans are all read, and so is pasted text.",
  },
  decide: { zh: "逐条核实", en: "Decide" },
  decideText: {
    zh: "对照原文确认或排除每一处疑似问题，也可补充自己的发现。",
    en: "Confirm or reject each finding beside the text, and add your own.",
  },
  letter: { zh: "出具建议函", en: "Write the letter" },
  letterText: {
    zh: "已确认的问题自动写入建议函，按公文格式下载。",
    en: "Confirmed findings become an advice letter in the official layout.",
  },
  region: { zh: "当前地区：{region}", en: "Region: {region}" },
  scope: { zh: "审查范围", en: "What is checked" },
});
