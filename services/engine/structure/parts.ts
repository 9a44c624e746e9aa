/** The parts of a tender. The same words can offend in one and be harmless in another. */
export type TenderPart = (typeof TITLES)[number][0];

/** The first that fits is taken, so 合同条款及格式 is the contract and not a bid form. */
const TITLES = [
  ["contract", /合同(?:条款|文本|格式|范本|样本|草案|协议|书|主要|通用|专用|模板)|(?:采购|拟签订?的?)合同|^合同$/],
  ["forms", /(?:投标|响应|报价|申请)文件.{0,8}(?:格式|样式|模板)|格式(?:及|与|和)?附件|^(?:附件)?格式$/],
  ["scoring", /评[标审分](?:信息|办法|方法|标准|细则|因素|准则|规则|表)|综合评[分估]|评审程序|[技商][术务]评[分审]/],
  ["qualifications", /资格(?:性?审查|要求|条件|标准)|资质要求|合格的?(?:投标人|供应商)|符合性审查/],
  ["notice", /(?:招标|采购|磋商|谈判|询价|比选)(?:公告|邀请)|投标邀请|须知前附表|关键信息|文件信息/],
  ["standard", /通用条款$|^通用条款|须知|警示条款|^目录$/],
  ["commercial", /商务(?:要求|条款|需求|条件)|售后服务要求|付款(?:方式|条件)/],
  [
    "specifications",
    /(?:用户|采购|项目|货物|服务|技术)需求|技术(?:要求|规格|参数|标准|规范|条款)|服务(?:要求|内容)|发包人要求|工程量清单|实质性条款$/,
  ],
] as const;

/** These repeat the other parts' titles in their own sections, as a form headed 技术要求偏离表 does. */
const ENCLOSING: readonly TenderPart[] = ["contract", "forms", "standard"];
/** The data sheet that opens the instructions to bidders is particular to the project. */
const DATA_SHEET = /前附表/;

export function partNamed(title: string): TenderPart | undefined {
  return TITLES.find(([, pattern]) => pattern.test(title))?.[0];
}

/** The part that text belongs to under these headings, outermost first. */
export function partUnder(headings: readonly string[]): TenderPart | undefined {
  if (headings.some((title) => DATA_SHEET.test(title) && partNamed(title) === "notice")) return "notice";
  const parts = headings.flatMap((title) => partNamed(title) ?? []);
  return parts.find((part) => ENCLOSING.includes(part)) ?? parts.at(-1);
}
