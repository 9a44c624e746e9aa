import type { Notice } from "./notices.ts";

/** One page of a column. Pages count from 1. */
export type Listing = { unit: string; notices: Notice[]; page: number; pages: number; total: number };
export type Layout = {
  charset: "utf-8" | "gbk";
  /** The header by which it answers a conditional request, if it does. */
  validator?: "etag" | "last-modified";
  perPage: number;
  /** The column's address, where that is not the first page of the list. */
  column?: string;
  /** The media type of the list, where that is not HTML. */
  listType?: string;
  /** Without it, robots.txt is not found. */
  robots?: string;
  /** Why a collector cannot follow it. */
  obstacle?: "script" | "robots";
  listPath(page: number): string;
  articlePath(notice: Notice): string;
  filePath(notice: Notice, at: number): string;
  list(listing: Listing): string;
  article(notice: Notice, unit: string): string;
  otherPages?(unit: string): Record<string, string>;
};

/** The server puts a new figure in its place on every request. */
export const VISITS = "{{visits}}";

const NEWS = ["我县举行秋季全民健步走活动", "县图书馆延长周末开放时间", "城南河道清淤工程顺利完工"];
const NAVIGATION = ["走进本县", "新闻中心", "政务公开", "办事大厅", "互动交流"];

/** Words around every article that belong to no notice. */
export const CLUTTER = ["走进本县", "当前位置", NEWS[0], "分享到", "网站标识码"];

const newsPath = (at: number) => `/xwzx/bdyw/202405/t2024051${at}_8800${at}.html`;

/** The pages that menus and sidebars lead to. None is a notice of the column. */
export const SIDE_PAGES = Object.fromEntries([
  ["/", "首页"],
  ...NAVIGATION.map((name, at) => [`/channel${at}/`, name]),
  ...NEWS.map((title, at) => [newsPath(at), title]),
]);

export const menu = (tag = "li") =>
  NAVIGATION.map((name, at) => `<${tag}><a href="/channel${at}/">${name}</a></${tag}>`).join("");
export const crumbs = `当前位置：<a href="/">首页</a> &gt; <a href="/channel2/">政务公开</a> &gt; 政策文件`;
export const news = (tag = "li") =>
  NEWS.map((title, at) => `<${tag}><a href="${newsPath(at)}">${title}</a><span>2024-05-1${at}</span></${tag}>`).join(
    "",
  );
export const share = `<div class="bdsharebuttonbox">分享到：<a href="#" data-cmd="weixin">微信</a>
<a href="http://share.invalid/?to=weibo">微博</a></div><a href="javascript:window.print()">【打印本页】</a>
<a href="javascript:window.close()">【关闭窗口】</a><script src="http://share.invalid/share.js"></script>`;
export const footer = (unit: string) => `<a href="http://www.province.invalid/">省人民政府</a> |
<a href="//www.city.invalid/zcwj/202401/t20240105_1.html">市人民政府</a><br>主办：${unit}人民政府办公室&nbsp;网站标识码：0000000000`;

export const each = <T>(items: T[], render: (item: T, at: number) => string) => items.map(render).join("\n");
export const compact = (notice: Notice) => notice.date.replaceAll("-", "");
export const month = (notice: Notice) => compact(notice).slice(0, 6);
export const dateParts = (notice: Notice) => notice.date.split("-").map(Number);
export const chineseDate = (notice: Notice) =>
  each(dateParts(notice), (part, at) => part + "年月日"[at]).replaceAll("\n", "");
export const truncated = (title: string, length: number) =>
  title.length > length ? `${title.slice(0, length)}...` : title;
export const fileName = (notice: Notice, at: number) =>
  `P0${compact(notice)}${notice.id}0${at}.${notice.attachments[at].format}`;

/** Where the list's entry leads. */
export const entryPath = (layout: Layout, notice: Notice) =>
  notice.fileOnly ? layout.filePath(notice, 0) : layout.articlePath(notice);

/** The title on a site that has no field for validity. */
export const markedTitle = (notice: Notice) => `${notice.repealed ? "【已废止】" : ""}${notice.title}`;

export const paragraphs = (notice: Notice, open = "<p>", close = "</p>") =>
  each(notice.paragraphs, (text) => open + text + close);
export const fileLinks = (notice: Notice, href: (notice: Notice, at: number) => string) =>
  each(
    notice.attachments,
    ({ name }, at) => `<p>附件${at + 1}：<a href="${href(notice, at).replaceAll("&", "&amp;")}">${name}</a></p>`,
  );

/** The frame of a site that is built of divs, with the sidebar before the content. */
export const divPage = (unit: string, title: string, content: string, head = "") => `<!DOCTYPE html>
<html><head><meta charset="utf-8"><title>${title}_${unit}人民政府</title>${head}<style>.fl{float:left}</style></head>
<body><div class="top"><h1>${unit}人民政府</h1><ul class="dh">${menu()}</ul></div><div class="dqwz">${crumbs}</div>
<div class="w1200"><div class="fl"><h3>本地要闻</h3><ul>${news()}</ul></div><div class="fr">${content}</div></div>
<div class="bottom">${footer(unit)}</div></body></html>`;
