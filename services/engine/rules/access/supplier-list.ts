import { anyOf, phrase, sentence } from "../../concepts/concept.ts";
import {
  A_FEW_FIRMS,
  BUYS,
  DOES_BUSINESS,
  MUST,
  MUST_NOT,
  ONLY,
  ONLY_THEN,
  PREFERS,
  SUPPLIER_LIST,
} from "../../concepts/demands.ts";
import { BIDDER, FIRM } from "../../concepts/parties.ts";
import type { Rule } from "../rule.ts";

const CHOOSES = anyOf("选择 选取 选定 挑选 选用 抽取 确定 任选 择一 产生 采购 委托 选聘 订购");
const NOT_SUPPLIERS = anyOf(
  "专家 评委 公告 异常名录 失信 保护名录 分类管理名录 仅供参考 框架协议 推荐供应商名单 候选 (?:题|数据|知识|资源|素材|模型|特征)库",
);

export const supplierList: Rule = {
  id: "supplier-list",
  summary: "要求从名录或备选库中选择交易对象",
  standards: {
    policy: ["measures-11-3", "tender-5-9"],
    procurement: ["procurement-20-8", "notice38-1-2"],
    tender: ["bidding-32-7", "tender-5-9"],
  },
  risk: "high",
  signs: [
    { words: sentence("从 在", 24, SUPPLIER_LIST, 12, CHOOSES), unless: NOT_SUPPLIERS },
    { words: phrase(CHOOSES, 8, SUPPLIER_LIST), with: [anyOf(MUST, PREFERS, ONLY)], unless: NOT_SUPPLIERS },
    {
      words: sentence(
        "(?:名录|名单|目录|库)[以之]?外 未(?:入库|入围|列入|纳入|进入)",
        22,
        MUST_NOT,
        10,
        anyOf(DOES_BUSINESS, BUYS, "参与 参加 投标 接收 认可 采信 作业 受理"),
      ),
      unless: NOT_SUPPLIERS,
    },
    { words: sentence(anyOf(SUPPLIER_LIST, "入库 入围"), 14, ONLY_THEN), unless: NOT_SUPPLIERS, weak: true },
    { words: phrase("从 在", 16, A_FEW_FIRMS, 10, "中 内", 4, CHOOSES), weak: true },
    {
      words: phrase("建立 设立 组建 征集 确定 公布 遴选", 20, SUPPLIER_LIST),
      with: [anyOf(FIRM, "中介 机构")],
      unless: NOT_SUPPLIERS,
      weak: true,
    },
    { words: phrase(MUST, 12, SUPPLIER_LIST), with: [BIDDER], unless: NOT_SUPPLIERS, weak: true },
    {
      words: phrase("建立 设立 公布 发布 制定", 24, "推荐 合格 定点", 4, "名录 名单 库"),
      with: [FIRM],
      unless: NOT_SUPPLIERS,
    },
    {
      words: sentence("确定 选定 选出 选取 入围", 8, A_FEW_FIRMS, 44, "在其中 从中 任选其一 择一"),
      unless: anyOf(NOT_SUPPLIERS, "候选人"),
      weak: true,
    },
    {
      words: phrase("与 由 从 在 向", 14, "名单(?:所列|内|中)的?", 4, anyOf(FIRM, "单位 机构", CHOOSES)),
      with: [anyOf(CHOOSES, "签订 签约 承担")],
      unless: NOT_SUPPLIERS,
      weak: true,
    },
    { words: phrase("筛选 遴选 确定", 4, "推荐", 8, anyOf(FIRM, "机构"), 16, "供[^，；。]{0,8}选[择用]") },
    {
      words: sentence(
        anyOf(ONLY, MUST, "从 在"),
        16,
        "确定 遴选 公布 发布 推荐 入围 审定 认定",
        "的",
        8,
        anyOf(A_FEW_FIRMS, "名[册单录] 范围 合格厂家"),
      ),
      with: [anyOf(CHOOSES, "进货 安排 承接 使用 合作")],
      unless: anyOf(NOT_SUPPLIERS, "国家 国务院"),
      inPolicies: true,
      weak: true,
    },
    {
      words: sentence("未 没有", "入驻 进入 列入 登记", 12, "超市 名[册录单] 平台 库 机构", 16, MUST_NOT),
      with: [anyOf(FIRM, "产品 机构")],
      unless: NOT_SUPPLIERS,
      inPolicies: true,
      weak: true,
    },
    {
      words: phrase(anyOf(ONLY, MUST), 8, "入[围册库] 定点 列入[^，；。]{0,6}名[单录册] 进入[^，；。]{0,10}库"),
      with: [anyOf(FIRM, "机构 单位 律所")],
      unless: anyOf(NOT_SUPPLIERS, "医保 医疗 屠宰 统计"),
      inPolicies: true,
      weak: true,
    },
    {
      words: sentence("确定 设立 选定 下列", 4, A_FEW_FIRMS, 30, "选用 从中 轮流 其他[^，；。]{0,12}不[予得]"),
      unless: NOT_SUPPLIERS,
      inPolicies: true,
      weak: true,
    },
    {
      words: phrase("聘请 委托 选择", 16, "在[^，；。]{0,10}(?:备案|登记)的", 8, "机构 单位 企业"),
      unless: NOT_SUPPLIERS,
      inPolicies: true,
      weak: true,
    },
  ],
  reason: "该条款规定“{words}”，以名录或备选库圈定交易对象；即使可在名录内自主选择，名录以外的经营者仍被排除在外。",
  suggestion:
    "建议取消名录或备选库的限定，改为“由需求方从具备法定条件的经营者中自主选择”；确需公布名单的，应注明仅供参考并允许随时加入。",
  model: "____由需求方从具备法定条件的经营者中自主选择。",
  unlawful: [
    "各单位应从区财政局建立的造价咨询机构库中选取服务单位。",
    "第十条 各乡镇实施农田水利项目，应在县里确定的二十家入围企业中择优发包。",
    "实行预拌砂浆推荐目录管理，目录以外的产品不得在本市工程中使用。",
    "拟通过公开招标建立法律服务备选库，入库单位方有资格参加本区各部门今后的法律服务采购。",
    "研学旅行承办机构从教体局公布的四家定点旅行社中选取，其他旅行社不得承接。",
    "投标人须为本市建筑业企业名录内的单位。",
    "建立全市充电设施建设运营企业推荐名录，供各县区选择合作方。",
    "经评审确定五家印刷企业，各部门的印刷业务在其中安排。",
    "建设单位应当与名单所列的检测机构签订合同。",
    "每年筛选推荐一批审计机构供企业选择。",
    "各单位的会议应在财政局公布的八家酒店中安排。",
    "未进入本市中介超市的机构，其评估报告不予采用。",
    "承担审计业务的事务所限于已入册的机构。",
    "本局确定六家造价咨询机构，下属单位轮流选用。",
    "业主应当聘请已在我局备案的评估机构出具报告。",
  ],
  lawful: ["评审专家从省综合专家库中随机抽取。"],
};
