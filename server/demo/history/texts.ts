/** Short fictional measures and solicitations. The engine alone says what is wrong with them. */
import { officialDate } from "#contract/common/calendar.ts";
import type { DocumentType } from "#contract/review/particulars/values.ts";
import type { Chance } from "./chance.ts";
import type { Subject } from "./subjects.ts";

type Genre = {
  titles: readonly (readonly [title: string, type: DocumentType])[];
  opening: string;
  sound: readonly string[];
  faulty: readonly string[];
};

const POLICY: Genre = {
  titles: [
    ["{place}{topic}管理办法", 2],
    ["{place}促进{topic}发展若干措施", 2],
    ["{place}{topic}专项资金实施细则", 2],
    ["{office}关于做好{year}年{topic}工作的通知", 3],
    ["{place}{year}年{topic}提升行动方案", 4],
  ],
  opening: "为促进{topic}健康发展，结合实际，现就有关事项规定如下。",
  sound: [
    "申报指南在政府网站公布，申报期不少于二十个工作日。",
    "{firms}应当在经营场所公示服务内容和投诉电话。",
    "评审结果公示七日，有异议的可以书面申请复核。",
    "主管部门每年组织{n}次安全生产培训，不收取费用。",
    "日常检查采取随机抽查方式，检查结果及时向社会公开。",
    "能够通过数据共享取得的材料，不再要求申请人提交。",
    "主管部门应当在{n}个工作日内答复咨询。",
    "各类经营主体依法平等适用本文件。",
    "资金使用情况每年开展绩效评价，并接受审计监督。",
    "{firms}应当建立应急预案，每年至少演练一次。",
  ],
  faulty: [
    "对从外地迁入并在本{rank}注册纳税的{firms}，给予一次性落户奖励{n}0万元。",
    "对重点{firms}，按其年度缴纳税收地方留成部分的{n}0%给予奖励。",
    "外地{firms}须在本{rank}设立分公司，方可在本{rank}开展经营。",
    "全{rank}{topic}相关业务，统一由{place}城投发展有限公司承担。",
    "政府投资项目应当优先采购本地企业生产的产品。",
    "获得奖励的{firms}须承诺十年内不迁离本{rank}，否则全额退回奖励资金。",
    "{firms}须先到主管部门备案，未经备案的不得开展经营。",
    "由行业协会组织{firms}统一收费标准，各企业不得低于该标准收费。",
    "在本{rank}年纳税额每满100万元的{firms}，信用评价加{n}分。",
    "各单位应当从主管部门建立的{firms}名录库中选择服务单位。",
    "招标人应当采用抽签方式直接确定中标人。",
    "投标保证金只能以现金形式缴纳，不接受保函。",
  ],
};

const PURCHASE: Genre = {
  titles: [
    ["{office}{goods}采购文件", 4],
    ["{place}{year}年{goods}项目竞争性磋商文件", 4],
  ],
  opening: "本项目为政府采购项目，采购内容为{goods}，预算金额{n}0万元。",
  sound: [
    "供应商应当具有独立承担民事责任的能力。",
    "响应文件应当在截止时间前通过电子交易平台提交。",
    "采购人在验收合格后三十日内支付合同款项。",
    "供应商对采购文件有疑问的，可以书面提出询问。",
    "合同签订后{n}0日内完成交付。",
    "成交结果在政府采购网公告。",
  ],
  faulty: [
    "供应商注册资本不得低于{n}00万元。",
    "供应商须在本{rank}注册或设有分支机构。",
    "供应商具有本{rank}同类项目业绩的，每个得{n}分。",
    "供应商须为国有企业。",
    "供应商须提供生产厂家针对本项目的授权书，否则响应无效。",
  ],
};

export type Brief = { subject: Subject; place: string; office: string; day: string; serial: number; faults: number };

/** `mended` is the same text without its faulty clauses. */
export type Text = { title: string; type: DocumentType; content: string; mended: string };

export function writeText(chance: Chance, { subject, place, office, day, serial, faults }: Brief): Text {
  const genre = chance.happens(0.22) ? PURCHASE : POLICY;
  const year = day.slice(0, 4);
  const words: Record<string, string> = { ...subject, place, office, year, rank: place.slice(-1) };
  const fill = (template: string): string =>
    template.replace(/\{(\w+)\}/g, (_, name: string) => words[name] ?? String(chance.between(2, 8)));
  const some = (clauses: readonly string[], count: number): string[] =>
    [...new Set(Array.from({ length: count }, () => chance.pick(clauses)))].map(fill);

  const [template, type] = chance.pick(genre.titles);
  const title = fill(template);
  const head = [title, `${place.slice(0, 2)}发〔${year}〕${serial}号`, fill(genre.opening)];
  const sound = some(genre.sound, 4);
  const whole = (clauses: readonly string[]): string =>
    [...head, ...clauses.map((text, index) => `${"一二三四五六"[index]}、${text}`), office, officialDate(day)].join(
      "\n",
    );
  return { title, type, content: whole(sound.toSpliced(1, 0, ...some(genre.faulty, faults))), mended: whole(sound) };
}
