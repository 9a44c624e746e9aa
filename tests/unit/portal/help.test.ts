import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { GUIDE } from "#app/routes/common/help/guide.server.ts";

it("quotes only words that are on a screen", () => {
  const labels = new Set(
    ["app", "services/contract"]
      .flatMap((top) => readdirSync(top, { recursive: true }).map((name) => `${top}/${name}`))
      .filter((path) => /\.tsx?$/.test(path))
      // A label may end in a count, as in 标准（{count} 项）.
      .flatMap((path) => [...readFileSync(path, "utf8").matchAll(/zh: "([^"（]+)/g)].map(([, label]) => label)),
  );
  const quoted = [...JSON.stringify(GUIDE).matchAll(/“([^”]+)”/g)].map(([, words]) => words);
  expect(quoted).toContain("快速审查");
  expect(quoted.filter((words) => !labels.has(words))).toEqual([]);
});
