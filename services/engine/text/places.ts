import { areaList } from "@vant/area-data";

/** Stands for each character of a place's name, so that 南沙区 and 临漪区 both read ◎◎区. */
export const PLACE_MASK = "◎";

const DIVISION = /[省市县区州旗]/g;
const LONGEST_NAME = 4;
/** Real divisions, and other words, that read as a place's name but seldom are one. */
const COMMON_WORD =
  /^(?:.[社园街]|会同|项目|享受|来宾|自治|脱贫|贫困|试点|涉农|滨海|高新|经开|开发|工业|示范|试验|保税|自贸|行政|中心|核心|重点|服务|功能|经济|产业|旅游|度假|风景|保护|生活|办公|作业|规划|建成|管理|住宅|居住|商业|商务|集聚|集中|养殖|主板|境外|海外|农贸|批发|资本|合作|和平|公安|资源|安全|新建|新兴|长安|长寿|大同|通道|平安|互助|城[中东西南北关区])/;
const NOT_IN_NAME =
  /[本我全该各所在地城社园小片辖市县省区上超都的和与及或等个一二两级内外其他某同跨属设为是于对由向到以每此们校院厂库展病景灾山郊入出]/;

const { province_list, city_list, county_list } = areaList;
const KNOWN = new Set([province_list, city_list, county_list].flatMap((list) => Object.values(list)));
/** Provinces are as often named without their suffix. */
const PROVINCES = Object.values(province_list)
  .map((name) => name.replace(/(?:省|市|(?:壮族|回族|维吾尔)?自治区)$/, ""))
  .filter((name) => name.length <= 3 && name !== "台湾");

/** A name that is in no list, such as a new district's, where the grammar can only be calling for a place. */
const INTRODUCED =
  /(?:在|位于|落户|迁[入至出离]|入驻|持有|获得|入选|加入)([\u4e00-\u9fff]{2})(?:[省市县](?![场政民值容面盈份级直属内外])|区(?![域块间分别位级内外]))/g;

/** Firms register and pay tax in a place, which need not be a division at all. */
const SEAT = /在([\u4e00-\u9fff]{2})(?:注册(?![资会建])|纳税(?![人申])|落户)/g;
const NOT_A_SEAT =
  /[国境港澳台网线商关场统行会岗册时年月前后期法税地成理请]$|^(?:[境国依办申完进首新已未]|企业|公司|项目|机构|登记|工商)/;

/** Masks the places that a text names. A real name met once with its suffix is then known without it. */
export function maskPlaces(text: string): string {
  const seats = Array.from(text.matchAll(SEAT), ([, name = ""]) => name).filter(
    (name) => !NOT_IN_NAME.test(name) && !COMMON_WORD.test(name) && !NOT_A_SEAT.test(name),
  );
  const names = new Set([...PROVINCES, ...knownNamesIn(text), ...seats]);
  const guessed = new Set(
    [...text.matchAll(INTRODUCED)]
      .map(([, name = ""]) => name)
      .filter((name) => !NOT_IN_NAME.test(name) && !COMMON_WORD.test(name)),
  );
  const masked = maskNames(text, names);
  return guessed.size === 0
    ? masked
    : masked.replace(/[^省市县区]{2}(?=[省市县区])/g, (name) => (guessed.has(name) ? PLACE_MASK.repeat(2) : name));
}

function maskNames(text: string, names: ReadonlySet<string>): string {
  const initials = new Set([...names].map((name) => name.charCodeAt(0)));
  let masked = "";
  let copied = 0;
  for (let at = 0; at < text.length; at++) {
    if (at < copied || !initials.has(text.charCodeAt(at))) continue;
    const length = [4, 3, 2].find((size) => at + size <= text.length && names.has(text.slice(at, at + size)));
    if (!length) continue;
    masked += text.slice(copied, at) + PLACE_MASK.repeat(length);
    copied = at + length;
  }
  return masked + text.slice(copied);
}

function* knownNamesIn(text: string): Generator<string> {
  for (const { index } of text.matchAll(DIVISION)) {
    for (let length = Math.min(LONGEST_NAME, index); length >= 2; length--) {
      const name = text.slice(index - length, index);
      if (KNOWN.has(name + text.charAt(index)) && !COMMON_WORD.test(name) && !/[市区县]/.test(name)) yield name;
    }
  }
}
