/** Which file under app/routes answers each URL. The URLs are fixed, and the folders are named for what they do. */

/** Shown inside the main layout, with its menu. Each still opens with `guard`. */
const SCREENS = {
  "/setSystem/dictionaries": "common/dictionaries/route.tsx",
  "/message": "common/messages/route.tsx",
  "/setSystem/holidays": "common/holidays/route.tsx",
  "/setSystem/news": "common/news-editor/route.tsx",
  "/setSystem/regions": "common/regions/route.tsx",
  "/setSystem": "common/site-settings/route.tsx",
  "/setSystem/themes": "common/themes/route.tsx",

  "/userManage/audit": "identity/audit-viewer/route.tsx",
  "/changePsd": "identity/change-password/route.tsx",
  "/feedbackInbox": "identity/feedback-inbox/route.tsx",
  "/setPsd": "identity/set-password/route.tsx",
  "/setPhone": "identity/set-phone/route.tsx",
  "/todo": "identity/todo-list/route.tsx",

  "/detail": "review/findings/route.tsx",
  "/detail/": "review/document-text/route.tsx",
  "/review": "review/letter/route.tsx",
  "/mend": "review/mend/route.tsx",
  "/papers": "review/papers/route.tsx",
  "/particulars": "review/particulars/route.tsx",
  "/increment": "review/quick-review/route.tsx",
  "/ruleLibrary/rule": "review/rule-editor/route.tsx",
  "/ruleLibrary": "review/rule-library/route.tsx",
  "/submissions": "review/submission-list/route.tsx",
  "/submission": "review/submission/route.tsx",
  "/setSystem/letters": "review/letter-settings/route.tsx",
  "/setSystem/limits": "review/tender-limits/route.tsx",
  "/tender": "review/tender/route.tsx",
  "/versions": "review/versions/route.tsx",

  "/invitation": "oversight/accept-invitation/route.tsx",
  "/collecting/notice": "oversight/collected-notice/route.tsx",
  "/collecting/notices": "oversight/collected-notices/route.tsx",
  "/collecting": "oversight/collecting/route.tsx",
  "/userManage/keys": "oversight/api-keys/route.tsx",
  "/userManage/departments": "oversight/departments/route.tsx",
  "/userManage/institutions": "oversight/institutions/route.tsx",
  "/userManage/invitations": "oversight/invitations/route.tsx",
  "/ledger": "oversight/ledger/route.tsx",
  "/userManage/new": "oversight/new-user/route.tsx",
  "/stock": "oversight/task-list/route.tsx",
  "/assignmentDetail": "oversight/task/route.tsx",
  "/userManage/trials": "oversight/trial-accounts/route.tsx",
  "/userManage/import": "oversight/user-import/route.tsx",
  "/userManage": "oversight/user-list/route.tsx",
  "/userDetail": "oversight/user/route.tsx",
  "/workOrder/complaints": "oversight/complaints/route.tsx",
  "/workOrder": "oversight/work-orders/route.tsx",

  "/search/case": "knowledge/case/route.tsx",
  "/aiChat": "knowledge/efficiency-chat/route.tsx",
  "/testDetail": "knowledge/exam-record/route.tsx",
  "/exam": "knowledge/learning/route.tsx",
  "/exam/": "knowledge/learning/start.route.ts",
  "/exam/courses": "knowledge/course-list/route.tsx",
  "/exam/courseDetail": "knowledge/course/route.tsx",
  "/exam/attempt": "knowledge/exam-attempt/route.tsx",
  "/exam/examsList": "knowledge/exam-list/route.tsx",
  "/exam/examDetail": "knowledge/exam/route.tsx",
  "/exam/lesson": "knowledge/lesson-editor/route.tsx",
  "/exam/edit": "knowledge/offering-editor/route.tsx",
  "/exam/manage": "knowledge/offering-list/route.tsx",
  "/exam/question": "knowledge/question-editor/route.tsx",
  "/exam/import": "knowledge/question-import/route.tsx",
  "/exam/roster": "knowledge/roster/route.tsx",
  "/search": "knowledge/library-search/route.tsx",
  "/chat": "knowledge/review-chat/route.tsx",
  "/search/similar": "knowledge/similar-cases/route.tsx",
  "/search/statute": "knowledge/statute/route.tsx",

  "/idxReports/documents": "reporting/index-documents/route.tsx",
  "/idxReports/orders": "reporting/index-orders/route.tsx",
  "/idxReports": "reporting/index-report-list/route.tsx",
  "/idxReportDetail": "reporting/index-report/route.tsx",
  "/idxReports/units": "reporting/index-units/route.tsx",
  "/home/documents": "reporting/monitored-documents/route.tsx",
  "/home": "reporting/monitoring-dashboard/route.tsx",
  "/reports": "reporting/report-list/route.tsx",
  "/setPushCycle": "reporting/report-schedule/route.tsx",
  "/reportDetail": "reporting/report/route.tsx",
  "/dataReport": "reporting/return-list/route.tsx",
  "/statisticExcel": "reporting/return-roll-up/route.tsx",
  "/subTaskList": "reporting/return-units/route.tsx",
  "/taskDetail": "reporting/return/route.tsx",
  "/statisticDetail": "reporting/work-records/route.tsx",
  "/statistics": "reporting/work-statistics/route.tsx",
};

/** The public pages, and the downloads and data that screens ask for. */
const OTHERS = {
  "/contact": "common/contact/route.tsx",
  "/health": "common/health/route.ts",
  "/ready": "common/health/ready.route.ts",
  "/help": "common/help/route.tsx",
  "/inbox": "common/messages/unread.route.ts",
  "/portal/news": "common/news/route.tsx",
  "/404": "common/not-found/route.tsx",
  "/*": "common/not-found/any.route.ts",
  "/preferences": "common/preferences/route.tsx",
  "/scripts": "common/preferences/scripts.route.ts",
  "/regions": "common/regions/level.route.ts",
  "/start": "common/start/route.ts",
  "/": "common/start/root.route.ts",

  "/download/audit": "identity/audit-viewer/export.route.ts",
  "/download/screenshot": "identity/feedback-inbox/screenshot.route.ts",
  "/feedback": "identity/feedback/route.tsx",
  "/scan": "identity/qr-confirmation/route.tsx",
  "/login": "identity/sign-in/route.tsx",
  "/scanState": "identity/sign-in/qr-state.route.ts",
  "/logout": "identity/sign-out/route.tsx",

  "/reading": "review/findings/deep-analysis.route.ts",
  "/download/original": "review/findings/original.route.ts",
  "/download/collected": "oversight/collected-notice/version.route.ts",
  "/download/letter": "review/letter/draft.route.ts",
  "/download/issuedLetter": "review/letter/issued.route.ts",
  "/download/slip": "review/letter/slip.route.ts",
  "/download/annotated": "review/papers/annotated.route.ts",
  "/download/adoption": "review/mend/adoption.route.ts",
  "/download/form": "review/papers/form.route.ts",
  "/download/register": "review/submission-list/export.route.ts",
  "/download/caseFile": "review/submission/archive.route.ts",
  "/download/caseAttachment": "review/submission/attachment.route.ts",
  "/progress": "review/quick-review/progress.route.ts",

  "/portal/complaint": "oversight/public-complaint/route.tsx",
  "/download/complaintFile": "oversight/complaints/attachment.route.ts",
  "/download/orderLetter": "oversight/work-orders/letter.route.ts",
  "/download/ledger": "oversight/ledger/export.route.ts",
  "/download/attachment": "oversight/work-orders/attachment.route.ts",

  "/download/lessonFile": "knowledge/course/file.route.ts",
  "/saveAnswers": "knowledge/exam-attempt/save.route.ts",
  "/portal/chat": "knowledge/public-chat/route.tsx",
  "/portal/chatEvents": "knowledge/public-chat/events.route.ts",
  "/chatEvents": "knowledge/review-chat/events.route.ts",
  "/download/roster": "knowledge/roster/export.route.ts",
  "/similar-cases": "knowledge/similar-cases/of-finding.route.ts",
  "/download/statute": "knowledge/statute/original.route.ts",

  "/fairnessIndex": "reporting/fairness-index/route.tsx",
  "/map": "reporting/index-map/route.tsx",
  "/indexReports": "reporting/index-report-list/alias.route.ts",
  "/download/indexReport": "reporting/index-report/download.route.ts",
  "/portal": "reporting/public-portal/route.tsx",
  "/pdf": "reporting/published-reports/route.tsx",
  "/download/publishedReport": "reporting/published-reports/download.route.ts",
  "/download/report": "reporting/report/download.route.ts",
  "/download/signed": "reporting/report/signed.route.ts",
  "/download/rollUp": "reporting/return-roll-up/sheet.route.ts",
  "/download/return": "reporting/return/sheet.route.ts",
  "/download/statistics": "reporting/work-statistics/export.route.ts",
};

/** These screens draw the ones beneath their URL in an outlet. A URL that ends in a slash is what shows there first. */
const PARENTS = ["/detail", "/exam"];

type Route = { id: string; file: string; path?: string; index?: boolean; children?: Route[] };

/** A route's id is its URL, which keeps the manifest that every page loads short. */
function routesUnder(base: string, rows: [url: string, file: string][]): Route[] {
  const parentOf = (url: string): string => PARENTS.find((parent) => url.startsWith(`${parent}/`)) ?? "";
  return rows
    .filter(([url]) => parentOf(url) === base)
    .map(([url, file]) => ({
      id: url,
      file: `routes/${file}`,
      ...(url.endsWith("/") ? { index: true } : { path: url.slice(base.length + 1) }),
      ...(PARENTS.includes(url) && { children: routesUnder(url, rows) }),
    }));
}

export default [
  { id: "main", file: "routes/common/main-layout/route.tsx", children: routesUnder("", Object.entries(SCREENS)) },
  ...routesUnder("", Object.entries(OTHERS)),
] satisfies Route[];
