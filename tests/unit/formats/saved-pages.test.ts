import { describe, expect, test } from "vitest";
import { savedFile } from "../../support/files/saved.ts";
import { read, refusalOf, textsOf } from "./reading.ts";

const CLAUSE = "申报企业须在本县注册";
const page = (body: string, head = "") =>
  `<html><head>${head}</head><body><div class="nav"><a href="/">首页</a></div><h1>办法</h1>${body}<div class="footer">主办：示例县人民政府</div></body></html>`;
const escaped = [...CLAUSE].map((sign) => `\\u${sign.charCodeAt(0).toString(16)}`).join("");

function mht(...parts: [location: string, html: string][]): string {
  const sections = parts.map(
    ([location, html]) => `--b\r\nContent-Type: text/html\r\nContent-Location: ${location}\r\n\r\n${html}\r\n`,
  );
  return `MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="b"\r\n\r\n${sections.join("")}--b--`;
}

describe("a saved page's clause is read", () => {
  test.each([
    ["in a closed tab", page(`<div style="display:none"><p>${CLAUSE}</p></div>`)],
    [
      "in a class that holds “search”",
      page(`<div class="search-box"><span>申报企业</span><span>须在本县注册</span></div>`),
    ],
    ["in a menu", page(`<nav>${CLAUSE}</nav>`)],
    ["in a text field", page(`<input readonly value="${CLAUSE}"><input type="hidden" value="看不见">`)],
    ["in a text area", page(`<textarea>${CLAUSE}</textarea>`)],
    ["in a drop-down", page("<p>申报企业<select><option>不须<option selected>须</select>在本县注册</p>")],
    ["in a drawing", page(`<svg><title>图</title><text>${CLAUSE}</text></svg>`)],
    [
      "without struck words",
      page(
        '<p>申报企业<s>不</s><i class="x">必</i><b style="text-decoration: line-through">再</b>须在本县注册',
        "<style>.x{text-decoration:line-through}</style>",
      ),
    ],
    ["in a frame's own text", page(`<iframe srcdoc="<p>${CLAUSE}</p>"></iframe>`)],
    [
      "in a saved frame",
      mht(
        ["http://a/top.htm", page('<iframe src="%E6%AD%A3%E6%96%87.htm"></iframe>')],
        ["http://a/正文.htm", `<p>${CLAUSE}</p>`],
      ),
    ],
    ["in a saved part that nothing refers to", mht(["a.htm", page("")], ["sheet001.htm", `<p>${CLAUSE}</p>`])],
  ])("%s", async (_, file) => {
    const { blocks, gaps } = await read(file);
    expect([blocks.map(({ text }) => text), gaps]).toEqual([["办法", CLAUSE], []]);
  });

  test("from a script's strings, but not its messages", async () => {
    const script = `alert("您即将离开本网站，是否继续访问。"); // it's\n zoom.innerHTML = "<p>" + '${escaped}' + "</p>";`;
    expect(await textsOf(page(`<div id="zoom"></div><script>${script}</script>`))).toEqual(["办法", CLAUSE]);
  });

  test("from a picture of no stated size", async () => {
    const texts = await textsOf(
      page(`<div><img src="data:image/png;base64,${savedFile("print.png").toString("base64")}"></div>`),
    );
    expect(texts.join("")).toContain("在本市登记注册");
  });
});

test("boxes, symbols and fractions show as they would in a browser", async () => {
  const lines = [
    '<input type="checkbox">甲<input type="radio" checked>乙<span class="is-checked"><input type="checkbox"></span>丙',
    '<font face="Wingdings 2">R</font>甲<span style="font-family:Wingdings">¨</span>乙',
    "<math><mfrac><mi>基准价</mi><mi>报价</mi></mfrac></math>",
  ];
  expect(await textsOf(page(`<p>${lines.join("<p>")}`))).toEqual(["办法", "□甲☑乙☑丙", "☑甲□乙", "基准价/报价"]);
});

test.each([
  ["a frame that was not saved", '<iframe src="files/viewer.html?a=1" height="900"></iframe>', "gap.annexUnread"],
  ["a PDF that was not saved", '<embed src="notice.pdf">', "gap.annexUnread"],
  ["a picture that was not saved", '<div><img src="W0201.jpg"></div>', "gap.picturesUnread"],
  ["a script's output", '<div id="zoom"></div><script src="body.js"></script>', "gap.pageBodyMissing"],
  ["a canvas", '<canvas width="800" height="1100"></canvas>', "gap.pageBodyMissing"],
  ["an attachment", '<ul><li><a href="/f/1.docx">招标文件</a></ul>', "gap.pageBodyMissing"],
])("a body that is %s is a gap", async (_, body, key) => {
  expect((await read(page(`<p>现公布如下。</p>${body}`))).gaps).toMatchObject([{ key }]);
});

test("a whole article has no gap for the site's scripts, frames, icons and downloads", async () => {
  const site = `<div id="content-share"></div><script src="a.js"></script><iframe src="/inc/footer.html"></iframe>
    <iframe src="count.html" width="0" height="0"></iframe><img src="print_icon.png"><a href="a.docx">下载</a>`;
  expect((await read(page(`<p>${CLAUSE}。</p>`.repeat(40) + site))).gaps).toEqual([]);
});

test("a page of nothing but a script says why it has no text", async () => {
  expect(await refusalOf('<html><body><div id="app"></div><script src="app.js"></script>')).toBe("gap.pageBodyMissing");
});
