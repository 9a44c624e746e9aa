/** When a tender's documents are on offer, and when bids are due. */
import { DATE, readDate, SHORT_DATE } from "../text/figures.ts";
import { agreed, type Found, findAll, type Statement } from "./statements.ts";

export type Dates = Record<"offeredFrom" | "offeredUntil" | "deadline", Found<string> | undefined>;

const PAPERS = "(?:(?:招标|采购|磋商|谈判|询价|比选)(?:文件|通知书)|标书)";
const OBTAIN = "(?:获取|发售|领取|购买|下载|出售|发放|提供期)";
export const OFFER = new RegExp(
  `${OBTAIN}[^，。；]{0,10}${PAPERS}|(?:${PAPERS}|文件)的?${OBTAIN}|${PAPERS}的?提供|发售[期时]|${PAPERS}自.{8,24}起发售`,
);
const OTHER_MATTER = /澄清|答疑|质疑|异议|提问|踏勘|保证金|样品|业绩|资格预审|解密|原定|公告期限/;

const RANGE = new RegExp(
  `(${DATE})[^至到~—年月]{0,22}?(?:至|到|~|—+|-+)(?:(${DATE}|${SHORT_DATE})|((?:投标|响应|开标).{0,8}(?:截止|前)))`,
);
const ASIDE = "(?:（[^）]{0,24}）)?";
const FOLLOWS = `${ASIDE}(?:[：为是]|定于|北京时间|时间)*(${DATE})`;
const ISSUED = new RegExp(
  `(?:${PAPERS}(?:开始)?(?:发出|发布|发售|获取)|获取${PAPERS})(?:开始)?(?:时间|日期)${FOLLOWS}|${PAPERS}[于自](${DATE})起?(?:开始)?发[出售布]`,
);
const ANNOUNCED = new RegExp(`公告(?:发布)?(?:时间|日期)${FOLLOWS}`);
const BIDS = "(?:投标|响应|报价|应答)";
const DUE = new RegExp(
  `(?:${BIDS}(?:（响应）)?(?:文件)?的?(?:递交|提交|上传|接收)?的?截止|(?:递交|提交)截止|截标|${BIDS}文件(?:递交|提交)：截止)(?:时间|日期)?${ASIDE}(?:[、和及与暨/](?:开标|开启|磋商|谈判)?(?:时间|地点))*(?:：(?:截止|投标截止))?${FOLLOWS}`,
);
const DUE_BEFORE = new RegExp(
  `[于在](${DATE})[^，。；至]{0,22}前[^，。；]{0,12}(?:递交|提交|上传)(?:首次|电子)?${BIDS}文件|${BIDS}文件(?:必?须|应当?)[于在](${DATE})[^，。；至]{0,22}前`,
);
const OPENED = new RegExp(`开标(?:时间|日期)${FOLLOWS}`);

export function datesOf(statements: readonly Statement[]): Dates {
  const dated = statements.filter(({ text }) => /[日号]|20\d\d/.test(text));
  const dayAfter = (...patterns: RegExp[]): Found<string>[] =>
    findAll(dated, ({ topic, text }) => {
      const match = patterns.map((pattern) => pattern.exec(`${topic}：${text}`)).find(Boolean);
      const before =
        match?.input
          .slice(0, match.index)
          .split(/[，：]/)
          .at(-1) ?? "";
      return match && !OTHER_MATTER.test(before) ? readDate(match[1] ?? match[2] ?? "") : undefined;
    });
  const firstGiven = (...sources: Found<string>[][]): Found<string> | undefined =>
    agreed(sources.find((found) => found.length > 0) ?? []);

  const deadline = firstGiven(dayAfter(DUE, DUE_BEFORE), dayAfter(OPENED));
  const offers = findAll(dated, offerIn);
  const ends = offers.flatMap(({ value: { until }, statement }) => {
    const value = until === "deadline" ? deadline?.value : until;
    return value ? [{ value, statement }] : [];
  });
  const starts = offers.map(({ value, statement }) => ({ value: value.from, statement }));
  return {
    offeredFrom: firstGiven(starts, dayAfter(ISSUED), dayAfter(ANNOUNCED)),
    offeredUntil: agreed(ends),
    deadline,
  };
}

function offerIn({ text, topic }: Statement): { from: string; until: string | undefined } | undefined {
  const range = RANGE.exec(text);
  if (!range || OTHER_MATTER.test(text.slice(0, range.index))) return undefined;
  const opensWithRange = /^(?:[^，：]{0,4}(?:时间|期限)(?:（.*）)?[：为]?|凡有意.*|请.*)?[自从于]?$/.test(
    text.slice(0, range.index),
  );
  if (!OFFER.test(text) && !(OFFER.test(topic) && opensWithRange)) return undefined;
  const from = readDate(range[1] ?? "");
  return from ? { from, until: range[2] ? readDate(range[2], from) : "deadline" } : undefined;
}
