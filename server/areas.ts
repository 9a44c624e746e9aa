import { accountsArea } from "#api/accounts/index.ts";
import { administrationArea } from "#api/administration/index.ts";
import { auditLogArea } from "#api/audit-log/index.ts";
import { chatArea } from "#api/chat/index.ts";
import { deepAnalysisArea } from "#api/deep-analysis/index.ts";
import { documentsArea } from "#api/documents/index.ts";
import { fairnessIndexArea } from "#api/fairness-index/index.ts";
import { feedbackArea } from "#api/feedback/index.ts";
import { figuresArea } from "#api/figures/index.ts";
import { filesArea } from "#api/files/index.ts";
import { indexReportsArea } from "#api/index-reports/index.ts";
import { learningArea } from "#api/learning/index.ts";
import { lettersArea } from "#api/letters/index.ts";
import { libraryArea } from "#api/library/index.ts";
import { messagesArea } from "#api/messages/index.ts";
import { monitoringArea } from "#api/monitoring/index.ts";
import { newsArea } from "#api/news/index.ts";
import { papersArea } from "#api/papers/index.ts";
import { particularsArea } from "#api/particulars/index.ts";
import { portalArea } from "#api/portal/index.ts";
import { quotaArea } from "#api/quota/index.ts";
import { regionsArea } from "#api/regions/index.ts";
import { repeatsArea } from "#api/repeats/index.ts";
import { reportsArea } from "#api/reports/index.ts";
import { returnsArea } from "#api/returns/index.ts";
import { ruleLibraryArea } from "#api/rule-library/index.ts";
import { signInArea } from "#api/sign-in/index.ts";
import { siteArea } from "#api/site/index.ts";
import { statisticsArea } from "#api/statistics/index.ts";
import { statutesArea } from "#api/statutes/index.ts";
import { submissionsArea } from "#api/submissions/index.ts";
import { tasksArea } from "#api/tasks/index.ts";
import { workOrdersArea } from "#api/work-orders/index.ts";
import type { Area } from "#platform/area.ts";
import { eraseLeftCopies } from "./backup/copy.ts";

/** Every area of the services, in the order in which they start. */
export const AREAS: readonly Area[] = [
  repeatsArea,
  regionsArea,
  siteArea,
  messagesArea,
  feedbackArea,
  accountsArea,
  signInArea,
  quotaArea,
  filesArea,
  { handlers: [], routines: [eraseLeftCopies] },
  statutesArea,
  documentsArea,
  deepAnalysisArea,
  ruleLibraryArea,
  libraryArea,
  chatArea,
  administrationArea,
  auditLogArea,
  learningArea,
  particularsArea,
  lettersArea,
  tasksArea,
  workOrdersArea,
  submissionsArea,
  papersArea,
  fairnessIndexArea,
  indexReportsArea,
  reportsArea,
  figuresArea,
  newsArea,
  portalArea,
  returnsArea,
  statisticsArea,
  monitoringArea,
];
