import { catalogue } from "#contract/common/wording.ts";

export const messages = catalogue({
  ledgers: { zh: "清理台账", en: "Clean-up ledgers" },
  lead: {
    zh: "按季度报送审查情况。报表已按本单位的审查记录填好，核对后即可报送。",
    en: "Quarterly returns of review work. Each comes filled in from your unit's own reviews, for you to check and submit.",
  },
  received: { zh: "本单位填报", en: "To fill in" },
  issued: { zh: "本单位下发", en: "Issued" },
  issue: { zh: "下发填报任务", en: "Issue a return" },
  issuer: { zh: "下发单位", en: "Issued by" },
  period: { zh: "季度", en: "Quarter" },
  year: { zh: "年度", en: "Year" },
  quarter: { zh: "第{quarter}季度", en: "Q{quarter}" },
  progress: { zh: "报送情况", en: "Progress" },
  units: { zh: "应报单位", en: "Units" },
  noneReceived: { zh: "没有需要填报的报表", en: "No returns to fill in" },
  noneReceivedAdvice: {
    zh: "上级下发填报任务后，您会收到消息。",
    en: "You get a message when an institution above issues one.",
  },
  noneIssued: { zh: "还没有下发过填报任务", en: "No returns issued yet" },
  noneIssuedAdvice: {
    zh: "点击“下发填报任务”，向下级单位收集一个季度的数据。",
    en: "Choose “Issue a return” to collect a quarter's figures from the units beneath you.",
  },
  usualName: { zh: "公平竞争审查情况季报", en: "Quarterly return of fair-competition reviews" },
  reach: { zh: "下发范围", en: "Who fills it in" },
  reachHint: {
    zh: "每个单位只填报本单位的数据，不含其下级。",
    en: "Each unit reports on itself alone, without those beneath it.",
  },
  further: { zh: "另选单位", en: "Further units" },
  issueAgain: { zh: "仍要再下发一次", en: "Issue another all the same" },
  send: { zh: "下发", en: "Issue" },
  sent: { zh: "任务已下发，各单位已收到消息。", en: "The return was issued, and its units have been told." },
});

export const reachNames = catalogue({
  all: { zh: "全部下级单位", en: "Every unit beneath" },
  direct: { zh: "直接下级单位", en: "Those directly beneath" },
  named: { zh: "仅下面勾选的单位", en: "Only those ticked below" },
});
