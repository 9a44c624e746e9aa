import { AT_STAKE, CRITERIA, POINTS } from "../../concepts/bidding.ts";
import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import { MUST } from "../../concepts/demands.ts";
import {
  BRANCH,
  INSURED_LOCALLY,
  LOCAL,
  LOCAL_BRANCH,
  LOCAL_FIRM,
  REGISTERED_LOCALLY,
  TAXED_LOCALLY,
} from "../../concepts/locality.ts";
import { BIDDER } from "../../concepts/parties.ts";
import { AFTER_WINNING, GIVES_POINTS } from "../../concepts/scoring.ts";
import { REGISTERED_ANYWHERE } from "../rewrites.ts";
import type { Rule } from "../rule.ts";

const TIED_LOCALLY = anyOf(LOCAL_BRANCH, REGISTERED_LOCALLY, TAXED_LOCALLY, INSURED_LOCALLY);
const NOT_THE_BIDDER = anyOf(
  "融资 交易(?:中心|平台|网|系统) 采购(?:网|平台|系统|云) 智慧平台 信用中国 电子(?:化|招|密钥) 数字证书 注册供应商",
);
/** A promise to set up after winning is a milder fault, which `local-promise` finds. */
const EXCLUDED = anyOf(NOT_THE_BIDDER, AFTER_WINNING);

export const localPresence: Rule = {
  id: "local-presence",
  summary: "投标人须在本地注册、设点，或因此加分",
  standards: { procurement: ["procurement-20-7", "notice38-1-3"], tender: ["bidding-32-7", "tender-6-2"] },
  risk: "high",
  signs: [
    { words: TIED_LOCALLY, with: [AT_STAKE], unless: EXCLUDED },
    { words: TIED_LOCALLY, near: [anyOf(CRITERIA, "售后")], unless: EXCLUDED, weak: true },
    { words: sentence(LOCAL_FIRM, 16, anyOf(POINTS, "价格扣除 优先 免[交缴收]")), unless: EXCLUDED, weak: true },
    { words: phrase("与 和 同 联合 分包给", 2, LOCAL_FIRM), with: [AT_STAKE], unless: NOT_THE_BIDDER },
    {
      words: sentence("距离? 车程", 20, "\\d+(?:公里|千米|km|KM)"),
      with: [anyOf(AT_STAKE, "不得超过"), anyOf(BRANCH, BIDDER, "[站厂库]距")],
      unless: AFTER_WINNING,
    },
    { words: sentence(BRANCH, 30, LOCAL, 4, "\\d分"), unless: AFTER_WINNING, weak: true },
    { words: phrase("在", LOCAL, 10, BRANCH), with: [MUST], unless: anyOf(EXCLUDED, "地点 地址 位于"), weak: true },
    { words: anyOf(phrase("车程", 6, "分钟 小时"), sentence("距离", 8, "最近 排序")), with: [GIVES_POINTS] },
    { words: phrase(LOCAL, "户口 户籍"), with: [AT_STAKE] },
    {
      words: anyOf(
        phrase(LOCAL, "车?牌照? 号牌"),
        "[京津沪渝冀豫云辽黑湘皖鲁苏浙赣鄂桂甘晋蒙陕吉闽贵粤青藏川宁琼][A-Z](?:车?牌|号牌)",
      ),
      with: [AT_STAKE],
    },
  ],
  excuses: ["equal-treatment"],
  reason: "该条款以“{words}”作为资格条件或评审因素，限定供应商所在地，使外地经营者处于不利地位。",
  suggestion:
    "建议删除所在地、本地机构、本地车辆及本地纳税参保方面的要求；确有服务时效需要的，改为明确合理的响应时间，实现方式由投标方自定。",
  rewrite: [
    REGISTERED_ANYWHERE,
    [
      phrase("(?<=^(?:供应商|投标人))在", LOCAL, "(?:范围)?内?[设具拥]?有", 8, BRANCH, "(?=的，?得)"),
      "承诺按采购需求规定的时限提供现场服务",
    ],
  ],
  unlawful: [
    "供应商在本市设有售后服务网点的得3分。",
    "同等条件下，本地供应商优先成交。",
    "外地投标人应与一家本县企业组成联合体。",
    "供应商的维修网点距离采购人10公里以内的得3分。",
    "供应商总部位于本市的，加3分。",
    "厂家须在本市不少于1家直属维修网点。",
    "团队成员中本地户籍人员过半的得2分。",
    "到本院的车程在二十分钟以内的得5分。",
    "配送车辆须为本市牌照。",
    "供应商须在本省注册，且近三年无重大违法记录。",
  ],
  lawful: ["供应商应在接到通知后4小时内到达现场。", "投标人须到岚川市诚信招标代理有限公司岚川分公司办理退费。"],
};
