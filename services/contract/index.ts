import type { Endpoint } from "./endpoint.ts";
import { auditLogEndpoints } from "./endpoints/audit-log.ts";
import { caseEndpoints } from "./endpoints/cases.ts";
import { chatEndpoints } from "./endpoints/chat.ts";
import { deepAnalysisEndpoints } from "./endpoints/deep-analysis.ts";
import { documentEndpoints } from "./endpoints/documents.ts";
import { fairnessIndexEndpoints } from "./endpoints/fairness-index.ts";
import { feedbackEndpoints } from "./endpoints/feedback.ts";
import { fileEndpoints } from "./endpoints/files.ts";
import { indexReportEndpoints } from "./endpoints/index-reports.ts";
import { institutionEndpoints } from "./endpoints/institutions.ts";
import { invitationEndpoints } from "./endpoints/invitations.ts";
import { learningEndpoints } from "./endpoints/learning.ts";
import { letterEndpoints } from "./endpoints/letters.ts";
import { messageEndpoints } from "./endpoints/messages.ts";
import { monitoringEndpoints } from "./endpoints/monitoring.ts";
import { newsEndpoints } from "./endpoints/news.ts";
import { paperEndpoints } from "./endpoints/papers.ts";
import { particularsEndpoints } from "./endpoints/particulars.ts";
import { portalEndpoints } from "./endpoints/portal.ts";
import { postEndpoints } from "./endpoints/posts.ts";
import { profileEndpoints } from "./endpoints/profile.ts";
import { quotaEndpoints } from "./endpoints/quota.ts";
import { regionEndpoints } from "./endpoints/regions.ts";
import { pushEndpoints, reportEndpoints } from "./endpoints/reports.ts";
import { returnEndpoints, returnTaskEndpoints } from "./endpoints/returns.ts";
import { ruleLibraryEndpoints } from "./endpoints/rule-library.ts";
import { searchEndpoints } from "./endpoints/search.ts";
import { signInEndpoints } from "./endpoints/sign-in.ts";
import { siteEndpoints } from "./endpoints/site.ts";
import { statisticsEndpoints } from "./endpoints/statistics.ts";
import { statuteEndpoints } from "./endpoints/statutes.ts";
import { submissionEndpoints } from "./endpoints/submissions.ts";
import { taskEndpoints } from "./endpoints/tasks.ts";
import { teachingEndpoints } from "./endpoints/teaching.ts";
import { tenderEndpoints } from "./endpoints/tenders.ts";
import { userEndpoints } from "./endpoints/users.ts";
import { workOrderEndpoints } from "./endpoints/work-orders.ts";

/** Every call that the services answer. */
export const api = {
  signIn: signInEndpoints,
  profile: profileEndpoints,
  posts: postEndpoints,
  quota: quotaEndpoints,
  institutions: institutionEndpoints,
  users: userEndpoints,
  invitations: invitationEndpoints,
  auditLog: auditLogEndpoints,
  regions: regionEndpoints,
  site: siteEndpoints,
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
  tenders: tenderEndpoints,
  particulars: particularsEndpoints,
  ruleLibrary: ruleLibraryEndpoints,
  tasks: taskEndpoints,
  letters: letterEndpoints,
  learning: learningEndpoints,
  teaching: teachingEndpoints,
  workOrders: workOrderEndpoints,
  submissions: submissionEndpoints,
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
