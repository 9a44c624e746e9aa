import { officialDate } from "#contract/common/calendar.ts";
import type { LedgerFigures } from "#contract/oversight/ledgers/endpoints.ts";
import { ANSWERS, ledgerNames } from "#contract/oversight/ledgers/values.ts";

/** Says in Chinese what the units answered in a task's clean-up ledger. */
export function describeLedger({ dueOn, counts, units, lateUnits, withoutUnit, drawn }: LedgerFigures): string {
  const answered = counts.all - counts.owed;
  const answers = ANSWERS.map((answer) => `${ledgerNames[answer].zh}${counts[answer]}件`).join("，");
  const checks = [
    drawn > 0 && `从“保留”意见中随机抽取${drawn}件`,
    counts.sampled > 0 && `尚待复核${counts.sampled}件`,
    counts.upheld > 0 && `经复核同意保留${counts.upheld}件`,
    counts["sent-back"] > 0 && `退回后尚未重报${counts["sent-back"]}件`,
  ].filter(Boolean);
  const sentences = [
    `清理台账列入${units}个单位的政策措施${counts.all}件，填报期限为${officialDate(dueOn)}。`,
    answered > 0 && `据各单位填报，已提出清理意见${answered}件，其中${answers}。`,
    counts.owed > 0 &&
      `尚未填报${counts.owed}件${counts.late > 0 ? `，其中${lateUnits}个单位的${counts.late}件已逾期` : ""}。`,
    checks.length > 0 && `${checks.join("，")}。`,
    withoutUnit > 0 && `另有${withoutUnit}件因所属单位不明未列入台账。`,
  ];
  return sentences.filter(Boolean).join("");
}
