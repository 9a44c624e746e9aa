import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  attempt: { zh: "第 {number} 次考试", en: "Attempt {number}" },
  timeLeft: { zh: "剩余时间 {time}", en: "Time left {time}" },
  endsAt: {
    zh: "{time}（北京时间）结束，打开本页时还剩 {minutes} 分钟",
    en: "Ends at {time}, Beijing time. Minutes left when this page opened: {minutes}",
  },
  lastMinutes: { zh: "剩余时间不足 5 分钟。", en: "Less than 5 minutes are left." },
  byButton: {
    zh: "本页答案在按下任一按钮后保存",
    en: "This page's answers are saved when you press any of its buttons",
  },
  saved: { zh: "答案均已保存", en: "All answers are saved" },
  saving: { zh: "正在保存…", en: "Saving…" },
  unreachable: {
    zh: "尚未保存：连接中断，正在自动重试。请不要关闭本页。",
    en: "Not saved: the connection is down. Trying again; keep this page open.",
  },
  refused: {
    zh: "尚未保存：登录可能已过期。请在新标签页重新登录，本页会自动重试。",
    en: "Not saved: your login may have expired. Sign in again in a new tab, and this page will try again.",
  },
  ended: { zh: "未保存：本次考试已结束。", en: "Not saved: this attempt has ended." },
  allThatApply: { zh: "多选题，选出全部正确项", en: "Multiple choice: tick all that apply" },
  next: { zh: "保存并继续", en: "Save and continue" },
  previous: { zh: "保存并返回上一页", en: "Save and go back" },
  page: { zh: "第 {page} / {pages} 页", en: "Page {page} of {pages}" },
  keys: {
    zh: "键盘：Tab 移动，方向键或空格选择，Enter 保存并继续。",
    en: "Keys: Tab moves, the arrows or Space choose, and Enter saves and continues.",
  },
  letterKeys: { zh: "也可以直接按选项的字母。", en: " An option's letter chooses it too." },
  card: { zh: "答题卡", en: "Answer sheet" },
  answeredCount: { zh: "已答 {answered} / {total} 题", en: "{answered} of {total} answered" },
  answered: { zh: "第 {number} 题，已答", en: "Question {number}, answered" },
  unanswered: { zh: "第 {number} 题，未答", en: "Question {number}, not answered" },
  toCheck: { zh: "保存并准备交卷", en: "Save and finish" },
  check: { zh: "确认交卷", en: "Ready to hand in?" },
  someLeft: {
    zh: "还有 {count} 题未答，未答的题不得分。可以从答题卡回到这些题。",
    en: "Questions not answered: {count}. They score nothing. The answer sheet leads back to them.",
  },
  noneLeft: { zh: "所有题目均已作答。", en: "Every question is answered." },
  final: { zh: "交卷后不能再修改答案。", en: "You cannot change an answer after handing in." },
  handIn: { zh: "交卷", en: "Hand in" },
  backToQuestions: { zh: "返回答题", en: "Back to the questions" },
  tooLate: {
    zh: "本次考试已经结束，刚才提交的答案没有计入。成绩按此前保存的答案评定。",
    en: "This attempt had already ended, so the answers just sent do not count. It was marked from those saved before.",
  },

  result: { zh: "成绩", en: "Result" },
  points: { zh: "{score} 分", en: "Score {score}" },
  tally: {
    zh: "共 {total} 题，答对 {correct} 题；及格分 {passMark}。{at} 结束。",
    en: "{correct} of {total} right; the pass mark is {passMark}. Ended {at}.",
  },
  ranOut: { zh: "考试时间已到，按已保存的答案评分。", en: "Time ran out, so the saved answers were marked." },
  underWay: { zh: "正在答题，最迟 {at} 结束。", en: "Under way, until {at} at the latest." },
  sitting: {
    zh: "您正在参加这场考试，交卷后才能查看答案和解析。",
    en: "You are sitting this exam. The answers and explanations show again once you have handed in.",
  },
  notAuthor: {
    zh: "这场考试不是本机构或下级机构编写的，答卷只有考生本人可以查看。",
    en: "This exam was not written at or beneath your institution, so only the candidate sees the paper.",
  },
  review: { zh: "答案与解析", en: "Answers and explanations" },
  everyQuestion: { zh: "全部题目", en: "Every question" },
  mistakes: { zh: "只看错题（{count}）", en: "Mistakes only ({count})" },
  right: { zh: "答对", en: "Right" },
  wrong: { zh: "答错", en: "Wrong" },
  blank: { zh: "未答", en: "Not answered" },
  key: { zh: "正确答案", en: "Right answer" },
  chosen: { zh: "所选", en: "Chosen" },
});
