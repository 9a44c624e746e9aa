import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  versions: { zh: "各版本", en: "Versions" },
  version: { zh: "版本", en: "Version" },
  shown: { zh: "当前", en: "Shown" },
  file: { zh: "文件", en: "File" },
  result: { zh: "分析结果", en: "Result" },
  uploadedBy: { zh: "上传人", en: "Uploaded by" },
  uploaded: { zh: "上传时间", en: "Uploaded" },
  compareWith: { zh: "与此稿对比", en: "Compare with this" },

  upload: { zh: "上传修改稿", en: "Upload a revised version" },
  revised: { zh: "修改后的文件", en: "Revised file" },
  revisedHint: {
    zh: "修改稿会重新审查，并与前一稿对比。未改动的条款沿用已作的决定。",
    en: "It is reviewed and compared with the version before. Decisions on unchanged clauses are kept.",
  },
  begin: { zh: "上传并对比", en: "Upload and compare" },

  comparison: { zh: "第 {revised} 稿与第 {original} 稿对比", en: "Version {revised} against version {original}" },
  pending: { zh: "修改稿正在分析，完成后即可对比。", en: "The revised version is being analysed." },
  incomplete: {
    zh: "修改稿未能完整读取，不能认定任何问题已消除。",
    en: "The revised version was not read whole, so no finding can be counted as gone.",
  },
  unlike: {
    zh: "这一稿与前一稿差别很大，不能认定任何问题已消除。",
    en: "This text does not resemble the earlier version, so no finding can be counted as gone.",
  },
  unlikeAdvice: {
    zh: "如果上传的是说明、节选或其他文件，请上传修改后的全文；如果是全文重写，请逐项人工核对。",
    en: "If it is a cover note, an extract or another document, upload the whole revised text. If it was rewritten, check each finding by hand.",
  },
  originalIncomplete: {
    zh: "前一稿未能完整读取，“新出现”的问题可能原本就有。",
    en: "The earlier version was not read whole, so a “new” finding may have been there before.",
  },
  remaining: { zh: "仍然存在", en: "Still there" },
  added: { zh: "新出现", en: "New" },
  unverified: { zh: "需人工核对", en: "To check by hand" },
  unverifiedHint: {
    zh: "修改稿未能完整读取，或人工补充的问题所在条款只是改了措辞。",
    en: "The revised text was not read whole, or a clause that a person raised was only reworded.",
  },
  gone: { zh: "已消除", en: "Gone" },
  goneHint: {
    zh: "原条款已删除，或修改后不再被提示。",
    en: "The clause was deleted, or is no longer flagged as it now reads.",
  },
  none: { zh: "无", en: "None" },
  before: { zh: "原为：", en: "Was: " },
});
