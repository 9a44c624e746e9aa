/** A model's reply as blocks of plain text. Whatever is not named here is shown as the characters that were typed. */
import { Marked, type MarkedToken, type Token, type TokenizerExtension, type Tokens } from "marked";
import type { ReplyBlock, Run } from "#contract/knowledge/chat/endpoints.ts";

type ListItem = Extract<ReplyBlock, { type: "list" }>["items"][number];

/** [S1] is what the model is asked for. Models also write [S1, S2], [[S1]] and 【S1】. */
export const CITATION = /[[【]{1,2}S\d{1,3}(?:[,，、] ?S?\d{1,3}){0,12}[\]】]{1,2}/;

/** The lexer's time can grow with the square of these, and no real reply has one. */
const DEEP_NESTING = /^(?: {0,3}(?:>|[-*+] |\d{1,3}\. )){9,}/gm;
const LONG_RUN_OF_MARKS = /([*_[(<>`~])(?:\s?\1){12,}/g;
const DEEPEST_LIST = 3;
const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"', nbsp: " " };

function inline(
  name: string,
  pattern: RegExp,
  tokenOf: (found: RegExpExecArray) => Tokens.Generic,
): TokenizerExtension {
  const atStart = new RegExp(`^(?:${pattern.source})`);
  return {
    name,
    level: "inline",
    start: (source) => pattern.exec(source)?.index,
    tokenizer(source) {
      const found = atStart.exec(source);
      if (!found) return undefined;
      return { ...tokenOf(found), tokens: found[1] ? this.lexer.inlineTokens(found[1]) : [] };
    },
  };
}

const markdown = new Marked({
  extensions: [
    inline("citation", CITATION, ([raw]) => ({ type: "citation", raw })),
    // CommonMark does not close **注意：** before a Chinese character, since no space follows.
    inline("strongInChinese", /\*\*([^*\s][^*\n]{0,200})\*\*/, ([raw]) => ({ type: "strong", raw })),
  ],
});

/** `supplied` are the numbers of the sources that a citation may point to. */
export function parseReply(reply: string, supplied: ReadonlySet<number>): ReplyBlock[] {
  function runsOf(tokens: readonly Token[], look?: Run["look"]): Run[] {
    return tokens.flatMap((token): Run[] => {
      if (!isStandard(token)) {
        const numbers = (token.raw.match(/\d+/g) ?? []).map(Number);
        return numbers.map((number) => ({ text: "", source: supplied.has(number) ? number : 0 }));
      }
      switch (token.type) {
        case "strong":
          return runsOf(token.tokens, "strong");
        case "em":
          return runsOf(token.tokens, look ?? "emphasis");
        case "codespan":
        case "code":
          return [{ text: token.text, look: "code" }];
        case "br":
        case "space":
          return [{ text: "\n" }];
        case "image":
        case "def":
          return [];
        case "html":
          return [{ text: /^<br ?\/?>$/i.test(token.raw) ? "\n" : token.raw, look }];
        case "escape":
          return [{ text: token.text, look }];
        case "link":
        case "paragraph":
        case "heading":
        case "blockquote":
          return runsOf(token.tokens, look);
        case "text":
          return token.tokens ? runsOf(token.tokens, look) : [{ text: decoded(token.raw), look }];
        default:
          return [{ text: token.raw, look }];
      }
    });
  }

  function itemsOf({ ordered, start, items }: Tokens.List, depth: number): ListItem[] {
    return items.flatMap(({ tokens }, index) => [
      {
        depth: Math.min(depth, DEEPEST_LIST),
        marker: ordered ? `${Number(start) + index}.` : "•",
        runs: runsOf(tokens.filter((token) => !isList(token))),
      },
      ...tokens.filter(isList).flatMap((inner) => itemsOf(inner, depth + 1)),
    ]);
  }

  function blockOf(token: MarkedToken): ReplyBlock | [] {
    const cells = (row: Tokens.TableCell[]): Run[][] => row.map(({ tokens }) => runsOf(tokens));
    switch (token.type) {
      case "space":
      case "hr":
      case "def":
        return [];
      case "list":
        return { type: "list", items: itemsOf(token, 0) };
      case "table":
        return { type: "table", head: cells(token.header), rows: token.rows.map(cells) };
      case "blockquote":
        return { type: "quote", runs: runsOf([token]) };
      case "heading":
      case "code":
        return { type: token.type, runs: runsOf([token]) };
      default:
        return { type: "paragraph", runs: runsOf([token]) };
    }
  }

  try {
    return markdown
      .lexer(reply.replace(DEEP_NESTING, "").replace(LONG_RUN_OF_MARKS, "$1$1$1"))
      .filter(isStandard)
      .flatMap(blockOf);
  } catch {
    // Nested past the depth of the stack.
    return [{ type: "paragraph", runs: [{ text: reply }] }];
  }
}

function isStandard(token: Token): token is MarkedToken {
  return token.type !== "citation";
}

function isList(token: Token): token is Tokens.List {
  return token.type === "list";
}

function decoded(text: string): string {
  return text.replace(/&(amp|lt|gt|quot|nbsp);/g, (entity, name: string) => ENTITIES[name] ?? entity);
}
