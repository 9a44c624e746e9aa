import { expect, it } from "vitest";
import { UNITS } from "#api/knowledge/learning/starter/units.ts";

const questions = UNITS.flatMap((unit) => unit.questions);
const ofKind = (wanted) => questions.filter(({ kind }) => kind === wanted);
const shareOf = (list, test) => list.filter(test).length / list.length;

it("has at least 60 different questions, each with an explanation that cites an article", () => {
  expect(new Set(questions.map(({ stem }) => stem)).size).toBe(questions.length);
  expect(questions.length).toBeGreaterThanOrEqual(60);
  expect(questions.filter(({ explanation }) => !/第[一二三四五六七八九十]+条/.test(explanation))).toEqual([]);
});

it("has no single choice that can be guessed from its position or its length", () => {
  const singles = ofKind("single");
  const rankOf = ({ options, key }) => options.toSorted((a, b) => a.length - b.length).indexOf(options[key[0]]);
  for (const place of [0, 1, 2, 3]) {
    expect(
      shareOf(singles, ({ key }) => key[0] === place),
      `position ${place}`,
    ).toBeLessThan(0.35);
    expect(
      shareOf(singles, (question) => rankOf(question) === place),
      `length ${place}`,
    ).toBeLessThan(0.35);
  }
});

it("has no usual answer to the other two kinds", () => {
  expect(Math.abs(shareOf(ofKind("trueOrFalse"), ({ key }) => key[0] === 0) - 0.5)).toBeLessThan(0.1);
  const multiples = ofKind("multiple");
  for (const { key: guess } of multiples)
    expect(shareOf(multiples, ({ key }) => `${key}` === `${guess}`)).toBeLessThan(0.25);
  const areLongest = ({ options, key }) =>
    key.length < options.length &&
    options.every(
      (option, index) => key.includes(index) || key.every((right) => options[right].length > option.length),
    );
  expect(shareOf(multiples, areLongest)).toBeLessThan(0.25);
});
