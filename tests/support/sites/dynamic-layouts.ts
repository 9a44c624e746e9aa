import type { Notice } from "./notices.ts";
import {
  chineseDate,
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
  news,
  paragraphs,
  share,
  VISITS,
} from "./parts.ts";

const tablePage = (unit: string, content: string) => `<HTML><HEAD><TITLE>${unit}人民政府门户网站</TITLE>
<META http-equiv=Content-Type content="text/html; charset=gb2312"></HEAD><BODY bgColor=#ffffff>
<TABLE width=980 align=center><TR>${menu("TD")}</TR></TABLE><TABLE width=980 align=center><TR>
<TD width=200 vAlign=top><MARQUEE direction=up>${news("P")}</MARQUEE><TD vAlign=top><TABLE><TR><TD>${crumbs}</TABLE>${content}</TABLE>
<CENTER>${footer(unit)} 您是第${VISITS}位访问者</CENTER></BODY></HTML>`;

/** An old ASP site in GBK: nested tables, unclosed tags, line breaks for paragraphs, and one title for all pages. */
export const oldTable: Layout = {
  charset: "gbk",
  perPage: 18,
  listPath: (page) => `/list.asp?classid=12${page > 1 ? `&page=${page}` : ""}`,
  articlePath: (notice) => `/show.asp?id=${300 + notice.id}`,
  filePath: (notice, at) => `/uploadfile/${fileName(notice, at)}`,
  list: ({ unit, notices, page, pages, total }) =>
    tablePage(
      unit,
      `<TABLE cellSpacing=0>${each(
        notices,
        (
          notice,
        ) => `<TR><TD width=12>·<TD><A href=${entryPath(oldTable, notice).slice(1)} target=_blank>${markedTitle(notice)}</A>
<TD><FONT color=#999999>${dateParts(notice).join("/")}</FONT><TR><TD colSpan=3 height=1 bgColor=#eeeeee>`,
      )}</TABLE>
共${total}条 页次：${page}/${pages} <A href="?classid=12">首页</A> ${page < pages ? `<A href="?classid=12&page=${page + 1}">下一页</A> <A href="?classid=12&page=${pages}">尾页</A>` : "下一页 尾页"}`,
    ),
  article: (notice, unit) =>
    tablePage(
      unit,
      `<TABLE><TR><TD align=middle><FONT size=4><B>${markedTitle(notice)}</B></FONT>
<TR><TD align=middle>时间：${dateParts(notice).join("/")} 8:05:12 点击：${VISITS}次
<TR><TD class=f14><CENTER>${notice.number}</CENTER>${paragraphs(notice, "&nbsp;&nbsp;&nbsp;&nbsp;", "<BR>")}${fileLinks(notice, oldTable.filePath)}
<TR><TD>${share}</TABLE>`,
    ),
};

const validity = (notice: Notice) => (notice.repealed ? ["废止", "已失效"] : ["有效", "现行有效"])[notice.id % 2];
const indexNumber = (notice: Notice) => `000000000/${notice.date.slice(0, 4)}-${String(notice.id).padStart(5, "0")}`;

/** A 政府信息公开 catalogue. Validity is a field, and only the download's headers say what kind of file it is. */
export const catalogue: Layout = {
  charset: "utf-8",
  perPage: 10,
  robots: "User-agent: GreedyBot\nDisallow: /\n\nUser-agent: *\nDisallow: /admin/\n",
  listPath: (page) => `/public/column/6601?type=4${page > 1 ? `&pageIndex=${page}` : ""}`,
  articlePath: (notice) => `/public/6601/${880000 + notice.id}`,
  filePath: (notice, at) => `/download?fileId=${notice.id}a${at}`,
  list: ({ unit, notices, page, pages }) =>
    divPage(
      unit,
      "政府信息公开目录",
      `<table class="xxgk"><thead><tr><th>索引号</th><th>信息名称</th><th>文号</th><th>发布日期</th><th>有效性</th></tr></thead>
<tbody>${each(
        notices,
        (
          notice,
        ) => `<tr><td>${indexNumber(notice)}</td><td><a href="${entryPath(catalogue, notice)}">${notice.title}</a></td>
<td>${notice.number}</td><td>${notice.date}</td><td>${validity(notice)}</td></tr>`,
      )}</tbody></table>
<a href="${page < pages ? `?type=4&amp;pageIndex=${page + 1}` : "javascript:void(0)"}"><span>下一页 &raquo;</span></a>`,
    ),
  article: (notice, unit) =>
    divPage(
      unit,
      notice.title,
      `<table class="meta"><tr><th>索 引 号：</th><td>${indexNumber(notice)}</td><th>主题分类：</th><td>综合政务</td></tr>
<tr><th>发布机构：</th><td>${unit}人民政府办公室</td><th>发布日期：</th><td>${chineseDate(notice)}</td></tr>
<tr><th>名　　称：</th><td colspan="3">${notice.title}</td></tr>
<tr><th>文　　号：</th><td>${notice.number}</td><th>有 效 性：</th><td>${validity(notice)}</td></tr></table>
<h1>${notice.title}</h1><div>浏览量：${VISITS}</div><div class="wzcon">${paragraphs(notice)}</div>
<div class="fj">${fileLinks(notice, catalogue.filePath)}</div>${share}`,
    ),
};

/** The list comes from a JSON call, so the only dated links in the column's page are the sidebar's. */
export const scripted: Layout = {
  ...catalogue,
  obstacle: "script",
  column: "/zcwjk/index.html",
  listType: "application/json",
  listPath: (page) => `/api/search?pageNo=${page}`,
  list: ({ notices, total }) =>
    JSON.stringify({
      total,
      rows: notices.map((notice) => ({ title: notice.title, time: notice.date, url: entryPath(scripted, notice) })),
    }),
  otherPages: (unit) => ({
    "/zcwjk/index.html": divPage(
      unit,
      "政策文件库",
      `<ul id="rows">正在加载……</ul><script>
fetch("/api/search?pageNo=" + 1).then((answer) => answer.json()).then(({ rows }) => {
  document.getElementById("rows").innerHTML = rows.map((row) => '<li><a href="' + row.url + '">' + row.title + "</a>" + row.time).join("");
});</script>`,
    ),
  }),
};
