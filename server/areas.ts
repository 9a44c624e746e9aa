import { filesArea } from "#api/common/files/index.ts";
import { idempotencyArea } from "#api/common/idempotency/index.ts";
import { messagesArea } from "#api/common/messages/index.ts";
import { newsArea } from "#api/common/news/index.ts";
import { regionsArea } from "#api/common/regions/index.ts";
import { siteSettingsArea } from "#api/common/site-settings/index.ts";
import { statutesArea } from "#api/common/statutes/index.ts";
import { workingDaysArea } from "#api/common/working-days/index.ts";
import { accountsArea } from "#api/identity/accounts/index.ts";
import { auditChainArea } from "#api/identity/audit-chain/index.ts";
import { auditViewerArea } from "#api/identity/audit-viewer/index.ts";
import { feedbackArea } from "#api/identity/feedback/index.ts";
import { quotaArea } from "#api/identity/quota/index.ts";
import { rateLimitsArea } from "#api/identity/rate-limits/index.ts";
import { signInArea } from "#api/identity/sign-in/index.ts";
import { todosArea } from "#api/identity/todos/index.ts";
import { trialsArea } from "#api/identity/trials/index.ts";
import { chatArea } from "#api/knowledge/chat/index.ts";
import { learningArea } from "#api/knowledge/learning/index.ts";
import { libraryArea } from "#api/knowledge/library/index.ts";
import { administrationArea } from "#api/oversight/administration/index.ts";
import { collectingArea } from "#api/oversight/collecting/index.ts";
import { complaintsArea } from "#api/oversight/complaints/index.ts";
import { ledgersArea } from "#api/oversight/ledgers/index.ts";
import { tasksArea } from "#api/oversight/tasks/index.ts";
import { workOrdersArea } from "#api/oversight/work-orders/index.ts";
import { fairnessIndexArea } from "#api/reporting/fairness-index/index.ts";
import { indexReportsArea } from "#api/reporting/index-reports/index.ts";
import { measureCountsArea } from "#api/reporting/measure-counts/index.ts";
import { monitoringDashboardArea } from "#api/reporting/monitoring-dashboard/index.ts";
import { publicPortalArea } from "#api/reporting/public-portal/index.ts";
import { reportsArea } from "#api/reporting/reports/index.ts";
import { returnsArea } from "#api/reporting/returns/index.ts";
import { workStatisticsArea } from "#api/reporting/work-statistics/index.ts";
import { deepAnalysisArea } from "#api/review/deep-analysis/index.ts";
import { documentsArea } from "#api/review/documents/index.ts";
import { lettersArea } from "#api/review/letters/index.ts";
import { mendingArea } from "#api/review/mending/index.ts";
import { papersArea } from "#api/review/papers/index.ts";
import { particularsArea } from "#api/review/particulars/index.ts";
import { ruleLibraryArea } from "#api/review/rule-library/index.ts";
import { submissionsArea } from "#api/review/submissions/index.ts";
import type { Area } from "#platform/area.ts";
import { eraseLeftCopies } from "./backup/copy.ts";

/** Every area of the services, in the order in which they start. */
export const AREAS: readonly Area[] = [
  idempotencyArea,
  regionsArea,
  siteSettingsArea,
  messagesArea,
  workingDaysArea,
  feedbackArea,
  accountsArea,
  rateLimitsArea,
  signInArea,
  quotaArea,
  trialsArea,
  todosArea(() => AREAS),
  filesArea,
  { handlers: [], scheduledJobs: [eraseLeftCopies] },
  statutesArea,
  documentsArea,
  deepAnalysisArea,
  ruleLibraryArea,
  libraryArea,
  chatArea,
  administrationArea,
  auditChainArea,
  auditViewerArea,
  learningArea,
  particularsArea,
  lettersArea,
  tasksArea,
  ledgersArea,
  workOrdersArea,
  complaintsArea,
  submissionsArea,
  papersArea,
  mendingArea,
  fairnessIndexArea,
  indexReportsArea,
  reportsArea,
  measureCountsArea,
  newsArea,
  publicPortalArea,
  returnsArea,
  workStatisticsArea,
  monitoringDashboardArea,
  // It may erase a document as its review ends, so it must be the last to hear of that.
  collectingArea,
];
