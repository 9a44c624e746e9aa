import { postEndpoints } from "./common/idempotency/endpoints.ts";
import { messageEndpoints } from "./common/messages/endpoints.ts";
import { newsEndpoints } from "./common/news/endpoints.ts";
import { regionEndpoints } from "./common/regions/endpoints.ts";
import { siteEndpoints } from "./common/site-settings/endpoints.ts";
import { statuteEndpoints } from "./common/statutes/endpoints.ts";
import { workingDayEndpoints } from "./common/working-days/endpoints.ts";
import type { Endpoint } from "./endpoint.ts";
import { profileEndpoints } from "./identity/accounts/endpoints.ts";
import { auditLogEndpoints } from "./identity/audit-viewer/endpoints.ts";
import { feedbackEndpoints } from "./identity/feedback/endpoints.ts";
import { quotaEndpoints } from "./identity/quota/endpoints.ts";
import { signInEndpoints } from "./identity/sign-in/endpoints.ts";
import { todoEndpoints } from "./identity/todos/endpoints.ts";
import { chatEndpoints } from "./knowledge/chat/endpoints.ts";
import { learningEndpoints } from "./knowledge/learning/endpoints.ts";
import { teachingEndpoints } from "./knowledge/learning/teaching-endpoints.ts";
import { caseEndpoints } from "./knowledge/library/case-endpoints.ts";
import { searchEndpoints } from "./knowledge/library/search-endpoints.ts";
import { institutionEndpoints } from "./oversight/administration/institution-endpoints.ts";
import { invitationEndpoints } from "./oversight/administration/invitation-endpoints.ts";
import { keyEndpoints } from "./oversight/administration/key-endpoints.ts";
import { trialEndpoints } from "./oversight/administration/trial-endpoints.ts";
import { userEndpoints } from "./oversight/administration/user-endpoints.ts";
import { collectingEndpoints } from "./oversight/collecting/endpoints.ts";
import { complaintEndpoints } from "./oversight/complaints/endpoints.ts";
import { ledgerEndpoints } from "./oversight/ledgers/endpoints.ts";
import { taskEndpoints } from "./oversight/tasks/endpoints.ts";
import { workOrderEndpoints } from "./oversight/work-orders/endpoints.ts";
import { fairnessIndexEndpoints } from "./reporting/fairness-index/endpoints.ts";
import { indexReportEndpoints } from "./reporting/index-reports/endpoints.ts";
import { monitoringEndpoints } from "./reporting/monitoring-dashboard/endpoints.ts";
import { portalEndpoints } from "./reporting/public-portal/endpoints.ts";
import { pushEndpoints, reportEndpoints } from "./reporting/reports/endpoints.ts";
import { returnEndpoints, returnTaskEndpoints } from "./reporting/returns/endpoints.ts";
import { statisticsEndpoints } from "./reporting/work-statistics/endpoints.ts";
import { deepAnalysisEndpoints } from "./review/deep-analysis/endpoints.ts";
import { documentEndpoints } from "./review/documents/endpoints.ts";
import { findingEndpoints } from "./review/documents/finding-endpoints.ts";
import { tenderEndpoints } from "./review/documents/tender-endpoints.ts";
import { fileEndpoints } from "./review/documents/upload-endpoints.ts";
import { letterEndpoints } from "./review/letters/endpoints.ts";
import { signOffEndpoints } from "./review/letters/sign-off-endpoints.ts";
import { mendingEndpoints } from "./review/mending/endpoints.ts";
import { paperEndpoints } from "./review/papers/endpoints.ts";
import { particularsEndpoints } from "./review/particulars/endpoints.ts";
import { ruleLibraryEndpoints } from "./review/rule-library/endpoints.ts";
import { submissionEndpoints } from "./review/submissions/endpoints.ts";

/** Every call that the services answer. */
export const api = {
  signIn: signInEndpoints,
  profile: profileEndpoints,
  posts: postEndpoints,
  quota: quotaEndpoints,
  todos: todoEndpoints,
  institutions: institutionEndpoints,
  users: userEndpoints,
  invitations: invitationEndpoints,
  trials: trialEndpoints,
  apiKeys: keyEndpoints,
  auditLog: auditLogEndpoints,
  regions: regionEndpoints,
  site: siteEndpoints,
  workingDays: workingDayEndpoints,
  news: newsEndpoints,
  portal: portalEndpoints,
  messages: messageEndpoints,
  feedback: feedbackEndpoints,
  files: fileEndpoints,
  search: searchEndpoints,
  cases: caseEndpoints,
  statutes: statuteEndpoints,
  chat: chatEndpoints,
  documents: documentEndpoints,
  deepAnalysis: deepAnalysisEndpoints,
  findings: findingEndpoints,
  tenders: tenderEndpoints,
  particulars: particularsEndpoints,
  ruleLibrary: ruleLibraryEndpoints,
  tasks: taskEndpoints,
  ledgers: ledgerEndpoints,
  collecting: collectingEndpoints,
  letters: letterEndpoints,
  signOff: signOffEndpoints,
  learning: learningEndpoints,
  teaching: teachingEndpoints,
  complaints: complaintEndpoints,
  workOrders: workOrderEndpoints,
  submissions: submissionEndpoints,
  mending: mendingEndpoints,
  papers: paperEndpoints,
  fairnessIndex: fairnessIndexEndpoints,
  indexReports: indexReportEndpoints,
  monitoring: monitoringEndpoints,
  reports: reportEndpoints,
  pushes: pushEndpoints,
  returnTasks: returnTaskEndpoints,
  returns: returnEndpoints,
  statistics: statisticsEndpoints,
};

export function allEndpoints(): Endpoint[] {
  return Object.values<Record<string, Endpoint>>(api).flatMap((area) => Object.values(area));
}
