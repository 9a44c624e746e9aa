import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  contents: { zh: "课程目录", en: "Lessons" },
  finished: { zh: "已学完", en: "Finished" },
  attachments: { zh: "附件", en: "Attachments" },
  finishAndNext: { zh: "学完本课，进入下一课", en: "Finish and go to the next lesson" },
  finish: { zh: "学完本课", en: "Finish this lesson" },
  lessonFinished: {
    zh: "本课已学完。目录中还有没学完的课时。",
    en: "This lesson is finished. Others are still to do.",
  },
  courseFinished: { zh: "您已学完这门课程。", en: "You have finished this course." },
  exams: { zh: "配套考试", en: "Exams on this course" },
  empty: { zh: "还没有课时", en: "No lessons yet" },
  emptyAdvice: { zh: "请在编辑页添加课时。", en: "Add one on the editing page." },
});
