import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  published: { zh: "已发布的报告", en: "Published reports" },
  line: { zh: "{issuer} · {day} 发布", en: "Published by {issuer} on {day}" },
  frozen: { zh: "数据为发布时的数据。", en: "The figures are those of that day." },
  none: { zh: "尚未发布指数报告", en: "No index report is published yet" },
  toRanking: { zh: "查看当前的指数排名", en: "See the ranking as it stands" },
  allRegions: { zh: "查看所有地区的报告", en: "Show every region's reports" },
});
