import { catalogue } from "../values/wording.ts";

/** Why a file, or a part of it, could not be read. Each names the cause and what to do. */
export const fileNotices = catalogue({
  "file.empty": {
    zh: "文件是空的，没有可审查的文字。请检查后重新上传。",
    en: "The file is empty: it has no text to review. Check it and upload it again.",
  },
  "file.tooLarge": {
    zh: "文件超过 {megabytes} MB。请删除其中的图片或拆分后再上传。",
    en: "The file is over {megabytes} MB. Remove its pictures or split it, then upload it again.",
  },
  "file.tooSlow": {
    zh: "文件在 {seconds} 秒内没有读完，已停止。请拆分文件，或另存为 .docx 后再上传。",
    en: "The file was not read within {seconds} s, so reading was stopped. Split it or save it as .docx, then upload it again.",
  },
  "file.tooHeavy": {
    zh: "读取文件所需内存超过 {megabytes} MB，已停止。请拆分文件，或另存为 .docx 后再上传。",
    en: "Reading the file took over {megabytes} MB of memory, so it was stopped. Split it or save it as .docx, then upload it again.",
  },
  "file.crashed": {
    zh: "读取文件时出现意外错误。请重新分析；如仍失败，请另存为 .docx 后再上传。",
    en: "Reading the file failed unexpectedly. Analyse it again; if it still fails, save it as .docx and upload that.",
  },
  "file.unopened": {
    zh: "无法打开文件（{reason}）。请检查路径和读取权限。",
    en: "The file could not be opened ({reason}). Check its path and permissions.",
  },
});
