import type { DocumentKind } from "#contract/common/findings.ts";

const OPENING_PARAGRAPHS = 8;
const LONGEST_TITLE = 90;
const MOST_STRAY_VOICES = 60;

const SOLICITATION_TITLE =
  /(?:招标|采购|磋商|谈判|询价|比选|遴选|资格预审)）?(?:文件|公告|邀请|需求书?|通知书)(?![的应中由在，、。])|投标邀请|用户需求书/;
const POLICY_TITLE = /关于.+的(?:通知|意见|决定|批复)|(?:办法|条例|细则|规定|措施|规则|指引|意见)(?:（.{2,6}）)?$/;
/** These end as a policy's title does, and head a chapter of a tender or a reviewer's note on one. */
const PART_OF_TENDER =
  /^(?:第.{1,2}(?:章|部分)|.{1,2}、)?(?:评[标审分](?:办法|细则|规则)|(?:审核|修改)意见)(?:（.{2,6}）)?$/;
/** Words of a single solicitation, which a policy about tendering has little use for. */
const SOLICITATION_VOICE =
  /本项目|本次(?:招标|采购)|项目编号|[得计加扣][\d.]+%?分|不得分|投标人须知|评分(?:标准|准则|因素)|最高限价|所投产品/;
const PARTIES = /投标人|供应商|招标人|采购人|投标文件|响应文件/;
const POLICY_VOICE = /本(?:办法|条例|细则|意见|通知|规定|措施|政策)|各(?:县|区|市|镇|乡镇|部门|单位)|印发/;
const PURCHASE_LAW = /政府采购|采购人|供应商|磋商|采购单位|采购需求/;
const TENDER_LAW = /招标投标法|招标人|标段|发包人|建造师/;
/** A firm's own purchase borrows the words of government procurement, but is not under its law. */
const FIRM_BUYS =
  /(?:^[\d.、（）一二三四五六七八九十]*|文件)(?:采购人|招标人|采购单位)(?:名称)?(?:：|为)(?:(?![，。；：]|[局厅委院校]|中心|政府).){2,40}(?:有限(?:责任)?公司|集团)/;
const NOT_GOVERNMENT =
  /本(?:项目|次采购)[^。；]{0,12}(?:非政府采购|不(?:属于|适用)[^，。；]{0,10}政府采购|国有?企业?采购)/;
/** Works that are put out to tender are under the tendering law, whoever pays for them. */
const WORKS_TENDER = /(?:施工|总承包|工程)(?:项目)?(?:公开)?招标(?:文件|公告)/;

/** Tells a policy from a single tender or purchase: by its title where that is plain, and otherwise by its voice. */
export function kindOf(paragraphs: readonly string[]): DocumentKind {
  const count = (pattern: RegExp) => paragraphs.filter((text) => pattern.test(text)).length;
  const opening = paragraphs.slice(0, OPENING_PARAGRAPHS);
  const title = opening.find(
    (text) =>
      text.length <= LONGEST_TITLE &&
      !/[，。；]/.test(text) &&
      (POLICY_TITLE.test(text) || SOLICITATION_TITLE.test(text)),
  );
  // A note in front of a tender may read like a policy's title, but no policy speaks so often as a tender does.
  const speaksAsTender = count(SOLICITATION_VOICE) > 2 * count(POLICY_VOICE) + MOST_STRAY_VOICES;
  if (title && POLICY_TITLE.test(title) && !PART_OF_TENDER.test(title) && !speaksAsTender) return "policy";
  const solicits =
    (title !== undefined && SOLICITATION_TITLE.test(title)) ||
    speaksAsTender ||
    (count(PARTIES) > 0 && count(SOLICITATION_VOICE) > 2 * count(POLICY_VOICE));
  if (!solicits) return "policy";
  const isFirms = paragraphs.some(
    (text, at) =>
      FIRM_BUYS.test(text) ||
      (text.length < 12 &&
        FIRM_BUYS.test(`${text.replace(/(?:信息|：)$/, "")}：${paragraphs[at + 1]?.replace(/^名称：/, "")}`)),
  );
  if (isFirms || count(NOT_GOVERNMENT) > 0 || WORKS_TENDER.test(opening.join(""))) return "tender";
  const purchase = count(PURCHASE_LAW) + (title && /采购|谈判|询价/.test(title) ? 0.5 : 0);
  return purchase > count(TENDER_LAW) ? "procurement" : "tender";
}
