import { BENEFIT } from "../../concepts/benefits.ts";
import { anyOf, sentence } from "../../concepts/concept.ts";
import { DOES_BUSINESS, ENTERS_TRADE, MUST, MUST_NOT, ONLY_THEN } from "../../concepts/demands.ts";
import type { Rule } from "../rule.ts";

const PAPER = "许可证?|资格证书?|资质证书?|资格认[定证]|(?:准[运销营用入]|[营经]运|经营|服务|备案|登记)证";
const LICENCE = `[^，；。、的和或并及《》“”]{2,10}?(?:${PAPER})`;
const OBTAINS = "(?:取得|申领|领取|办理|持有|核发|申请(?:办理|领取)?|实行)";
/** Licences that a national law or regulation is known to create. */
const NATIONAL = anyOf(
  "施工许可 规划许可 排[污水]许可 排水管网许可 取水许可 采[矿砂]许可 采伐许可 捕捞许可 卫生许可 安全生产许可 预售许可 办学许可 执业许可 行政许可 特种行业 出版物 开户许可 收费许可 电信业务 人力资源服务 房地产开发 勘察",
  "(?:食品|药品|种子|农药|兽药|燃气|烟草|烟花爆竹|危险化学品|危险废物|道路[^，；。]{0,6}|水路运输|港口|旅行社|快递|劳务派遣|文化|娱乐)(?:生产|经营|业务|专卖|零售)+许可",
);
const RESTS_ON_LAW = anyOf(NATIONAL, "依照 国家 国务院 法律 罚款 责令 吊销 擅自 大会 受理申请");
const TRADES = anyOf(DOES_BUSINESS, "经营者 企业");

export const localLicence: Rule = {
  id: "local-licence",
  summary: "地方文件设定许可或审批，须核实其法律、行政法规依据",
  standards: { policy: ["measures-9-2"] },
  risk: "low",
  asks: true,
  askedOnceFor: `(?<=${OBTAINS}[^，；。]*)[^，；。、的和或并及《》“”得领理有发请行]{2,4}(?=${PAPER})`,
  signs: [
    {
      words: sentence(anyOf(MUST, "未"), 30, `${OBTAINS}[《“]?${LICENCE}`),
      with: [TRADES],
      unless: anyOf(RESTS_ON_LAW, BENEFIT),
    },
    {
      words: anyOf(`实行${LICENCE}(?:制度|管理)`, "经营(?:活动)?实行许可证?制度"),
      with: [TRADES],
      unless: RESTS_ON_LAW,
    },
    {
      words: anyOf(
        sentence("批准 审批 核准 许可 同意", 8, ONLY_THEN, 8, DOES_BUSINESS),
        sentence("未经", 16, "批准 核准 许可", 12, MUST_NOT, 6, "从事[^，；。]{0,12}经营 经营 营运 开办"),
        sentence(ENTERS_TRADE, 24, MUST, "当?(?:事先|先)?[经报]", 20, "批准 核准 审批 审核同意"),
      ),
      with: ["经营 营业 营运 企业"],
      unless: anyOf(RESTS_ON_LAW, BENEFIT),
    },
  ],
  reason: "该条款规定“{words}”，为经营活动设定了许可或审批。请核实哪一部法律、行政法规或国务院决定规定了该项许可。",
  suggestion: "建议写明该项许可的上位法依据，并核对是否已列入市场准入负面清单；没有依据的，予以删除或改为事后监管。",
  unlawful: [
    "从事游船经营的，应当向海事管理机构申请办理游船经营许可证。",
    "本市对集中供热企业实行供热经营许可制度。",
    "未经市政主管部门批准，不得从事管线探测经营活动。",
  ],
  lawful: ["从事餐饮服务的，应当取得食品经营许可证。"],
};
