import { catalogue } from "#contract/common/wording.ts";
import { MOST_ATTEMPTS, MOST_MINUTES, MOST_QUESTIONS, OPTION_LETTERS } from "./values.ts";

export const learningNotices = catalogue({
  "learning.titleMissing": { zh: "请填写标题", en: "Please enter a title" },
  "learning.empty": {
    zh: "还没有内容，不能发布。请先添加课时或题目。",
    en: "It is empty, so it cannot be published. Add a lesson or a question first.",
  },
  "learning.withdrawn": {
    zh: "“{title}”已撤回发布，目前无需完成。已有的学习进度和成绩仍保留在您的记录中。",
    en: "“{title}” was withdrawn, so you need not do it at present. Your progress and results stay on your record.",
  },
  "learning.lastPart": {
    zh: "已发布的课程或考试不能没有内容。请先撤回发布，再删除这一项。",
    en: "What is published cannot be left empty. Withdraw it first, and then remove this.",
  },
  "learning.full": {
    zh: "最多只能有 {most} 项，还可添加 {left} 项。请另建一门课程或一场考试。",
    en: "It can hold {most} at most, and has room for {left} more. Make another course or exam.",
  },
  "lesson.bodyMissing": { zh: "请填写正文", en: "Please enter the lesson's text" },
  "lesson.tooManyFiles": {
    zh: "一个课时最多有 {most} 个图片和附件",
    en: "A lesson can have {most} pictures and attachments at most",
  },

  "exam.badMinutes": {
    zh: `限时须为 1 到 ${MOST_MINUTES} 的整数`,
    en: `The time limit must be a whole number from 1 to ${MOST_MINUTES}`,
  },
  "exam.badPassMark": { zh: "及格分须为 1 到 100 的整数", en: "The pass mark must be a whole number from 1 to 100" },
  "exam.badAttempts": {
    zh: `可考次数须为 1 到 ${MOST_ATTEMPTS} 的整数，或者留空`,
    en: `The attempts must be a whole number from 1 to ${MOST_ATTEMPTS}, or blank`,
  },
  "exam.badDraw": {
    zh: `抽题数须为 1 到 ${MOST_QUESTIONS} 的整数，或者留空`,
    en: `The questions to draw must be a whole number from 1 to ${MOST_QUESTIONS}, or blank`,
  },
  "exam.hasAttempts": {
    zh: "已经有人参加过这场考试，为保留成绩不能删除。可以撤回发布。",
    en: "Someone has sat this exam, so it stays for their record. You can withdraw it instead.",
  },
  "exam.notOpen": { zh: "这场考试目前没有向您开放。", en: "This exam is not open to you at present." },
  "exam.noAttemptsLeft": {
    zh: "您已用完这场考试的 {most} 次机会。如需补考，请联系本单位管理员。",
    en: "You have used all your attempts at this exam ({most}). Ask your institution's administrator if you need another.",
  },
  "exam.sitting": {
    zh: "您正在参加这场考试，交卷后才能打开它的题目。",
    en: "You are sitting this exam. Hand it in before you open its questions.",
  },
  "exam.badAnswer": {
    zh: "第 {number} 题的答案与题目不符，没有保存。请重新打开页面。",
    en: "The answer to question {number} does not fit it, so nothing was saved. Open the page again.",
  },

  "question.unknownKind": {
    zh: "题型须为单选、多选或判断",
    en: "The kind must be single choice (单选), multiple choice (多选) or true or false (判断)",
  },
  "question.stemMissing": { zh: "请填写题干", en: "Please enter the question" },
  "question.answerMissing": { zh: "请填写答案", en: "Please enter the answer" },
  "question.tooFewOptions": { zh: "选择题至少要有两个选项", en: "A choice question needs at least two options" },
  "question.tooManyOptions": {
    zh: `一道题最多有 ${OPTION_LETTERS.length} 个选项`,
    en: `A question can have ${OPTION_LETTERS.length} options at most`,
  },
  "question.blankOption": {
    zh: "选项 {letter} 是空的，但它后面还有选项",
    en: "Option {letter} is blank, but a later one is not",
  },
  "question.repeatedOption": { zh: "选项 {letter} 与前面的选项相同", en: "Option {letter} repeats an earlier one" },
  "question.mislabelledOption": {
    zh: "这是第 {letter} 项，却标着别的字母",
    en: "Option {letter} is labelled with another letter",
  },
  "question.needlessOptions": {
    zh: "判断题不需要选项，请删除选项或更改题型",
    en: "A true-or-false question takes no options. Remove them, or change the kind",
  },
  "question.notLetters": { zh: "答案须为选项的字母，如 A 或 A,C", en: "The answer must be letters, such as A or A,C" },
  "question.noSuchOption": {
    zh: "答案中有 {letter}，但这道题没有这个选项",
    en: "The answer has {letter}, but the question has no such option",
  },
  "question.oneAnswerOnly": {
    zh: "单选题只能有一个答案，请修改答案或改为多选题",
    en: "A single-choice question has one answer. Change the answer, or make it multiple choice",
  },
  "question.notTrueOrFalse": {
    zh: "判断题的答案须为“对”或“错”",
    en: "The answer to a true-or-false question must be 对 (true) or 错 (false)",
  },
  "question.alreadyThere": { zh: "考试中已有这道题", en: "The exam has this question already" },
  "question.repeatedRow": { zh: "与第 {row} 行是同一道题", en: "This is the same question as in row {row}" },

  "assignment.unpublished": { zh: "请先发布，再布置。", en: "Publish it before you assign it." },
  "assignment.pastDeadline": { zh: "截止日期不能早于今天", en: "The deadline cannot be before today" },
  "assignment.notOfferedThere": {
    zh: "它只向{name}及其下级机构开放，请在其中选择",
    en: "It is offered only to {name} and the institutions beneath. Choose one of those",
  },
  "roster.tooManyToExport": {
    zh: "名单超过 {most} 人，不能一次导出。请按机构名称筛选后再导出。",
    en: "The list has over {most} people. Filter it by an institution's name, then export it.",
  },

  "message.course.assigned": {
    zh: "请在 {day} 前（含当天）学完课程“{title}”。",
    en: "Please finish the course “{title}” by {day}.",
  },
  "message.exam.assigned": {
    zh: "请在 {day} 前（含当天）通过考试“{title}”。",
    en: "Please pass the exam “{title}” by {day}.",
  },
  "message.exam.remarked": {
    zh: "考试“{title}”的答案已更正，您的成绩由 {before} 分改为 {score} 分。",
    en: "An answer key of the exam “{title}” was corrected, and your score changed from {before} to {score}.",
  },
  "message.course.soon": {
    zh: "课程“{title}”将于 {day} 截止，您还没有学完。",
    en: "The course “{title}” is due on {day}, and you have not finished it.",
  },
  "message.exam.soon": {
    zh: "考试“{title}”将于 {day} 截止，您还没有通过。",
    en: "The exam “{title}” is due on {day}, and you have not passed it.",
  },
  "message.course.overdue": {
    zh: "课程“{title}”已于 {day} 截止，请尽快学完。",
    en: "The course “{title}” was due on {day}. Please finish it soon.",
  },
  "message.exam.overdue": {
    zh: "考试“{title}”已于 {day} 截止，您还没有通过。",
    en: "The exam “{title}” was due on {day}, and you have not passed it.",
  },

  "audit.learningCreated": { zh: "新建课程或考试“{title}”", en: "Made the course or exam “{title}”" },
  "audit.learningChanged": { zh: "修改课程或考试“{title}”", en: "Changed the course or exam “{title}”" },
  "audit.learningPublished": { zh: "发布“{title}”", en: "Published “{title}”" },
  "audit.learningWithdrawn": { zh: "撤回发布“{title}”", en: "Withdrew “{title}”" },
  "audit.learningRemoved": { zh: "删除课程或考试“{title}”", en: "Removed the course or exam “{title}”" },
  "audit.learningAssigned": {
    zh: "向{name}布置“{title}”，{day} 截止",
    en: "Assigned “{title}” to {name}, due on {day}",
  },
  "audit.learningUnassigned": { zh: "取消“{title}”的一次布置", en: "Withdrew an assignment of “{title}”" },
  "audit.rosterExported": {
    zh: "导出“{title}”的人员名单，共 {total} 人",
    en: "Exported the list of people for “{title}”: {total} in all",
  },
});
