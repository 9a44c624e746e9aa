/** Made-up documents to search, and queries for them. The same count gives the same ones. */
import { areaList } from "@vant/area-data";
import { CATEGORIES, DOCUMENT_KINDS, type DocumentKind, FINDING_RISKS } from "#contract/common/findings.ts";
import type { InputOf } from "#contract/endpoint.ts";
import type { api } from "#contract/index.ts";
import { chineseNumeral } from "#engine/text/numerals.ts";
import { readExamples } from "../engine/examples.ts";

export type Sample = Record<"title" | "number" | "issuer" | "issuedOn" | "text", string> & { kind: DocumentKind };
type Query = InputOf<typeof api.search.documents>;

const CLAUSES = readExamples().map(({ text }) => text);
const PLACES = Object.values(areaList.county_list);
const OFFICES = ["人民政府", "财政局", "商务局", "住房和城乡建设局", "发展和改革局", "交通运输局", "农业农村局"];
const SUBJECTS = ["招商引资", "建筑市场", "消费促进", "科技创新", "物业服务", "道路运输", "农产品流通", "政府采购"];
const OPENING = "为维护公平竞争的市场秩序，根据有关法律法规，结合实际，现将有关事项通知如下。";

let state = 20_240_801;

export function below(bound: number): number {
  state = (state * 48_271) % 2_147_483_647;
  return state % bound;
}

export function pick<T>(values: readonly T[]): T {
  const value = values[below(values.length)];
  if (value === undefined) throw new Error("There is nothing to pick from");
  return value;
}

/** Most measures are a few pages long. One in a hundred is a tender of about fifty. */
export function makeSample(): Sample {
  const place = pick(PLACES);
  const year = 2015 + below(11);
  const issuer = `${place}${pick(OFFICES)}`;
  const title = `${issuer}关于做好${year}年${pick(SUBJECTS)}工作的通知`;
  const number = `${place.charAt(0)}政发〔${year}〕${1 + below(200)}号`;
  const lines = [title, number, OPENING];
  for (let left = below(100) === 0 ? 30_000 : 400 + below(3000); left > 0; ) {
    const clause = pick(CLAUSES)
      .replace(/本[市县区]/, place)
      .replace(/\d+/g, () => String(1 + below(999)));
    lines.push(`第${chineseNumeral(1 + ((lines.length - 3) % 99))}条 ${clause}`);
    left -= clause.length;
  }
  const issuedOn = `${year}-0${1 + below(9)}-1${below(10)}`;
  return { title, number, issuer, issuedOn, kind: pick(DOCUMENT_KINDS), text: lines.join("\n") };
}

function wordsOf({ text }: Sample, length: number): string {
  const run = pick(text.match(new RegExp(`\\p{Script=Han}{${length},}`, "gu")) ?? []);
  const from = below(run.length - length + 1);
  return run.slice(from, from + length);
}

/** Each kind of query, made from a stored document. */
export const QUERIES: Record<string, (sample: Sample) => Query> = {
  "Two characters": (sample) => ({ keyword: wordsOf(sample, 2) }),
  "A phrase of 4 to 10": (sample) => ({ keyword: wordsOf(sample, 4 + below(7)) }),
  "Three words": (sample) => ({ keyword: [2, 3, 4].map((length) => wordsOf(sample, length)).join(" ") }),
  "A number, retyped": ({ number }) => ({ keyword: number.replace("〔", "[").replace("〕", "] ") }),
  "A word in nearly all": () => ({ keyword: pick(["公平竞争", "通知", "企业", "有关事项"]) }),
  "A word and filters": (sample) => ({
    keyword: wordsOf(sample, 3),
    ...pick([{ kind: sample.kind, year: 2020 }, { risk: pick(FINDING_RISKS) }, { category: pick(CATEGORIES) }]),
  }),
  "Words in none": (sample) => ({ keyword: `${wordsOf(sample, 4)}麒麟` }),
};
