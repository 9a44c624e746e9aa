import { catalogue } from "#contract/common/wording.ts";

export const libraryNotices = catalogue({
  "search.tooShort": {
    zh: "请输入至少两个相连的字，如“补贴”",
    en: "Please enter at least two characters in a row, such as 补贴",
  },
  "search.tooManyTerms": { zh: "一次最多检索 {most} 个词", en: "Search for at most {most} words at a time" },
  "case.titleMissing": { zh: "请填写案例标题", en: "Please enter the case's title" },
  "case.notConfirmed": { zh: "只有已确认的问题才能存为案例。", en: "Only a confirmed finding can be saved as a case." },
  "case.savedAlready": {
    zh: "这个问题已存为案例，可在资料检索中查看。",
    en: "This finding has already been saved as a case. You can find it in the material search.",
  },
  "statute.noArticles": {
    zh: "文件中没有找到“第一条”或“一、”这样的条文。请确认上传的是法规全文。",
    en: "No article such as 第一条 or 一、 was found in the file. Check that it holds the whole official text.",
  },
  "statute.outOfOrder": {
    zh: "应为第 {expected} 条的位置出现了“{found}”。请确认条文没有缺漏、每条另起一段，且文件中只有一部法规。",
    en: "“{found}” stands where article {expected} should be. Check that no article is missing, that each begins a paragraph, and that the file holds one text only.",
  },
  "statute.partlyRead": {
    zh: "文件有部分内容未能读取，不能作为引用依据。请换用完整的文本。",
    en: "Part of the file could not be read, so it cannot be quoted from. Use a whole copy.",
  },
  "statute.titleUnknown": {
    zh: "无法从文件中识别法规名称。请重新导入，并填写名称。",
    en: "The title could not be told from the file. Import it again, and enter the title.",
  },
  "statute.interrupted": {
    zh: "导入多次中断，没有完成。请重新导入。",
    en: "The import was interrupted again and again. Import the file once more.",
  },
  "statute.notRead": { zh: "这部法规尚未导入完成。", en: "This statute has not been imported yet." },
  "audit.caseSaved": { zh: "将问题存为案例", en: "Saved a finding as a case" },
  "audit.caseRemoved": { zh: "删除案例", en: "Removed a case" },
  "audit.statuteImported": { zh: "导入法规文件 {name}", en: "Imported the statute file {name}" },
  "audit.statute.current": { zh: "将《{title}》标为现行有效", en: "Marked {title} as current" },
  "audit.statute.superseded": { zh: "将《{title}》标为已失效", en: "Marked {title} as superseded" },
  "audit.statuteRemoved": { zh: "删除法规《{title}》", en: "Removed the statute {title}" },
  "audit.statuteDownloaded": { zh: "下载法规《{title}》的原文件", en: "Downloaded the original of {title}" },
});
