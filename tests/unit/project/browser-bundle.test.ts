import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";

const ASSETS = "build/client/assets";
const built = (extension) =>
  readdirSync(ASSETS)
    .filter((name) => name.endsWith(extension))
    .map((name) => [name, readFileSync(`${ASSETS}/${name}`, "utf8")]);
const holding = (files, pattern) =>
  files.flatMap(([name, text]) => pattern.exec(text)?.map((found) => `${name}: ${found}`) ?? []);

it("sends the browser no zod, and nothing that Chromium 81 or Firefox 75 lacks", () => {
  const scripts = built(".js");
  expect(scripts.length).toBeGreaterThan(5);
  expect(
    holding(
      scripts,
      /ZodError|\.(?:at|findLast|findLastIndex|toSorted|toReversed|replaceAll)\(|Object\.(?:hasOwn|groupBy)\(|structuredClone\(|\(\?<[=!]|\\p\{/,
    ),
  ).toEqual([]);
  expect(holding(built(".css"), /:has\(|:focus-visible|aspect-ratio/)).toEqual([]);
});
