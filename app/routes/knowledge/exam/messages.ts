import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  rules: { zh: "考试须知", en: "Before you start" },
  questions: { zh: "题数", en: "Questions" },
  minutes: { zh: "限时（分钟）", en: "Minutes" },
  attemptsLeft: { zh: "剩余次数", en: "Attempts left" },
  noLimit: { zh: "不限", en: "No limit" },
  clock: {
    zh: "开始后即计时，离开页面也不会暂停。时间一到，按已保存的答案评分。",
    en: "The clock runs from the start, even if you leave the page. When time is up, what was saved is marked.",
  },
  marking: {
    zh: "满分 100，各题分值相同；多选题全部选对才得分。多次考试取最高分。",
    en: "The score is out of 100, and every question counts the same. A multiple-choice answer must be wholly right. Your best attempt counts.",
  },
  explanations: { zh: "交卷后可以查看答案和解析。", en: "The answers and explanations show once you have handed in." },
  course: { zh: "配套课程：", en: "Its course: " },
  start: { zh: "开始考试", en: "Start the exam" },
  again: { zh: "再考一次", en: "Sit it again" },
  resume: { zh: "继续答题", en: "Go on with your attempt" },
  spent: {
    zh: "您已用完考试次数。如需补考，请联系本单位管理员。",
    en: "You have no attempts left. Ask your institution's administrator if you need another.",
  },
  passed: { zh: "您已通过这场考试。", en: "You have passed this exam." },
  notOpen: {
    zh: "这场考试尚未发布，或只向下级机构开放，因此您不能参加。",
    en: "You cannot sit this exam: it is not published, or it is for an institution beneath yours.",
  },
});
