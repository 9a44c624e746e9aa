import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { findStandard, leftToReviewer, STANDARDS, standardsFor } from "#engine/index.ts";
import { REFERENCE_FILE, reference } from "../../../scripts/engine/reference.ts";

test("a standard is cited by instrument, article and item", () => {
  expect(findStandard("measures-19-3")).toMatchObject({
    citation: "《公平竞争审查条例实施办法》第十九条第（三）项",
    category: "costs",
    parent: "regulation-10-2",
    catchAll: false,
  });
  expect(findStandard("tender-5-11")).toMatchObject({
    citation: "《招标投标领域公平竞争审查规则》第五条第（十一）项",
    catchAll: true,
  });
  expect(findStandard("order87-55-d").citation).toBe("《政府采购货物和服务招标投标管理办法》第五十五条");
  expect(findStandard("measures-99-1")).toBeUndefined();
});

test("the 实施办法 has 66 situations and a general clause, of which 51 are concrete and each has a rule", () => {
  const measures = STANDARDS.filter(({ id }) => id.startsWith("measures-"));
  expect(measures).toHaveLength(67);
  expect(measures.filter(({ catchAll }) => !catchAll)).toHaveLength(51);
  expect(leftToReviewer("policy").filter((standard) => measures.includes(standard))).toEqual([]);
});

test("ids are unique and every parent exists", () => {
  expect(new Set(STANDARDS.map(({ id }) => id)).size).toBe(STANDARDS.length);
  expect(STANDARDS.filter(({ parent }) => parent && !findStandard(parent))).toEqual([]);
});

test("a purchase is not judged by the standards for policies", () => {
  expect(new Set(standardsFor("procurement").map(({ category }) => category))).toEqual(new Set(["procurement"]));
});

test("what no text can show is left to the reviewer", () => {
  expect(leftToReviewer("procurement").map(({ id }) => id)).toContain("notice38-1-6");
});

test("the reference page is current (npm run docs:standards)", () => {
  expect(readFileSync(REFERENCE_FILE, "utf8")).toBe(reference());
});
