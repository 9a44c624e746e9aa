import { catalogue } from "#contract/common/wording.ts";

export const monitoringNotices = catalogue({
  "monitoring.regionOutside": {
    zh: "{region}不在您的监测范围内",
    en: "{region} is outside the regions that you monitor",
  },
});
