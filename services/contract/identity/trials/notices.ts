import { catalogue } from "#contract/common/wording.ts";

const FREE_SOME = {
  zh: "请删除不再需要的文件或对话，或请本单位管理员邀请您加入。上传后未保存的文件一天后自动清除。",
  en: "Remove documents or chats that you no longer need, or ask your institution's administrator to invite you. An upload that was never saved is erased after a day.",
} as const;

const WAIT = {
  zh: "请明天再试，或请本单位管理员邀请您加入。",
  en: "Try again tomorrow, or ask your institution's administrator to invite you.",
} as const;

export const trialNotices = catalogue({
  "trial.storage": {
    zh: `试用账号最多存放 {most} MB，已用 {used} MB，放不下这份材料。${FREE_SOME.zh}`,
    en: `A trial account can store {most} MB. You have used {used} MB, and this does not fit. ${FREE_SOME.en}`,
  },
  "trial.atOnce": {
    zh: "试用账号最多存放 {most} MB，同时上传的文件已超过此数。请少传一些，或请本单位管理员邀请您加入。",
    en: "A trial account can store {most} MB, and the files that you are sending come to more. Send less, or ask your institution's administrator to invite you.",
  },
  "trial.files": {
    zh: `试用账号最多存放 {most} 个文件，已达上限。${FREE_SOME.zh}`,
    en: `A trial account can store {most} files, and you have that many. ${FREE_SOME.en}`,
  },
  "trial.posts": {
    zh: `试用账号每天最多提交 {most} 次，长文本按多次计，今天所剩次数不够。您仍可查看和删除文件。${WAIT.zh}`,
    en: `A trial account can make {most} posts a day, of which a long text takes several, and you have too few left. You can still read and remove your documents. ${WAIT.en}`,
  },
  "trial.feedback": {
    zh: "试用账号每天最多提交 {most} 条反馈，今天已达上限。请明天再试。",
    en: "A trial account can send {most} notes of feedback a day, and you have sent that many. Try again tomorrow.",
  },
  "trial.calls": {
    zh: `试用账号每天最多请求 {most} 次，今天已达上限。${WAIT.zh}`,
    en: `A trial account can make {most} requests a day, and you have made that many. ${WAIT.en}`,
  },
  "audit.userTrialDisabled": { zh: "停用试用账号 {name}", en: "Disabled the trial account {name}" },
  "audit.userTrialEnabled": { zh: "启用试用账号 {name}", en: "Enabled the trial account {name}" },
});
