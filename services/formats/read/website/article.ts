/** What a notice's page says of itself, and which other files belong to it. */
import type { LinkedFile } from "#contract/common/crawler/values.ts";
import { LONGEST_TITLE } from "#contract/common/files/limits.ts";
import { leavesOf, textOf } from "../content.ts";
import { readHtml } from "../text/html.ts";
import { ORNAMENT } from "../text/html-pictures.ts";
import { countChinese, textIn } from "../text/html-tree.ts";
import { fileNameIn, isNamedAside, type Link, openWebPage, tidy, titleTagOf, type WebPage } from "./links.ts";
import { dayIn, FULL_DATE, metadataOf, saysRepealed } from "./metadata.ts";
import { pagerCall } from "./paging.ts";

export type Article = {
  /** What may be its title, likeliest first. A site often gives its own name where a title should stand. */
  titles: string[];
  number?: string;
  issuer?: string;
  issuedOn?: string;
  isRepealed: boolean;
  hasBody: boolean;
  /** It was served as a page, but says that there is none. */
  isErrorPage: boolean;
  /** Its text without what changes from one visit to the next, for telling a new version. */
  wording: string;
  files: LinkedFile[];
};

const EXTENSION =
  /\.(docx?|wps|pdf|ofd|xlsx?|et|rtf|txt|csv|od[ts]|pptx?|zip|rar|7z|ceb|jpe?g|png|tiff?)(?=$|[?&\s(（])/i;
const DOWNLOAD = /download|downfile|attach|getfile|fileid=/i;
const NO_SUCH_PAGE =
  /(页面|网页|文章|信息|内容|稿件).{0,8}(不存在|已被?删除|已撤|未找到|找不到)|找不到.{0,6}页|404 ?(not found|错误)/i;
const PASSING_WORDS =
  /(浏览|访问|点击|阅读|下载)(次数|量|数|人数|总量)?[:：\s]*[\d,]+|第\s*\d+\s*位|(今天是|当前时间|今日)[^\n。]{0,40}|^[^\n。]{0,25}星期[一二三四五六日天][^\n。]{0,20}$|^[上下]一[篇条][^\n]*/gm;
const NUMBER = /^\p{Script=Han}{2,15}[〔[【(（]\d{4}[〕\]】)）]第?\d+号$/u;
const MOST_OPENING_LINES = 60;
const MOST_LINKED = 100;

export function readArticle(bytes: Uint8Array, address: string): Article {
  const page = openWebPage(bytes, address);
  const sources = new Set<string>();
  const content = readHtml(page.html, (source) => void sources.add(source));
  const text = textOf(content);
  const metadata = metadataOf(page);
  const lines = text.split("\n").map(tidy);
  const opening = lines.filter((line) => line && !/[。；]/.test(line)).slice(0, MOST_OPENING_LINES);
  const headings = page.elements.filter(({ name }) => /^h[12]$/.test(name)).map((each) => tidy(textIn(each)));
  const byLength = headings.toSorted((a, b) => b.length - a.length);
  const titles = [page.meta("ArticleTitle"), metadata.title, ...byLength, titleTagOf(page), ...opening];

  // Pictures and frames are fetched only where the review would miss one.
  const missesAny = leavesOf(content).some(({ kind }) => kind === "picture" || kind === "insert");
  const shown = [...sources]
    .filter((source) => missesAny && !ORNAMENT.test(source.replace(/^.*\//, "")))
    .flatMap((source) => page.resolve(source) ?? [])
    .map((each) => ({ address: each, name: fileNameIn(each), isShown: true }));
  const linked = [...furtherPages(page), ...shown, ...page.links.flatMap(attachmentOf)];
  const files = [...new Map(linked.map((file) => [file.address, file])).values()].slice(0, MOST_LINKED);

  const { number = "", issuer = "", validity = "", index } = metadata;
  return {
    titles: titles.flatMap((title) => (title ? title.slice(0, LONGEST_TITLE) : [])),
    number: /\d.*号/.test(number) && number.length <= 60 ? number : opening.find((line) => NUMBER.test(line)),
    issuer: /^[\p{Script=Han}、，,（）()]{3,100}$/u.test(issuer) ? issuer : undefined,
    issuedOn: dayIn(metadata.writtenOn) ?? dayIn(metadata.publishedOn) ?? dayIn(page.meta("PubDate")),
    isRepealed: saysRepealed(validity) || validity === "否",
    hasBody: /[。；]/.test(text) || files.length > 0,
    isErrorPage: !index && !page.meta("ArticleTitle") && countChinese(text) < 120 && NO_SUCH_PAGE.test(text),
    wording: wordingOf(lines, page),
    files,
  };
}

/** A line that is only a link, perhaps with its date, belongs to a box of news that changes by the day. */
function wordingOf(lines: string[], { links }: WebPage): string {
  const linked = new Set(links.map(({ text }) => text));
  return lines
    .filter((line) => !linked.has(line.replace(FULL_DATE, "").replace(/^[·•\s]+|[[\]()\s]+$/g, "")))
    .join("\n")
    .replace(PASSING_WORDS, "")
    .replace(/\s+/g, "");
}

function attachmentOf({ address, text, element, above }: Link): LinkedFile[] {
  if (!address) return [];
  const { download, title = "" } = element.attributes;
  const { pathname, search } = new URL(address);
  const extension = [pathname, search, text, title].map((each) => EXTENSION.exec(each)?.[0]).find(Boolean);
  const isPage = /(\.s?html?|\/)$/.test(pathname) && !search;
  const isDownload = download !== undefined || /^附件/.test(text) || (DOWNLOAD.test(pathname + search) && search);
  if (!extension && (!isDownload || isPage)) return [];
  // A footer offers viewers and guides. A box that also holds sentences may be the article under a misleading name.
  if (above.some((each) => isNamedAside(each) && !/[。；]|附件/.test(textIn(each)))) return [];
  const name = (text || tidy(title) || fileNameIn(address)).slice(0, 80);
  return [{ address, name: EXTENSION.test(name) ? name : name + (extension ?? ""), isAttachment: true }];
}

/** A long text may be cut into `t123.html`, `t123_1.html` and so on. */
function furtherPages({ address, links, script }: WebPage): LinkedFile[] {
  const [, stem, extension] = /^(.*)(\.s?html?)$/.exec(address) ?? [];
  if (!stem) return [];
  const linked = links
    .filter((link) => /^\W*(\d+|第\d+页|下一?页|[尾末]页)\W*$/.test(link.text) && link.address?.startsWith(`${stem}_`))
    .flatMap((link) => link.address ?? []);
  const call = pagerCall(script);
  const count = call?.stem && stem.endsWith(call.stem) ? Math.min(call.count, MOST_LINKED) : 1;
  const counted = Array.from({ length: count - 1 }, (_, index) => `${stem}_${index + 1}${extension}`);
  return [...linked, ...counted].map((each) => ({ address: each, name: fileNameIn(each) }));
}
