/** What a question asks for, as far as its words show without a model. */
import { searchTextOf } from "#api/common/full-text/index.ts";
import { fold } from "#engine/text/fold.ts";
import { chineseNumeral, readNumeral } from "#engine/text/numerals.ts";
import { passagesFor } from "./course.ts";
import type { Term } from "./ranking.ts";

/** `keys` are the locations that the name may mean, the likeliest first, spelt as `placeKey` spells them. */
export type Place = { name: string; keys: string[] };

export type Question = {
  /** Places in the conversation's text. */
  places: Place[];
  /** Points, by the numbers that they were shown with. */
  numbers: number[];
  /** Articles of a law, as the end of its title and the article: 条例第十条. */
  citations: string[];
  /** The titles of the passages of the course that answer it. */
  passages: string[];
  terms: Term[];
  wantsMore: boolean;
  wantsAll: boolean;
  /** It asks for another way to write something. */
  wantsFix: boolean;
  /** It speaks of the conversation's text as a whole. */
  namesText: boolean;
};

const N = "([一二三四五六七八九十百零〇]+|\\d{1,3})";
const CITATION = new RegExp(
  `(?<![本该这]个?(?:实施)?.?)(条例|(?<=实施)办法|规则|[^办做]法|..(?=》))》?的?第${N}条`,
  "g",
);
const POINT = new RegExp(`第${N}(?:个(?:问题|提示)?|处)|(?:问题|提示|point|finding)${N}`, "gi");
const PLACE = new RegExp(`第${N}(条|部分|段|项)(?:的?第?（?${N}）?项)?|(?:article|clause)(\\d{1,3})`, "gi");

/** Words that shape a question and say nothing of its subject. */
const ASKING =
  /为什么|为何|怎么样?|怎样|如何|什么|哪些|哪里|哪[一几]?[个条]|是否|能否|能不能|可不可以|是不是|有没有|算不算|可以|请问|帮我|麻烦|一下|告诉|解释|介绍|说明|总结|列出|看看|修改|改写|建议|问题|风险|理由|原因|依据|违反|违法|违规|合法|合规|属于|相关|有关|关于|规定|文件|条款|这[个条些份里样]|那[个条些]|上面|刚才|应该|应当|需要|我们|觉得|认为|没有|还有|全部|所有(?!制)|整体|全文|下一页|其余|其他|继续|更多|具体|详细|案例|情形|内容|意思|(?<!竞争)审查|减少|避免|表现|作为|行不行|要求|设置|适用|[a-z]+/g;
const PARTICLES =
  /^[的了吗呢吧啊呀和与或及在对把被给向从为是有要能会可该这那它我你请改好不都也还就再又个些里中上下说做算看]$/;

/** People ask in everyday words, and the library is written in formal ones. */
const ALIKE: readonly (readonly string[])[] = [
  ["补贴", "补助", "奖补", "奖励"],
  ["本地", "本市", "本县", "本省", "当地"],
  ["外地", "市外", "省外", "外省", "外来"],
  ["企业", "经营者", "公司"],
  ["国企", "国有企业", "民企", "民营企业", "所有制"],
  ["招标", "投标"],
  ["供应商库", "名录库", "备选库", "名录"],
  ["分公司", "分支机构", "子公司"],
  ["返还", "退税", "返税"],
  ["税收", "税款", "纳税"],
  ["指定", "限定"],
  ["时限", "期限"],
  ["报送", "上报", "填报"],
  ["每日", "每天", "每周", "日报", "周报"],
  ["职责", "责任"],
];
/** Words of the trade that the dictionary would cut in the wrong place. */
const TRADE_WORDS = new RegExp(
  `(公平竞争审查|特许经营|供应商库?|[招投]标人|采购人|保证金|指导价|名录库|备选库|注册地|新能源|台账|${ALIKE.flat().join("|")})`,
);
const MOST_TERMS = 24;

const segmenter = new Intl.Segmenter("zh", { granularity: "word" });

export function readQuestion(typed: string, { followsText }: { followsText: boolean }): Question {
  let rest = fold(typed).text;
  const take = (pattern: RegExp): RegExpExecArray[] => {
    const matches = [...rest.matchAll(pattern)];
    rest = rest.replace(pattern, "，");
    return matches;
  };
  const citations = take(CITATION).map(([, title, article = ""]) => `${title}${articleNamed(article)}`);
  const numbers = followsText ? take(POINT).map(([, first, second]) => readNumeral(first ?? second ?? "")) : [];
  const places = followsText ? take(PLACE).map(placeOf) : [];
  const terms = termsIn(rest);
  const hasSubject = citations.length === 0 && (terms.length > 0 || rest.includes("审"));
  return {
    places,
    numbers,
    citations,
    passages: hasSubject ? passagesFor(rest) : [],
    terms,
    wantsMore: /^(?:请?继续|更多|其余|还有|下一页|more|next)/i.test(rest),
    wantsAll: /全部|所有(?!制)|哪些|总结|整体|全文|all|summar/i.test(rest),
    wantsFix: /替代|代替|保留|改法|怎么改|如何改|怎么办|变通|折中|换[个种]|不[想能肯让同].?删/.test(rest),
    namesText: /这份|[这整]个文件|[本该此]文件/.test(rest),
  };
}

/** One spelling for 第五条第（二）项 and 第5条第2项, and for 二、（三） and 第二部分第三项. */
export function placeKey(location: string): string {
  return location
    .replace(new RegExp(`^${N}、（${N}）`), "第$1部分第$2项")
    .replace(new RegExp(`^（${N}）`), "第$1项")
    .replace(/[（）]/g, "")
    .replace(new RegExp(N, "g"), (numeral) => String(readNumeral(numeral)));
}

function placeOf([name, numeral, unit = "条", item, inEnglish = ""]: RegExpExecArray): Place {
  const number = readNumeral(numeral ?? inEnglish);
  // People call any numbered part an article.
  const units = unit === "条" ? ["条", "部分", "项"] : [unit];
  return {
    name: numeral ? name : articleNamed(inEnglish),
    keys: units.map((each) => `第${number}${each}${item ? `第${readNumeral(item)}项` : ""}`),
  };
}

function articleNamed(numeral: string): string {
  return `第${Number(numeral) ? chineseNumeral(Number(numeral)) : numeral}条`;
}

function termsIn(question: string): Term[] {
  const pieces = searchTextOf(question).replace(ASKING, "，").split(TRADE_WORDS);
  const words = pieces.flatMap((piece, index) => (index % 2 === 1 ? piece : wordsIn(piece)));
  const terms = new Set(words.map((word) => ALIKE.find((alike) => alike.includes(word)) ?? word));
  return [...terms].slice(0, MOST_TERMS).map((term) => [term].flat());
}

/** A word that the dictionary lacks comes out of it as single characters, which are joined again. */
function wordsIn(text: string): string[] {
  const spaced = [...segmenter.segment(text)].map(({ segment, isWordLike }) => {
    if (!isWordLike || PARTICLES.test(segment)) return " ";
    return segment.length > 1 ? ` ${segment} ` : segment;
  });
  return spaced.join("").match(/\S{2,}/g) ?? [];
}
