import fc from "fast-check";
import { Converter } from "opencc-js";
import { describe, expect, test } from "vitest";
import { QUOTE_LENGTH } from "#contract/common/findings.ts";
import { plainText } from "#contract/common/structured-text.ts";
import { FIGURE_CHECKS } from "#contract/common/tender.ts";
import { patternOf } from "#engine/concepts/concept.ts";
import { sieve } from "#engine/concepts/sieve.ts";
import { describeDocument, locate, reviewText, standardsFor } from "#engine/index.ts";
import { RULES } from "#engine/rules/index.ts";
import { clausesOf } from "#engine/structure/clauses.ts";
import { blocksOf, POLICY, PURCHASE } from "./documents.ts";

const check = (property, numRuns = 100) => fc.assert(property, { seed: 20240801, numRuns });

const EXAMPLES = RULES.flatMap(({ unlawful, lawful }) => [...unlawful, ...lawful]);
const example = fc.constantFrom(
  ...EXAMPLES.filter((text) => /^[\u4e00-\u9fff]{2}.*。$/.test(text) && !text.startsWith("第")),
);
const articles = fc
  .array(fc.array(example, { minLength: 1, maxLength: 3 }), { minLength: 6, maxLength: 12 })
  .map((bodies) =>
    ["某市产业扶持办法", ...bodies.map((body, index) => `第${index + 1}条 ${body.join("")}`)].join("\n"),
  );
const document = fc.oneof(fc.constantFrom(POLICY, PURCHASE), articles);

/** All that a review says, apart from the spelling of its quotes and of the rewrites that replace them. */
function verdicts(text) {
  const { kind, findings } = reviewText(blocksOf(text));
  return {
    kind,
    findings: findings.map(({ start, end, quote, rewrite, ...said }) => ({ ...said, isMended: rewrite !== null })),
  };
}

describe("the findings do not change with", () => {
  const unchangedBy = (alteration) =>
    check(
      fc.property(document, alteration, (text, alter) => {
        expect(verdicts(alter(text))).toEqual(verdicts(text));
      }),
    );
  /** Alters a random choice of the characters. */
  const hereAndThere = (alter) =>
    fc
      .array(fc.boolean(), { minLength: 7, maxLength: 40 })
      .map(
        (picks) => (text) =>
          [...text].map((character, at) => (picks[at % picks.length] ? alter(character, at) : character)).join(""),
      );
  const shift = (character, by) => String.fromCharCode(character.charCodeAt(0) + by);

  test("full-width and half-width forms", () => {
    unchangedBy(
      hereAndThere((character) =>
        /[!-~]/.test(character)
          ? shift(character, 0xfee0)
          : /[！-～]/.test(character)
            ? shift(character, -0xfee0)
            : character,
      ),
    );
  });

  test("stray spaces", () => {
    unchangedBy(hereAndThere((character, at) => character + [" ", "\u3000", "\u00a0", "\u200b"][at % 4]));
  });

  test("line ends and blank lines", () => {
    unchangedBy(fc.constantFrom("\r\n", "\r", "\n\n", " \n").map((end) => (text) => text.replaceAll("\n", end)));
  });

  test("hard wraps", () => {
    unchangedBy(
      fc
        .integer({ min: 16, max: 60 })
        .map((width) => (text) => text.replace(new RegExp(`.{${width}}(?=.)`, "g"), "$&\n")),
    );
  });

  test("traditional characters", () => {
    unchangedBy(fc.constantFrom(...["t", "tw", "hk"].map((to) => Converter({ from: "cn", to }))));
  });
});

describe("for any blocks", () => {
  const scrap = fc.oneof(
    example,
    fc.string({ unit: "binary", maxLength: 20 }),
    fc.constantFrom(
      "第一条",
      "（一）",
      "1.",
      "①",
      "附件",
      "：",
      "；",
      "。",
      "《",
      "“",
      "\t",
      "◎",
      "□",
      "\ud83d",
      "𠮷",
      "$&",
      " ".repeat(320),
      "本市".repeat(200),
    ),
  );
  const index = fc.nat(2);
  const block = fc.record(
    {
      text: fc
        .array(scrap, { minLength: 1, maxLength: 6 })
        .map((parts) => parts.join("").replace(/[\r\n]/g, "") || "空"),
      heading: fc.constant(true),
      cell: fc.record({ table: index, row: index, column: index }),
    },
    { requiredKeys: ["text"] },
  );
  const anyBlocks = fc.array(block, { maxLength: 10 });

  test("every quote stands in the text at its location, within the limits and apart from the others", () => {
    let seen = 0;
    const property = fc.property(anyBlocks, (blocks) => {
      const { kind, findings } = reviewText(blocks);
      let previousEnd = 0;
      for (const { start, end, quote, location, standard, reason, suggestion, rule } of findings) {
        expect(quote).toBe(plainText(blocks).slice(start, end));
        expect(quote.length).toBeGreaterThanOrEqual(QUOTE_LENGTH.min);
        expect(quote.length).toBeLessThanOrEqual(QUOTE_LENGTH.max);
        expect(locate(blocks, start)).toBe(location);
        expect(standardsFor(kind).map(({ id }) => id)).toContain(standard);
        expect(reason + suggestion).not.toMatch(/\{words\}|undefined/);
        // A check of a tender's figures quotes its whole line, which may hold suspected clauses too.
        if (FIGURE_CHECKS.includes(rule)) continue;
        expect(start).toBeGreaterThanOrEqual(previousEnd);
        previousEnd = end;
        seen++;
      }
    });
    check(property, 300);
    expect(seen).toBeGreaterThan(100);
  });

  test("a description holds no empty part", () => {
    check(fc.property(anyBlocks, (blocks) => Object.values(describeDocument(blocks)).every(Boolean)));
  });

  test("no clause is long enough to make a pattern slow", () => {
    const run = fc
      .tuple(scrap, fc.integer({ min: 1, max: 300 }))
      .map(([text, times]) => [{ text: text.repeat(times) || "空" }]);
    check(
      fc.property(run, (blocks) =>
        clausesOf(blocks).every(({ reading, lead }) => reading.length < 300 && lead.length < 3000),
      ),
    );
  });
});

test("the sieve never drops a pattern that matches, and drops most that do not", () => {
  const patterns = RULES.flatMap(({ signs }) => signs.map(({ words }) => patternOf(words)));
  const possible = sieve(patterns, (pattern) => pattern);
  const readings = clausesOf(blocksOf(EXAMPLES.join("\n"))).map(({ reading }) => reading);
  for (const reading of readings) {
    const matches = (pattern) => pattern.test(reading);
    expect(possible(reading).filter(matches)).toEqual(patterns.filter(matches));
  }
  expect(readings.flatMap(possible).length).toBeLessThan((readings.length * patterns.length) / 4);
});
