import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  back: { zh: "返回文件", en: "Back to the document" },
  finding: { zh: "本条问题", en: "This finding" },
  fromLibrary: { zh: "案例库", en: "From the library" },
  noneSimilarAdvice: { zh: "按关键词检索全部案例", en: "Search all the cases by word" },
  caseTitle: { zh: "案例标题", en: "Title of the case" },
  lesson: { zh: "审查要点", en: "What to learn" },
  whoSees: {
    zh: "只有能查看这份文件的人才能看到本案例。撤销确认或删除文件后，案例不再显示。",
    en: "Only those who may see this document will see the case. It goes if the confirmation is undone or the document is removed.",
  },
  saved: { zh: "已存为案例。", en: "The finding was saved as a case." },
  openSaved: { zh: "查看已保存的案例", en: "Open the saved case" },
});
