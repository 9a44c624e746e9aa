/** Who buys what, and by which method. */
import { LONGEST_FACT, type Method, type Purchase } from "#contract/common/tender.ts";
import { agreed, findAll, type Statement } from "./statements.ts";

/** How many statements make a cover and the opening of a notice. */
const OPENING = 30;

const PROJECT = /^(?:采购|招标)?(?:项目|工程)名称$/;
const BUYER = /^(?:采购人|招标人|采购单位|招标单位|建设单位)(?:信息|名称|（.{2,4}）)?$/;
const AGENT =
  /^(?:政府)?(?:(?:采购|招标)?代理(?:机构|单位|公司)|集中采购机构|招标代理|采购机构)(?:信息|名称|（.{2,4}）)?$/;
const BODY = /(?:[局厅委部院署校园所站馆队处室会厂行社学]|中心|政府|公司|集团|街道|监狱|机关|海关)(?:（[^）]+）)?$/;
const UNFILLED = /[_*×]|XX|详?见|填写|^（.*）$|^[/无]$|名称|是指|系指/i;

const METHOD_WORDS: readonly (readonly [Method, RegExp])[] = [
  ["consultation", /磋商/],
  ["negotiation", /谈判/],
  ["inquiry", /询价/],
  ["single-source", /单一来源/],
  ["invited", /邀请招标/],
  ["open", /公开招标/],
  ["other", /比选|遴选|竞价|询比|框架协议/],
];

const PURCHASE_WORDS: readonly (readonly [Purchase, RegExp])[] = [
  ["goods", /货物/],
  ["services", /服务/],
  ["works", /工程|施工/],
];

/** The values that stand after a label, on its line or in the next cell, or after 名称 beneath it. */
function labelled(label: RegExp, statements: readonly Statement[]): string[] {
  return statements.flatMap(({ text, topic }) => {
    if (!text.includes("：") && !label.test(topic)) return [];
    const [, own = "", value = text] = /^[★▲*]?([^：]{2,12})：(.*)$/.exec(text) ?? [];
    const isIts = label.test(own) || (label.test(topic) && /^(?:(?:单位)?名称)?$/.test(own));
    const name = value.replace(
      /[，。；].*|(?:地址|联系人|电话|项目编号|(?:采购|招标)?代理机构)：.*|（盖?[单位公]*章）/,
      "",
    );
    return isIts && name && name.length <= LONGEST_FACT && !UNFILLED.test(name) ? [name] : [];
  });
}

export function projectOf(statements: readonly Statement[]): string | undefined {
  const named = labelled(PROJECT, statements).find((name) => name.length >= 4 && !/预算|金额|编号/.test(name));
  if (named) return named;
  const cover = statements.slice(0, 6).map(({ text }) => text);
  return cover
    .map(
      (text) =>
        /^([^，。；：]{4,80}(?:项目|工程)(?:（[^）]+）)?)(?:施工|监理|采购|公开|竞争性)*(?:(?:招标|磋商|谈判|询价|采购)(?:文件|公告|通知书)?)?$/.exec(
          text,
        )?.[1],
    )
    .find((name) => name && !UNFILLED.test(name) && name !== "政府采购项目");
}

export function buyerOf(statements: readonly Statement[]): string | undefined {
  const inProse = findAll(statements, ({ text }) =>
    /(?:招标人|采购人)为([^，。；]{4,40})|受([^，。；（]{4,40}?)(?:（.*）)?的?委托/.exec(text)?.slice(1).join(""),
  );
  return [...labelled(BUYER, statements), ...inProse.map(({ value }) => value)].find(isBody);
}

export function agentOf(statements: readonly Statement[]): string | undefined {
  const inProse = findAll(
    statements,
    ({ text }) => /^([^，。；（]{4,40}?)(?:（.*）)?受[^，。；]{4,60}委托/.exec(text)?.[1],
  );
  return [...labelled(AGENT, statements), ...inProse.map(({ value }) => value)].find(isBody);
}

function isBody(name: string): boolean {
  return (
    name.length >= 4 &&
    BODY.test(name) &&
    !UNFILLED.test(name) &&
    !/^(?:政府)?(?:集中)?采购|投标|供应商|[的应]当?|^本/.test(name)
  );
}

/** The one of these that the words name. A line that offers several has chosen none. */
function soleAmong<Value>(choices: readonly (readonly [Value, RegExp])[], words: string): Value | undefined {
  const named = choices.filter(([, pattern]) => pattern.test(words));
  return named.length === 1 ? named[0]?.[0] : undefined;
}

export function methodOf(statements: readonly Statement[]): Method | undefined {
  const declared = labelled(/^(?:采购|招标)方式$/, statements).flatMap((words) => soleAmong(METHOD_WORDS, words) ?? []);
  if (declared[0]) return declared[0];
  const titles = statements
    .slice(0, OPENING)
    .flatMap(({ text }) => /^[^，。；：]*(?:文件|公告|通知书|邀请[书函]?)$/.exec(text)?.[0].slice(-12) ?? []);
  const inProse = findAll(
    statements,
    ({ text }) => /(?:本项目|本次采购|现对|现就)[^。若如]{0,50}(?:采用|进行|组织|以)(?:国内)?(.{2,8})/.exec(text)?.[1],
  );
  const named = [...titles, ...inProse.map(({ value }) => value)].flatMap(
    (words) => soleAmong(METHOD_WORDS, words) ?? [],
  );
  return named[0] ?? (titles.some((title) => /招标(?:文件|公告)/.test(title)) ? "open" : undefined);
}

export function purchaseOf(statements: readonly Statement[], project = ""): Purchase | undefined {
  const label = /^(?:采购)?(?:项目|采购|标的|招标)(?:类型|类别|属性|性质|分类|品目)$/;
  const declared = labelled(label, statements).flatMap((words) => soleAmong(PURCHASE_WORDS, words) ?? []);
  if (declared[0]) return declared[0];
  const said = findAll(statements, ({ text }) => {
    const words =
      /^（(货物|服务|工程)类?）$|本(?:项目|次采购)(?:属性)?(?:为|属于|是)(货物|服务|工程)(?:类|采购|项目|[，。])/.exec(
        text,
      );
    return words ? soleAmong(PURCHASE_WORDS, words[0]) : undefined;
  });
  if (said.length > 0) return agreed(said)?.value;
  const opening = statements.slice(0, OPENING).filter(({ text }) => /^[^，。；：]*(?:文件|公告|招标)$/.test(text));
  const titled = opening.flatMap(
    ({ text }) =>
      /(货物|服务|施工)类?(?:项目)?）?(?:公开|采购|竞争性)*(?:招标|磋商|谈判|询价|采购)/.exec(text)?.[1] ?? [],
  );
  return purchaseNamed(project) ?? soleAmong(PURCHASE_WORDS, titled.join(""));
}

/** A project's name ends with what is bought. One that joins goods to services could be either. */
function purchaseNamed(project: string): Purchase | undefined {
  if (/购买.{0,8}服务/.test(project)) return "services";
  const subject = project.replace(/(?:（[^）]*）|政府采购|采购|项目|招标|第?.{1,2}标段)+$/, "");
  if (/(?:设备|货物|材料).{0,4}[及和与]/.test(subject)) return undefined;
  if (/(?:服务|运维|维保|养护|保洁|物业管理|绿化养护|监理|设计|咨询|外包)$/.test(subject)) return "services";
  if (/(?:工程|施工|总承包)$/.test(subject)) return "works";
  return /(?:设备|家具|器材|器械|仪器?|物资|用品|耗材|车辆?|图书|服装|计算机|电脑|空调|桌椅|货物|购置)(?:一批)?$/.test(
    subject,
  )
    ? "goods"
    : undefined;
}
