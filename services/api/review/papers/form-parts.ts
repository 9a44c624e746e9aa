/** What the policy's form and the tender's report have in common. */

import { opinionRow } from "#api/review/letters/index.ts";
import { dayOf, officialDate } from "#contract/common/calendar.ts";
import type { Wording } from "#contract/common/wording.ts";
import type { Opinion } from "#contract/review/letters/sign-off.ts";
import { label, type Paper, type Reservation, type Table, withNestedTitles } from "#contract/review/papers/values.ts";
import type { Review } from "#contract/review/particulars/endpoints.ts";
import {
  CONCLUSIONS,
  type Conclusion,
  conclusionNames,
  exceptionParagraphs,
} from "#contract/review/particulars/values.ts";

/** The two institutions' names, and how the review ended. Until it has, the form is a draft. */
export type Proceedings = { drafter: string; reviewer: string; ending?: Ending };

type Ending = { conclusion: Conclusion; by: string; at: Date; wasChangedSince: boolean; opinions: readonly Opinion[] };

export const RESERVATION_NOTES: Record<Reservation, string> = {
  unread: "文件有部分内容未能读取",
  undecided: "尚有疑似条款或待核对事项未核实",
  unchecked: "尚未登记人工通读核对",
  otherLaw: "有问题系依据其他规定认定，对应项目需人工判断",
};

const CHANGED_SINCE = "审查结论作出后、系统留存本表前，文件信息或问题的核实情况曾有改动，结论以当时的审查意见为准。";

export function notesOn({ document }: Review, { ending }: Proceedings): string[] {
  return [
    ...(ending?.wasChangedSince ? [CHANGED_SINCE] : []),
    ...(document.origin === "sample" ? ["本表依据虚构的示例文件生成，仅供试用。"] : []),
  ];
}

export function paperOf(
  name: string,
  { document }: Review,
  { reviewer, ending }: Proceedings,
  parts: Paper["parts"],
): Paper {
  return withNestedTitles({
    title: `${ending ? "" : "（草稿）"}${name}（${document.title}）`,
    author: reviewer,
    mark: ending ? undefined : `草稿，截至${officialDate(dayOf(new Date()))}的审查情况`,
    parts: [{ type: "title", text: name }, ...parts],
  });
}

export function conclusionTable({ particulars: { exception } }: Review, { reviewer, ending }: Proceedings): Table {
  const reached = ending ? `\n${reviewer}　${ending.by}　${officialDate(dayOf(ending.at))}` : "";
  const opinions = ending?.opinions.filter(({ text }) => text) ?? [];
  return {
    type: "table",
    widths: [2, 9],
    rows: [
      [label("审查结论"), boxes(CONCLUSIONS, conclusionNames, [ending?.conclusion]) + reached],
      [label("适用例外规定"), exception ? exceptionParagraphs(exception).join("\n") : { text: "", lines: 2 }],
      ...opinions.map((opinion) => opinionRow(opinion)),
      opinions.length > 0
        ? [label("审查机构盖章"), { text: "", lines: 3 }]
        : [label("负责人意见"), { text: "\n\n\n签字：　　　　　　（盖章）　　\n年　　月　　日　　", align: "right" }],
    ],
  };
}

export function box(isTicked: boolean): string {
  return isTicked ? "■" : "□";
}

export function boxes<Value extends string | number>(
  values: readonly Value[],
  names: Record<Value, Wording>,
  ticked: readonly (Value | null | undefined)[],
): string {
  return values.map((value) => box(ticked.includes(value)) + names[value].zh).join("　");
}
