import { anyOf, phrase } from "../../concepts/concept.ts";
import { GIVES_POINTS } from "../../concepts/scoring.ts";
import type { Rule } from "../rule.ts";

export const arrivalTime: Rule = {
  id: "arrival-time",
  summary: "以只有本地经营者才能做到的到场时间加分",
  standards: { procurement: ["procurement-20-7", "procurement-20-8"], tender: ["bidding-32-7"] },
  risk: "medium",
  signs: [
    {
      words: anyOf(
        phrase(
          "(?<![\\d.])(?:[1-6]?\\d分钟|(?:0\\.5|1|半|一)个?小时)",
          "(?:（含）)?[之以]?内",
          14,
          "到达 赶到 抵达 到场 到位 送达 上门 赶至",
        ),
        phrase("到达 到场 抵达", 6, "时间", 4, "(?<![\\d.])(?:[1-6]?\\d分钟|(?:0\\.5|1|半)小时)"),
      ),
      with: [anyOf(GIVES_POINTS, "注册地 导航 截图")],
      unless: "困人 急救 驻场 开标 演示 答辩",
    },
  ],
  oncePer: "item",
  reason: "该条款以“{words}”加分，到场时间短到只有已在附近设点的经营者才能做到，实际是以所在地区别对待。",
  suggestion: "建议按项目实际需要确定一个合理的到场时限，列入服务要求，达到即可，不按快慢分档给分。",
  unlawful: ["接到通知后30分钟内到达现场的得5分，1小时内到达的得2分。"],
  lawful: ["接到通知后24小时内到达现场的得2分。"],
};
