import { posix } from "node:path";
import type { Notice } from "./notices.ts";
import {
  chineseDate,
  compact,
  crumbs,
  dateParts,
  divPage,
  each,
  entryPath,
  fileLinks,
  fileName,
  footer,
  type Layout,
  markedTitle,
  menu,
  month,
  news,
  paragraphs,
  share,
  truncated,
  VISITS,
} from "./parts.ts";

const beside = (notice: Notice, at: number) => `./${fileName(notice, at)}`;

/** TRS WCM: a script writes the pager, and the second page is index_1.html. */
export const trs: Layout = {
  charset: "utf-8",
  validator: "etag",
  perPage: 15,
  robots: "User-agent: *\nDisallow: /was5/\n",
  listPath: (page) => `/zwgk/zcwj/${page > 1 ? `index_${page - 1}.html` : ""}`,
  articlePath: (notice) => `/zwgk/zcwj/${month(notice)}/t${compact(notice)}_${41000 + notice.id}.html`,
  filePath: (notice, at) => `/zwgk/zcwj/${month(notice)}/${fileName(notice, at)}`,
  list: ({ unit, notices, page, pages }) =>
    divPage(
      unit,
      "政策文件",
      `<ul class="gl_list">${each(
        notices,
        (notice) => `<li><span>[${notice.date}]</span>
<a href="./${posix.relative("/zwgk/zcwj", entryPath(trs, notice))}" target="_blank">${markedTitle(notice)}</a></li>`,
      )}</ul>
<div class="fy"><script>function createPageHTML(_nPageCount, _nCurrIndex, _sPageName, _sPageExt) {
  if (_nCurrIndex < _nPageCount - 1) document.write('<a href="' + _sPageName + "_" + (_nCurrIndex + 1) + "." + _sPageExt + '">下一页</a>');
}
createPageHTML(${pages}, ${page - 1}, "index", "html");</script></div>`,
    ),
  article: (notice, unit) =>
    divPage(
      unit,
      notice.title,
      `<h2>${markedTitle(notice)}</h2><div class="ly">发布时间：${notice.date} 09:30 来源：县政府办公室
字号：[<a href="#">大</a> <a href="#">小</a>]</div><div class="TRS_Editor"><style>.TRS_Editor P{line-height:2}</style>
<p align="center">${notice.number}</p>${paragraphs(notice, '<p align="justify">　　')}</div>${fileLinks(notice, beside)}${share}`,
      `<meta name="ArticleTitle" content="${notice.title}"><meta name="PubDate" content="${notice.date} 09:30">`,
    ),
};

/** Hanweb: the records stand in a script's datastore, 45 at a time, and each group names the next. */
export const hanweb: Layout = {
  charset: "utf-8",
  validator: "last-modified",
  perPage: 45,
  listPath: (page) =>
    page > 1 ? `/module/web/jpage/dataproxy.jsp?page=${page}&webid=1&columnid=1229` : "/col/col1229/index.html",
  articlePath: (notice) => `/art/${dateParts(notice).join("/")}/art_1229_${7300 + notice.id}.html`,
  filePath: (notice, at) => `/module/download/downfile.jsp?classid=0&filename=${fileName(notice, at)}`,
  list({ unit, notices, page, pages, total }) {
    const next = page < pages ? `<nextgroup><![CDATA[<a href="${hanweb.listPath(page + 1)}"></a>]]></nextgroup>` : "";
    const store = `<datastore><totalrecord>${total}</totalrecord><totalpage>${pages}</totalpage>${next}<recordset>
${each(notices, (notice) => `<record><![CDATA[<li><a href='${entryPath(hanweb, notice)}' title='${markedTitle(notice)}' target='_blank'>${truncated(markedTitle(notice), 34)}</a><span class="bt-data-time">${notice.date}</span></li>]]></record>`)}
</recordset></datastore>`;
    if (page > 1) return store;
    return divPage(
      unit,
      "规范性文件",
      `<div id="5501"><script type="text/xml">${store}</script></div>
<script>var param_5501 = {col:1,webid:1,columnid:1229,unitid:'5501'};
$('#5501').jpage({dataStore:null,totalRecord:${total},perPage:15,groupSize:3,proxyUrl:'/module/web/jpage/dataproxy.jsp',ajaxParam:param_5501});</script>`,
    );
  },
  article: (notice, unit) =>
    divPage(
      unit,
      notice.title,
      `<table><tr><td class="title"><!--<$[标题]>begin-->${markedTitle(notice)}<!--<$[标题]>end--></td></tr>
<tr><td>发布日期：${notice.date} 浏览次数：<script src="/module/visitcount/articlehits.jsp?artid=${notice.id}"></script></td></tr></table>
<div id="zoom"><meta name="ContentStart"><p style="text-align:center">${notice.number}</p>
${paragraphs(notice, '<p style="text-indent:2em"><span style="font-family:仿宋">', "</span></p>")}
${fileLinks(notice, hanweb.filePath)}<meta name="ContentEnd"></div>${share}`,
    ),
};

const modernPage = (unit: string, title: string, content: string) => `<!doctype html><html lang="zh-CN"><head>
<meta charset="UTF-8"><title>${unit}人民政府 - ${title}</title></head><body><header><nav><ul>${menu()}</ul></nav></header>
<div class="breadcrumb">${crumbs}</div><main>${content}</main><aside><h2>热点推荐</h2><ul class="list">${news()}</ul></aside>
<footer>${footer(unit)} 今日访问 ${VISITS}</footer></body></html>`;

/** Titles are cut short with no title attribute, dates are split, and the pager's arrows have no words. */
export const modern: Layout = {
  charset: "utf-8",
  validator: "etag",
  perPage: 12,
  robots: "User-agent: *\nDisallow:\n",
  listPath: (page) => `/zc/xzfwj/index${page > 1 ? `_${page}` : ""}.shtml`,
  articlePath: (notice) => `/zc/xzfwj/${month(notice)}/t${compact(notice)}_${960000 + notice.id}.html`,
  filePath: (notice, at) => encodeURI(`/zc/upload/${notice.id}/${notice.attachments[at].name}`),
  list: ({ unit, notices, page, pages }) =>
    modernPage(
      unit,
      "县政府文件",
      `<ul class="list">${each(
        notices,
        (notice) => `<li>
<a href="./${posix.relative("/zc/xzfwj", entryPath(modern, notice))}"><div class="day"><b>${notice.date.slice(8)}</b><i>${notice.date.slice(0, 7).replace("-", ".")}</i></div>
<div class="text"><h4>${truncated(markedTitle(notice), 24)}</h4></div></a></li>`,
      )}</ul>
<div class="pagination"><span class="active">${page}</span>${page < pages ? `<a href="index_${page + 1}.shtml">${page + 1}</a><a class="next" href="index_${page + 1}.shtml">&gt;</a>` : ""}</div>`,
    ),
  article: (notice, unit) =>
    modernPage(
      unit,
      "县政府文件",
      `<h1>${markedTitle(notice)}</h1><div class="info"><span>${notice.date.replaceAll("-", ".")}</span><span>阅读 ${VISITS}</span></div>
<div class="detail"><section>${notice.number}</section>${paragraphs(notice, "<section><span>", "</span></section>")}</div>
<div class="downloads">${fileLinks(notice, (_, at) => `../../upload/${notice.id}/${notice.attachments[at].name}`)}</div>${share}`,
    ),
};

/** The column's own page holds only clutter and two frames, of which the second is the list. */
export const framed: Layout = {
  charset: "utf-8",
  validator: "last-modified",
  perPage: 20,
  column: "/gongkai/wenjian.htm",
  listPath: (page) => `/gongkai/frame/list-${page}.htm`,
  articlePath: (notice) => `/gongkai/content/${5200 + notice.id}.htm`,
  filePath: (notice, at) => `/UploadFiles/${fileName(notice, at).toUpperCase()}`,
  otherPages: (unit) => ({
    "/gongkai/wenjian.htm": divPage(
      unit,
      "政府文件",
      `<iframe src="http://weather.invalid/today" height="30"></iframe>
<iframe name="main" src="frame/list-1.htm" width="100%" height="700" frameborder="0"></iframe>`,
    ),
  }),
  list: ({
    notices,
    page,
    pages,
  }) => `<html><head><meta charset="utf-8"><base href="/gongkai/" target="_top"></head><body><dl>
${each(notices, (notice) => `<dt><a href="${posix.relative("/gongkai", entryPath(framed, notice))}">${markedTitle(notice)}</a></dt><dd>${chineseDate(notice)}</dd>`)}
</dl><a target="_self" href="frame/list-${Math.min(page + 1, pages)}.htm">下页</a> <a target="_self" href="frame/list-${pages}.htm">末页</a></body></html>`,
  article: (notice, unit) =>
    divPage(
      unit,
      "政府文件",
      `<div class="bt">${markedTitle(notice)}</div><div class="sj">${chineseDate(notice)}</div>
<div class="nr"><div>${notice.number}</div>${paragraphs(notice, "<div>", "</div>")}${fileLinks(notice, framed.filePath)}</div>${share}`,
    ),
};

export const forbidden: Layout = { ...trs, obstacle: "robots", robots: "User-agent: *\nDisallow: /zwgk/\n" };
