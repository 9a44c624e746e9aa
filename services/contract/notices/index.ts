import { type Language, type Params, type ParamsOf, word } from "../values/wording.ts";
import { accountNotices } from "./accounts.ts";
import { administrationNotices, administrationRecords } from "./administration.ts";
import { chatNotices } from "./chat.ts";
import { documentNotices } from "./documents.ts";
import { fairnessIndexNotices } from "./fairness-index.ts";
import { fileSizeNotices } from "./file-sizes.ts";
import { fileNotices } from "./files.ts";
import { findingNotices } from "./findings.ts";
import { generalNotices } from "./general.ts";
import { learningNotices } from "./learning.ts";
import { libraryNotices } from "./library.ts";
import { messageNotices } from "./messages.ts";
import { modelNotices } from "./model.ts";
import { monitoringNotices } from "./monitoring.ts";
import { newsNotices } from "./news.ts";
import { regionNotices } from "./regions.ts";
import { reportNotices } from "./reports.ts";
import { returnNotices } from "./returns.ts";
import { reviewingNotices } from "./reviewing.ts";
import { ruleLibraryNotices } from "./rule-library.ts";
import { sheetNotices } from "./sheets.ts";
import { signInNotices } from "./sign-in.ts";
import { siteNotices } from "./site.ts";
import { statisticsNotices } from "./statistics.ts";
import { taskNotices } from "./tasks.ts";
import { workOrderNotices } from "./work-orders.ts";

const notices = {
  ...generalNotices,
  ...administrationNotices,
  ...administrationRecords,
  ...regionNotices,
  ...siteNotices,
  ...fairnessIndexNotices,
  ...newsNotices,
  ...messageNotices,
  ...libraryNotices,
  ...learningNotices,
  ...chatNotices,
  ...modelNotices,
  ...monitoringNotices,
  ...accountNotices,
  ...signInNotices,
  ...documentNotices,
  ...findingNotices,
  ...reviewingNotices,
  ...ruleLibraryNotices,
  ...taskNotices,
  ...fileNotices,
  ...fileSizeNotices,
  ...sheetNotices,
  ...workOrderNotices,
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
  return word(notices[key], language, params);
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
