import { makeDocx } from "../files/docx.ts";
import { makePdf } from "../files/pdf.ts";

export type Attachment = { name: string; format: string; sentence: string; bytes: Uint8Array };
export type Notice = {
  id: number;
  title: string;
  number: string;
  /** The day of publication, as YYYY-MM-DD. */
  date: string;
  repealed: boolean;
  concernsBusiness: boolean;
  /** The unlawful clause, which stands in the text or only in the first attachment. */
  violation: string | null;
  /** It stands in this notice's text and in no other's. */
  sentence: string;
  paragraphs: string[];
  attachments: Attachment[];
  /** The list links straight to its only attachment, and it has no page. */
  fileOnly: boolean;
};
export type NoticeOptions = { violates?: boolean; concernsBusiness?: boolean };

const TRADES = "茶叶加工 冷链物流 建筑装饰 乡村旅游 电子商务 竹木制品 家政服务 农机制造 中药材 纺织服装 新型建材".split(
  " ",
);
const AIMS = [
  "产业发展若干措施",
  "企业提质增效实施方案",
  "项目招标投标管理办法",
  "行业专项资金管理办法",
  "企业服务细则",
];
const VIOLATIONS = [
  "投标人须在本县注册，外地企业不得参加投标。",
  "对从县外迁入并在本县注册纳税的企业，给予一次性落户奖励50万元。",
  "外地企业参加本县政府采购，必须在本县设立分支机构。",
];
const INTERNAL = [
  ["干部职务任免", "经研究决定，任命有关同志为县档案馆副馆长，免去其原任职务。"],
  ["机关节假日放假安排", "节日期间放假三天，各机关须安排干部值班，并保持电话畅通。"],
  ["县政府领导同志分工调整", "县长主持县政府全面工作，各位副县长按分工协助县长工作。"],
];
const MAKERS = { docx: makeDocx, pdf: makePdf, txt: (lines: string[]) => Buffer.from(lines.join("\r\n")) };

const pick = <T>(choices: T[], at: number) => choices[at % choices.length];

function attach(name: string, turn: number, lines: string[], sentence: string): Attachment {
  const [format, make] = pick(Object.entries(MAKERS), turn);
  return { name: `${name}.${format}`, format, sentence, bytes: make(lines) };
}

/** The same unit and id always give the same notice. Ids start at 1, and a higher one is newer. */
export function makeNotice(unit: string, id: number, options: NoticeOptions = {}): Notice {
  const { concernsBusiness = options.violates || id % 7 !== 0, violates = id % 4 === 1 } = options;
  const date = new Date(Date.UTC(2023, 0, 3 + id * 11)).toISOString().slice(0, 10);
  const number = `${unit[0]}政${id % 2 ? "办发" : "规"}〔${date.slice(0, 4)}〕${id}号`;
  const common = { id, date, number, concernsBusiness, repealed: false };
  if (!concernsBusiness) {
    const [subject, text] = pick(INTERNAL, id);
    const sentence = `本通知由${unit}机关第${id}值班室传达到各科室。`;
    const title = `${unit}人民政府关于第${id}批${subject}的通知`;
    const paragraphs = ["各乡镇人民政府，县直各单位：", text, sentence];
    return { ...common, title, sentence, paragraphs, violation: null, attachments: [], fileOnly: false };
  }

  const trade = pick(TRADES, id);
  const name = `${unit}第${id}期${trade}${pick(AIMS, id)}`;
  const title = `${unit}人民政府办公室关于印发《${name}》的通知`;
  const sentence = `${unit}第${id}期${trade}项目的申报材料由政务服务窗口统一受理。`;
  const violation = violates ? pick(VIOLATIONS, Math.floor(id / 4)) : null;
  const fileOnly = id % 16 === 6;
  const hasFiles = !fileOnly && id % 3 === 0;
  const lawful = "各类经营主体依法平等参与，办理结果向社会公开。";
  const paragraphs = [
    "各乡镇人民政府，县直各单位：",
    `第一条 为支持${trade}企业发展，规范项目招标投标和资金补助，制定本文件。`,
    `第二条 ${sentence}`,
    `第三条 ${(!hasFiles && violation) || lawful}`,
    "第四条 本文件自印发之日起施行。",
  ];
  const attachments: Attachment[] = [];
  if (fileOnly) attachments.push(attach(name, Math.floor(id / 16), [title, number, ...paragraphs], sentence));
  if (hasFiles) {
    const rule = `${unit}第${id}期申报企业应当提交营业执照复印件。`;
    const lines = [`${name}申报指南`, `一、${rule}`, `二、${violation ?? lawful}`];
    attachments.push(attach(`${trade}申报指南`, id / 3, lines, rule));
  }
  if (hasFiles && id % 4 === 0) {
    const rule = `${unit}第${id}期申请表一式两份，由企业盖章后提交。`;
    attachments.push(attach("申请表", id / 3 + 1, ["企业申请表", rule], rule));
  }
  return { ...common, title, sentence, paragraphs, violation, attachments, fileOnly };
}
