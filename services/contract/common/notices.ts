import { catalogue } from "./wording.ts";

/** What can go wrong with any call or any form. */
export const generalNotices = catalogue({
  "login.expired": { zh: "登录已过期，请重新登录", en: "Your login has expired, please log in again" },
  "access.denied": {
    zh: "您没有进行此操作的权限。如有需要，请联系本单位管理员。",
    en: "You do not have the right to do this. Ask your institution's administrator if you need it.",
  },
  "record.notFound": {
    zh: "找不到这条记录。它可能已被删除，或不在您可查看的范围内。",
    en: "This record was not found. It may have been removed, or it may not be yours to see.",
  },
  "call.unknown": { zh: "没有这个接口。", en: "There is no such call." },
  "call.malformed": { zh: "请求内容不是有效的 JSON。", en: "The request's body is not valid JSON." },
  "call.tooLarge": {
    zh: "提交的内容超过 {megabytes} MB。请返回上一页，删减后再提交。",
    en: "What was sent is over {megabytes} MB. Go back, shorten it and send it again.",
  },
  "call.failed": { zh: "出错了，请重试", en: "Something went wrong, please try again" },
  "call.failedWithId": {
    zh: "出错了，请重试。如仍不成功，请将请求编号告知系统管理员：{requestId}",
    en: "Something went wrong, please try again. If it goes on, give the system's operator this request id: {requestId}",
  },
  "call.network": { zh: "网络错误", en: "Network error" },
  "call.serviceLost": { zh: "服务丢失", en: "Service lost" },
  "call.timeout": { zh: "连接超时", en: "Connection timed out" },
  "disk.full": {
    zh: "服务器磁盘已满，内容没有保存。请联系系统管理员。",
    en: "The server's disk is full, so nothing was saved. Tell the system's operator.",
  },
  "form.forged": {
    zh: "此页面已失效，内容没有提交。请确认浏览器允许 Cookie，然后再提交一次。",
    en: "This page was out of date, so nothing was sent. Check that cookies are allowed, and send it again.",
  },
  "form.sentBefore": {
    zh: "此表单早先已提交并处理完毕，本次没有重复处理。当时的结果不再显示。",
    en: "This form was sent and carried out earlier, so nothing was done again. Its result is no longer shown.",
  },
  "form.unreadable": {
    zh: "提交的内容不完整，没有保存。请再提交一次。",
    en: "The form did not arrive whole, so nothing was saved. Send it again.",
  },
  "form.invalid": { zh: "填写的内容无效", en: "This value is not valid" },
  "form.tooLong": { zh: "内容过长，请控制在 {most} 字以内", en: "This is too long: keep it within {most} characters" },
  "form.badDay": { zh: "请填写有效的日期，如 2026-03-09", en: "Please enter a real date, such as 2026-03-09" },
});
