import { catalogue } from "#contract/common/wording.ts";

export const statisticsNotices = catalogue({
  "audit.statisticsExported": { zh: "导出了{name}的统计数据", en: "Exported the statistics of {name}" },
});
