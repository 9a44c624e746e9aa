import { describe, expect, test } from "vitest";
import { reviewText, standardsFor } from "#engine/index.ts";
import { observe } from "#engine/observe.ts";
import { RULES } from "#engine/rules/index.ts";
import { findSign } from "#engine/rules/match.ts";
import { mainStandardsFor } from "#engine/standards/index.ts";
import { clausesOf } from "#engine/structure/clauses.ts";
import { blocksOf } from "./documents.ts";

test("every rule file is registered under its own name", () => {
  const files = Object.keys(import.meta.glob("../../../services/engine/rules/*/*.ts"));
  expect(RULES.map(({ id }) => id).sort()).toEqual(files.map((file) => file.match(/([\w-]+)\.ts$/)[1]).sort());
});

describe.each(RULES)("$id", (rule) => {
  const [kind] = Object.keys(rule.standards);
  const observed = (text) => clausesOf(blocksOf(text)).map((clause) => observe(clause, kind));
  const findings = (text) => reviewText(blocksOf(text), { kind }).findings;

  test("has a summary, a reason that quotes the clause, a suggestion and both kinds of example", () => {
    expect(rule.summary).not.toBe("");
    expect(rule.reason).toMatch(/^该条款.*\{words\}.*。$/);
    expect(rule.suggestion).toMatch(/^建议.+。”?$/);
    expect(rule.unlawful).not.toHaveLength(0);
    expect(rule.lawful).not.toHaveLength(0);
  });

  test("offers no wording that it or another rule would flag", () => {
    const offered = [rule.model ?? "", ...(rule.suggestion.match(/(?<=“)[^“”{]{8,}(?=”)/g) ?? [])];
    for (const words of offered) expect(findings(words.replace(/_+/g, "5")), words).toEqual([]);
  });

  test("cites only law that fits each kind of document", () => {
    for (const [documentKind, cited] of Object.entries(rule.standards)) {
      expect(standardsFor(documentKind).map(({ id }) => id)).toEqual(expect.arrayContaining(cited));
      expect(mainStandardsFor(documentKind).map(({ id }) => id)).toContain(cited[0]);
    }
  });

  test("has an unlawful example for each of its signs", () => {
    const examples = rule.unlawful.flatMap(observed);
    const unshown = rule.signs.filter(
      (sign) => !examples.some(({ clause, stance }) => findSign(sign, clause, stance.asserted)),
    );
    expect(unshown.map((sign) => rule.signs.indexOf(sign))).toEqual([]);
  });

  test.each(rule.unlawful)("flags %s", (text) => {
    expect(observed(text).flatMap(({ matches }) => matches.map((match) => match.rule.id))).toContain(rule.id);
    expect(findings(text).map(({ source }) => source)).toContain(rule.asks ? "check" : "rule");
  });

  test.each(rule.lawful)("leaves alone %s", (text) => {
    expect(findings(text).filter(({ source }) => source === "rule")).toEqual([]);
  });
});

test.each(RULES.filter(({ rewrite, strikes }) => rewrite || strikes))("$id rewrites one of its examples", (rule) => {
  const [kind] = Object.keys(rule.standards);
  const findings = rule.unlawful.flatMap((text) => reviewText(blocksOf(text), { kind }).findings);
  expect(findings.filter(({ rewrite }) => rewrite !== null)).not.toEqual([]);
});
