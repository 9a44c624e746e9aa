import { readdirSync, readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { GUIDE } from "#app/routes/common/help/guide/index.server.ts";
import routes from "#app/routes.ts";

const chapters = GUIDE.flatMap((part) => part.chapters);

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

it("has one chapter for every screen, and names no other", () => {
  const leavesOf = (list) => list.flatMap((route) => (route.children ? leavesOf(route.children) : [route]));
  const screens = leavesOf(routes)
    .filter(({ file }) => readFileSync(`app/${file}`, "utf8").match(/export default|\bdefault \}/))
    .map(({ id }) => id.replace(/\/$/, ""));
  expect(chapters.flatMap((chapter) => chapter.screens).sort()).toEqual(screens.sort());
});

it("gives each chapter a fragment of its own", () => {
  const ids = chapters.map(({ id }) => id);
  expect(ids).toEqual([...new Set(ids)]);
});
