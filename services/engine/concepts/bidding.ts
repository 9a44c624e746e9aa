/** The vocabulary of tenders and purchases. */

import { anyOf } from "./concept.ts";
import { MUST, ONLY, ONLY_THEN, PREFERS } from "./demands.ts";
import { BIDDER } from "./parties.ts";

export const TENDERING = anyOf(
  BIDDER,
  "招标 投标 招投标 政府采购 评标 中标 磋商 竞标 比选 遴选 询价 采购(?:项目|活动|文件|人) 政府(?:投资|性投资|购买) 发包 资格预审 竞买",
);
export const POINTS = anyOf(
  "[得计加给记扣各为][\\d.一二两三四五十]+%?分(?![钟之])  每[个项次人份例][\\d.]+分 加分 得分 计分 给分 赋分 打分 满分 分值 评分 评审因素 （[\\d.]+[^）]{0,12}分）",
);

/** A bidder gains or loses by what the clause names. */
export const AT_STAKE = anyOf(
  POINTS,
  MUST,
  ONLY,
  ONLY_THEN,
  PREFERS,
  "资格(?:条件|要求) 无效投标 投标无效 否决 废标 不接受 不得参[加与] 价格扣除",
);
/** Above a list item, shows that the item is a requirement or earns points. */
export const CRITERIA = anyOf(POINTS, "资格(?:条件|要求) (?:下列|以下|如下)(?:条件|要求) 评审标准 评标标准");
export const CERTIFICATE = anyOf("证书 认证 资质 资格证 合格证 上岗证 培训证 许可证 备案证 等级证 认定 评级");
export const BY_LOT = anyOf("抽签 摇号 抓阄 摇珠 随机(?:抽取|确定|选取|产生|方式)");
export const IN_PERSON = anyOf("现场 当面 到场 亲自 本人 前来 派人送 上门 窗口");
