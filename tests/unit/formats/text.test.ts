import { describe, expect, test } from "vitest";
import { makeXlsx } from "../../support/files/xlsx.ts";
import { encode, placed, read, textsOf } from "./reading.ts";

const LINES = ["第一条 申请企业应当在本市注册。", "第二条 补助为100万元。"];
const TEXT = LINES.join("\r\n");

describe("plain text", () => {
  test.each([
    ["UTF-8", Buffer.from(TEXT)],
    ["UTF-8 with a mark", Buffer.from(`\ufeff${TEXT}`)],
    ["UTF-16LE with a mark", Buffer.from(`\ufeff${TEXT}`, "utf16le")],
    ["UTF-16LE", Buffer.from(TEXT, "utf16le")],
    ["UTF-16BE", Buffer.from(TEXT, "utf16le").swap16()],
    ["GB18030", encode(TEXT, "gb18030")],
    ["old Mac line ends and blank lines", Buffer.from(`\r\r\u3000\u3000${LINES.join(" \r \r")}\r`)],
    ["zeros after the end", Buffer.concat([Buffer.from(TEXT), Buffer.alloc(400)])],
  ])("reads %s", async (_, file) => {
    expect(await read(file)).toEqual({ format: "txt", blocks: LINES.map((text) => ({ text })), gaps: [] });
  });

  test("reads Big5, and GB18030's four-byte characters", async () => {
    expect(await textsOf(encode("申請企業應當在本市註冊。", "big5"))).toEqual(["申請企業應當在本市註冊。"]);
    expect(await textsOf(Buffer.concat([encode("企业", "gb18030"), Buffer.from("95328236", "hex")]))).toEqual([
      "企业𠀀",
    ]);
  });

  test.each([
    ["建设单位或者施工单位在工程开工前", "gb18030"],
    ["完善利益機制", "big5"],
  ] as const)("never passes off a wrong guess at the encoding of %s", async (text, encoding) => {
    const { blocks, gaps } = await read(encode(text, encoding));
    expect(gaps.map(({ key }) => key)).toEqual(blocks[0].text === text ? [] : ["gap.encodingUnsure"]);
  });

  test("drops what a database cannot store, and nothing else", async () => {
    expect(await textsOf(`${TEXT}\n本\0地\u200b企业\tＡ１`)).toEqual([...LINES, "本地企业 Ａ１"]);
    expect(await textsOf("1\t同类业绩\t4\t每项得2分")).toEqual(["1\t同类业绩\t4\t每项得2分"]);
  });

  test("counts damaged characters as a gap", async () => {
    const { gaps } = await read(Buffer.from(TEXT).subarray(0, -1));
    expect(gaps).toEqual([{ key: "gap.lostCharacters", params: { count: 1 } }]);
  });

  test("keeps a tender's marks and masked names", async () => {
    const lines = ["技术参数", "# 支持双电源", "* 内存不小于8GB", "联系人：张**、李**"];
    expect(await textsOf(lines.join("\n"))).toEqual(lines);
  });
});

describe("Markdown", () => {
  test("loses its marks and keeps its numbers", async () => {
    const { format, blocks } = await read(
      "# 办法\n\n**第一条** 见[指南](https://example.invalid)。\n\n---\n3. 面积3*4*5米\n- 事项\n\n| 项目 | 分值 |\n|---|:-:|\n| 业绩 | 5 |",
    );
    expect(format).toBe("md");
    expect(blocks[0]).toEqual({ text: "办法", heading: true });
    expect(placed(blocks.slice(1))).toEqual([
      "第一条 见指南。",
      "3. 面积3*4*5米",
      "事项",
      "0.0.0 项目",
      "0.0.1 分值",
      "0.1.0 业绩",
      "0.1.1 5",
    ]);
  });
});

describe("a web page", () => {
  const page = (
    charset: string,
  ) => `<!DOCTYPE html><html><head><meta charset="${charset}"><title>门户</title><style>p{}</style></head><body>
    <ul><li><a href="/">首页</a><li><a href="/news">要闻</a></ul><script>document.write("<p>脚本</p>")</script>
    <div class="has-menu"><p>&emsp;第一条 申请企业<b>应当</b>在
      本市注册。<br>第二条 补助为100万元。</div><div class="footer">版权所有</div></body></html>`;

  test.each([
    ["UTF-8", Buffer.from(page("utf-8"))],
    ["GBK", encode(page("gb2312"), "gb18030")],
    ["UTF-8 that claims to be GBK", Buffer.from(page("gb2312"))],
    ["GBK that claims to be UTF-8", encode(page("utf-8"), "gb18030")],
  ])("in %s gives the article alone", async (_, file) => {
    expect(await read(file)).toEqual({ format: "html", blocks: LINES.map((text) => ({ text })), gaps: [] });
  });

  test("saved as one file is read too", async () => {
    const body = encode(page("gb2312"), "gb18030").toString("hex").replace(/../g, "=$&").replace(/.{72}/g, "$&=\r\n");
    const head = 'MIME-Version: 1.0\r\nContent-Type: multipart/related; boundary="=_a"\r\n\r\n';
    const part = `--=_a\r\nContent-Transfer-Encoding: quoted-printable\r\nContent-Type: text/html\r\n\r\n${body}\r\n--=_a--`;
    expect(await textsOf(head + part)).toEqual(LINES);
  });

  test("keeps list numbers and merged cells, and sees through a layout table", async () => {
    const { blocks } = await read(`<table><tr><td><ol start="2"><li><p>甲</p><li>乙</ol>
      <table><tr><td rowspan="2">丙<td>丁<tr><td>戊</table></td></tr><tr><td>己</td></tr></table>`);
    expect(placed(blocks)).toEqual(["2. 甲", "3. 乙", "0.0.0 丙", "0.0.1 丁", "0.1.1 戊", "己"]);
  });

  test("names a picture in the article that was not saved with it, but not the site's banner", async () => {
    const { gaps } = await read(
      '<body><img src="top.jpg" width="1000" height="120"><p>通知如下。</p><p><img src="page1.jpg"></p>',
    );
    expect(gaps).toEqual([{ key: "gap.picturesUnread", params: { pictures: "1" } }]);
  });
});

describe("a workbook", () => {
  test("gives every sheet, each merged cell once, and numbers as they are shown", async () => {
    const shown = [{ value: 0.3, format: "0%" }, { value: 45413, format: "yyyy年m月d日" }, 0.1 + 0.2, 123456789012];
    const { format, blocks } = await read(
      makeXlsx([
        { name: "Sheet1", rows: [["清单", "看不见"], [], [null, "甲\n乙"]], merges: ["A1:B1"] },
        { name: "空表", rows: [] },
        { name: "评分", rows: [shown] },
      ]),
    );
    expect(format).toBe("xlsx");
    expect(placed(blocks)).toEqual([
      "0.0.0 清单",
      "0.1.1 甲",
      "0.1.1 乙",
      "评分",
      "1.0.0 30%",
      "1.0.1 2024年5月1日",
      "1.0.2 0.3",
      "1.0.3 123456789012",
    ]);
  });
});
