import { crawlerNotices } from "./common/crawler/notices.ts";
import { fileNotices } from "./common/files/notices.ts";
import { fileSizeNotices } from "./common/files/size-notices.ts";
import { messageNotices } from "./common/messages/notices.ts";
import { newsNotices } from "./common/news/notices.ts";
import { generalNotices } from "./common/notices.ts";
import { regionNotices } from "./common/regions/notices.ts";
import { sheetNotices } from "./common/sheets/notices.ts";
import { siteNotices } from "./common/site-settings/notices.ts";
import { nestTitleMarks } from "./common/title-marks.ts";
import { type Language, type Params, type ParamsOf, word } from "./common/wording.ts";
import { workingDayNotices } from "./common/working-days/notices.ts";
import { accountNotices } from "./identity/accounts/notices.ts";
import { apiKeyNotices } from "./identity/api-keys/notices.ts";
import { auditChainNotices } from "./identity/audit-chain/notices.ts";
import { signInNotices } from "./identity/sign-in/notices.ts";
import { trialNotices } from "./identity/trials/notices.ts";
import { chatNotices } from "./knowledge/chat/notices.ts";
import { learningNotices } from "./knowledge/learning/notices.ts";
import { libraryNotices } from "./knowledge/library/notices.ts";
import { administrationNotices, administrationRecords } from "./oversight/administration/notices.ts";
import { collectingNotices } from "./oversight/collecting/notices.ts";
import { complaintNotices } from "./oversight/complaints/notices.ts";
import { ledgerNotices } from "./oversight/ledgers/notices.ts";
import { taskNotices } from "./oversight/tasks/notices.ts";
import { workOrderNotices } from "./oversight/work-orders/notices.ts";
import { fairnessIndexNotices } from "./reporting/fairness-index/notices.ts";
import { monitoringNotices } from "./reporting/monitoring-dashboard/notices.ts";
import { reportNotices } from "./reporting/reports/notices.ts";
import { returnNotices } from "./reporting/returns/notices.ts";
import { statisticsNotices } from "./reporting/work-statistics/notices.ts";
import { modelNotices } from "./review/deep-analysis/notices.ts";
import { findingNotices } from "./review/documents/finding-notices.ts";
import { documentNotices } from "./review/documents/notices.ts";
import { signOffNotices } from "./review/letters/notices.ts";
import { mendingNotices } from "./review/mending/notices.ts";
import { reviewingNotices } from "./review/notices.ts";
import { ruleLibraryNotices } from "./review/rule-library/notices.ts";
import { caseFileNotices } from "./review/submissions/notices.ts";

const notices = {
  ...generalNotices,
  ...administrationNotices,
  ...administrationRecords,
  ...regionNotices,
  ...siteNotices,
  ...workingDayNotices,
  ...fairnessIndexNotices,
  ...newsNotices,
  ...messageNotices,
  ...libraryNotices,
  ...learningNotices,
  ...chatNotices,
  ...modelNotices,
  ...monitoringNotices,
  ...accountNotices,
  ...auditChainNotices,
  ...signInNotices,
  ...trialNotices,
  ...apiKeyNotices,
  ...documentNotices,
  ...findingNotices,
  ...mendingNotices,
  ...reviewingNotices,
  ...caseFileNotices,
  ...signOffNotices,
  ...ruleLibraryNotices,
  ...taskNotices,
  ...crawlerNotices,
  ...collectingNotices,
  ...ledgerNotices,
  ...fileNotices,
  ...fileSizeNotices,
  ...sheetNotices,
  ...workOrderNotices,
  ...complaintNotices,
  ...returnNotices,
  ...statisticsNotices,
  ...reportNotices,
};

export type NoticeKey = keyof typeof notices;

/** Something a service tells a user. It travels and is stored as a key, so that it can be read in either language. */
export type Notice = { key: NoticeKey; params: Params };

export function notice<K extends NoticeKey>(key: K, ...[params]: ParamsOf<(typeof notices)[K]>): Notice {
  return { key, params: params ?? {} };
}

export function isNoticeKey(key: unknown): key is NoticeKey {
  return typeof key === "string" && Object.hasOwn(notices, key);
}

export function wordNotice({ key, params }: Notice, language: Language): string {
  return nestTitleMarks(word(notices[key], language, params));
}

/** Thrown where a request or a file is turned down for a reason that its user can act on. */
export class Refusal extends Error {
  readonly notice: Notice;
  /** What is wrong with each field of the input, where the fault lies in particular ones. */
  readonly fields: Readonly<Record<string, Notice>>;

  constructor(reason: Notice, options?: ErrorOptions & { fields?: Readonly<Record<string, Notice>> }) {
    super(wordNotice(reason, "en"), options);
    this.name = "Refusal";
    this.notice = reason;
    this.fields = options?.fields ?? {};
  }

  static ofField(field: string, reason: Notice): Refusal {
    return new Refusal(reason, { fields: { [field]: reason } });
  }
}
