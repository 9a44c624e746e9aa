// The import walls of docs/architecture.md.
import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, it } from "vitest";

const { imports: ALIASES } = JSON.parse(readFileSync("package.json", "utf8"));

const MAY_IMPORT = {
  app: ["contract", "public"],
  api: ["contract", "engine", "formats", "schema", "platform"],
  contract: [],
  engine: ["contract"],
  formats: ["contract"],
  schema: ["contract"],
  platform: ["contract"],
  server: ["api", "contract", "engine", "formats", "schema", "platform"],
};

const GROUPS = ["common", "identity", "review", "oversight", "knowledge", "reporting"];
const GROUPED = ["services/api", "services/contract", "services/schema", "app/routes"];

const files = ["app", "server", "services"].flatMap((top) =>
  readdirSync(top, { recursive: true })
    .filter((name) => /\.tsx?$/.test(name))
    .map((name) => `${top}/${name.replaceAll("\\", "/")}`),
);

const edges = files.flatMap((from) =>
  [...readFileSync(from, "utf8").matchAll(/(?:\bfrom|\bimport\(?)\s*"([^"\s]+)"/g)].map(([, specifier]) => {
    const alias = ALIASES[`${specifier.split("/")[0]}/*`];
    if (alias) return { from, to: posix.normalize(alias.replace("*", specifier.slice(specifier.indexOf("/") + 1))) };
    return specifier.startsWith(".")
      ? { from, to: posix.join(posix.dirname(from), specifier) }
      : { from, library: specifier };
  }),
);
const inner = edges.filter(({ to }) => to);

const roomOf = (path) => path.replace(/^services\//, "").split("/")[0];
const areaOf = (path) => /^services\/api\/([^/]+\/[^/]+)\//.exec(path)?.[1];

it("finds the imports", () => {
  expect(inner).toContainEqual({ from: "server/areas.ts", to: "services/api/review/documents/index.ts" });
});

it("lets each room import only those beneath it", () => {
  const isOpen = ({ from, to }) =>
    [roomOf(from), ...MAY_IMPORT[roomOf(from)]].includes(roomOf(to)) ||
    (from === "server/direct-client.ts" && to.startsWith("app/upstream/"));
  expect(inner.filter((edge) => !isOpen(edge))).toEqual([]);
});

it("lets an area be used only through its index, with no cycles", () => {
  const crossing = inner.filter(({ from, to }) => areaOf(to) && areaOf(to) !== areaOf(from));
  expect(crossing.filter(({ to }) => to !== `services/api/${areaOf(to)}/index.ts`)).toEqual([]);

  // Whatever imports no remaining area can go. What is left at the end is in a cycle.
  let left = crossing.filter(({ from }) => areaOf(from)).map(({ from, to }) => [areaOf(from), areaOf(to)]);
  for (let before = -1; before !== left.length; ) {
    before = left.length;
    left = left.filter(([, to]) => left.some(([from]) => from === to));
  }
  expect(left).toEqual([]);
});

it("has the same groups in the handlers, the contract, the tables and the routes", () => {
  for (const room of GROUPED) {
    const folders = readdirSync(room, { withFileTypes: true }).filter((entry) => entry.isDirectory());
    expect(folders.map(({ name }) => name).filter((name) => name !== "migrations")).toEqual(GROUPS.toSorted());
  }
});

it("lets a group import only from those before it", () => {
  const rankOf = (path) => GROUPS.indexOf(GROUPED.some((room) => path.startsWith(`${room}/`)) && path.split("/")[2]);
  // A screen may call any endpoint. A table of `common` may have a foreign key to a user or a document.
  const isOpen = ({ from, to }) =>
    (roomOf(from) === "app" && roomOf(to) === "contract") ||
    (from.startsWith("services/schema/common/") && /schema\/(identity\/accounts|review\/documents)\.ts$/.test(to));
  const upward = inner.filter((edge) => rankOf(edge.from) >= 0 && rankOf(edge.to) > rankOf(edge.from) && !isOpen(edge));
  expect(upward).toEqual([]);
});

it("keeps the engine from the machine, and what a browser loads from zod", () => {
  expect(edges.filter(({ from, library }) => roomOf(from) === "engine" && library?.startsWith("node:"))).toEqual([]);
  const isForBrowsers = (path) =>
    /^services\/contract\/(notices\.ts|\w+\/)/.test(path) && !path.endsWith("endpoints.ts");
  expect(edges.filter(({ from, to }) => isForBrowsers(from) && !isForBrowsers(to ?? ""))).toEqual([]);
});
