import { catalogue } from "../wording.ts";

/** Why a column, a page or a file could not be collected. */
export const crawlerNotices = catalogue({
  "crawl.badAddress": {
    zh: "请填写栏目页的网址，以 http:// 或 https:// 开头，不含用户名和密码。",
    en: "Enter the address of the column's page. It begins with http:// or https://, and holds no user name or password.",
  },
  "crawl.private": {
    zh: "该网址指向本机或内网地址，未访问。如确需采集，请系统运维人员把该地址列入 COLLECT_ALLOWED_ADDRESSES。",
    en: "The address is on this machine or a private network, so it was not contacted. The operator can list it in COLLECT_ALLOWED_ADDRESSES.",
  },
  "crawl.unreachable": {
    zh: "无法连接网站（{reason}）。请核对网址；如服务器不能上网，可在联网的电脑上运行 fair-review collect，再把压缩包上传到任务。",
    en: "The site could not be reached ({reason}). Check the address. If this server has no internet, run fair-review collect on a machine that has, and upload its ZIP to a task.",
  },
  "crawl.tooSlow": {
    zh: "网站在 {seconds} 秒内没有答复完。",
    en: "The site did not finish answering within {seconds} s.",
  },
  "crawl.tooLarge": {
    zh: "文件超过 {megabytes} MB，未采集。",
    en: "The file is over {megabytes} MB, so it was not collected.",
  },
  "crawl.status": {
    zh: "网站没有给出该页面（HTTP {status}）。",
    en: "The site did not give the page (HTTP {status}).",
  },
  "crawl.noSuchPage": { zh: "网站表示该页面已不存在。", en: "The site says that the page no longer exists." },
  "crawl.robots": {
    zh: "网站的 robots.txt 不允许采集该网址。请与网站主办单位联系。",
    en: "The site's robots.txt does not allow this address to be collected. Ask the office that runs the site.",
  },
  "crawl.otherHost": {
    zh: "该网址转向了另一个网站（{host}），未跟随。如栏目已迁移，请使用新的网址。",
    en: "The address leads to another host ({host}), which was not followed. If the column has moved, use its new address.",
  },
  "crawl.redirects": { zh: "该网址反复跳转，无法打开。", en: "The address redirects again and again." },
  "crawl.unparsed": { zh: "页面过大或结构异常，无法解析。", en: "The page is too large or too tangled to parse." },
  "crawl.noList": {
    zh: "无法采集该栏目：页面上没有找到带日期的文件列表。列表可能要由浏览器运行脚本后才显示。请改用直接列出文件的栏目页，或保存文件后上传到任务。",
    en: "This column cannot be followed: its page has no list of dated links. A script may load the list in the browser. Use a page that lists the documents itself, or save them and upload them to a task.",
  },
  "crawl.isArticle": {
    zh: "该网址是一份文件，不是栏目。请填写列出各份文件的栏目页网址。",
    en: "The address is that of one document. Give the address of the page that lists the documents.",
  },
  "crawl.allElsewhere": {
    zh: "无法采集该栏目：列出的文件都在其他网站上。请使用那个网站的栏目。",
    en: "This column cannot be followed: all that it lists is on other hosts. Use the column of that site.",
  },
  "crawl.elsewhere": {
    zh: "有 {elsewhere} 条链接指向其他网站，未采集。",
    en: "Links that lead to other hosts, and were not collected: {elsewhere}.",
  },
  "crawl.pagesUnfollowed": {
    zh: "未能打开列表的第 {page} 页，该页及以后各页的文件没有采集。",
    en: "Page {page} of the list could not be followed, so its documents and those of later pages are not collected.",
  },
  "crawl.fewerThanStated": {
    zh: "栏目自称有 {total} 条，但只找到 {found} 条，其余没有采集。",
    en: "The column says that it has {total} entries, but only {found} were found. The rest are not collected.",
  },
  "crawl.pastLimit": {
    zh: "栏目超过 {pages} 页或 {notices} 条，其余没有采集。请分别使用它的子栏目。",
    en: "The column has over {pages} pages or {notices} entries, and the rest are not collected. Use its sub-columns one by one.",
  },
  "crawl.attachmentLost": {
    zh: "附件“{name}”未能采集，审查时会注明未读取。",
    en: "The attachment “{name}” could not be fetched, and the review will name it as unread.",
  },
  "crawl.siteFailing": {
    zh: "网站连续出错，本次采集提前结束，其余文件没有检查。",
    en: "The site failed several times in a row, so collecting ended early and the other notices were not checked.",
  },
  "file.onlyAddresses": {
    zh: "文件里只有网址，没有可审查的正文，这些网页也没有被打开。请上传文件本身，或由审查人员在“网站采集”中登记栏目。",
    en: "The file is only a list of addresses, and those pages were not opened. Upload the documents themselves, or have a reviewer register the column under Collecting.",
  },
});
