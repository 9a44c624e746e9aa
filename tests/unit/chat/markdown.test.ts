import { expect, test } from "vitest";
import { parseReply } from "#api/knowledge/chat/markdown.ts";
import { changeEvent } from "#api/knowledge/chat/reply.ts";
import { withEvent } from "#app/components/chat/view.ts";

const parse = (text) => parseReply(text, new Set([1, 2]));
const runsOf = (text) => parse(text).flatMap(({ runs }) => runs);
const shown = (text) =>
  runsOf(text)
    .map((run) => run.text)
    .join("");

test("keeps headings, lists with their own numbers, tables and quotations", () => {
  expect(parse("## 结论\n\n3. 删除\n   - 甲\n4. 修改\n\n|条|问题|\n|-|-|\n|五|`限定`|\n\n> 原文")).toMatchObject([
    { type: "heading", runs: [{ text: "结论" }] },
    {
      type: "list",
      items: [
        { depth: 0, marker: "3.", runs: [{ text: "删除" }] },
        { depth: 1, marker: "•", runs: [{ text: "甲" }] },
        { depth: 0, marker: "4." },
      ],
    },
    { type: "table", head: [[{ text: "条" }], [{ text: "问题" }]], rows: [[[{ text: "五" }], [{ look: "code" }]]] },
    { type: "quote", runs: [{ text: "原文" }] },
  ]);
});

test("closes bold type before a Chinese character", () => {
  expect(runsOf("**注意：**此条")).toEqual([{ text: "注意：", look: "strong" }, { text: "此条" }]);
});

test("drops pictures and the addresses of links, and leaves HTML as the characters that it is", () => {
  const reply = "![图](https://example.com/a.png)[点此](javascript:alert(1))[详见][x]\n\n[x]: https://example.com/b";
  expect(shown(reply)).toBe("点此详见");
  expect(JSON.stringify(parse(reply))).not.toMatch(/example|javascript/);
  expect(shown("<script>alert(1)</script>")).toBe("<script>alert(1)</script>");
  expect(shown("甲 < 乙 &amp; 丙<br>丁")).toBe("甲 < 乙 & 丙\n丁");
});

test("cites only the sources that were supplied, however the model spells it", () => {
  const cited = runsOf("甲[S1]乙【S2】丙[S1, S9]**丁[[S2]]**").flatMap(({ source }) => source ?? []);
  expect(cited).toEqual([1, 2, 1, 0, 2]);
});

test("shows a reply that is nested without end", () => {
  expect(JSON.stringify(parse(`${"> - ".repeat(2500)}末尾`))).toContain("末尾");
});

test("a reply sent as changes arrives as it would whole, wherever it is cut", () => {
  const reply = "# 结论\n\n**第五条**有问题[S1]。\n\n- 甲\n- 乙\n\n|条|问题|\n|-|-|\n|五|限定|\n";
  let turn = { reply: [] };
  for (let length = 1; length <= reply.length; length++) {
    const blocks = parse(reply.slice(0, length));
    turn = withEvent(turn, changeEvent(turn.reply, blocks));
    expect(turn.reply).toEqual(blocks);
  }
  expect(changeEvent(turn.reply, parse(`${reply}\n完`)).blocks).toHaveLength(1);
});
