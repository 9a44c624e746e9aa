/** Tells a text that concerns businesses from one that does not, such as an appointment or a personal letter. */

import { BENEFIT, PRICE, RESOURCE, TAX } from "../concepts/benefits.ts";
import { TENDERING } from "../concepts/bidding.ts";
import { anyOf } from "../concepts/concept.ts";
import { DOES_BUSINESS } from "../concepts/demands.ts";
import { GOODS } from "../concepts/locality.ts";
import { FIRM } from "../concepts/parties.ts";
import { fold } from "../text/fold.ts";
import { maskPlaces } from "../text/places.ts";

const OPENING_PARAGRAPHS = 4;
const LONGEST_TITLE = 60;
const CLAUSE_LENGTH = { min: 15, max: 100 };

/** These may well name a company, and still lay nothing down for it. */
const PERSONAL_TITLE =
  /同志[^，；。]{0,8}(?:[任免]职|任免|职务|退休|试用期|分工)|(?:任免|任命|[任免]职)(?:职务)?的?(?:通知|决定|名单|公告)|(?:感谢信|慰问信|请假条|辞职[信书]|讣告|悼词|个人简历|家书)$|^(?:亲爱的|敬爱的).{1,12}[：，]$/;
/** Deliberately wide, since a text that is wrongly left out would be searched less closely. */
const SPEAKS_OF_TRADE = anyOf(
  FIRM,
  GOODS,
  PRICE,
  BENEFIT,
  TAX,
  RESOURCE,
  TENDERING,
  DOES_BUSINESS,
  "市场 产业 行业 业务 商 厂 店 矿 机构 协会 品牌 许可 资质 准入 特许 工程 项目 施工 投资 交易 贷款 保险 中介 平台 费 价 购 售 租 销 承[担办包接建] 委托 指定 定点 供应 配送 运输 服务 检[验测] 认证 评估",
);

/** `paragraphs` are folded, and `reading` is their whole text with its places masked. */
export function concernsBusiness(paragraphs: readonly string[], reading: string): boolean {
  const isPersonal = paragraphs
    .slice(0, OPENING_PARAGRAPHS)
    .some((text) => text.length <= LONGEST_TITLE && !text.includes("。") && PERSONAL_TITLE.test(text));
  return !isPersonal && (mayBeOneClause(reading) || SPEAKS_OF_TRADE.test(reading));
}

/** The same for paragraphs as they were written. */
export function isAboutBusiness(paragraphs: readonly string[]): boolean {
  const folded = paragraphs.map((paragraph) => fold(paragraph).text);
  return concernsBusiness(folded, maskPlaces(folded.join("")));
}

/** A single clause can restrict a trade without any of the usual words for one. */
function mayBeOneClause({ length }: string): boolean {
  return length >= CLAUSE_LENGTH.min && length <= CLAUSE_LENGTH.max;
}
