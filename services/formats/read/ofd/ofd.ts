import { posix } from "node:path";
import { child, children, descendants, type Element, parseXml } from "../containers/xml.ts";
import type { Zip } from "../containers/zip.ts";
import { type Box, compose, type Matrix, placeOfPicture } from "../pages/geometry.ts";
import { type Page, rulesOf } from "../pages/page.ts";
import type { PageSource, StoredPage } from "../pages/read-pages.ts";
import { damaged, encrypted } from "../refusals.ts";
import { figuresOf, matrixOf, numbers, svgPath, textRuns } from "./objects.ts";
import type { Mark } from "./render.ts";

const POINTS_PER_MM = 72 / 25.4;
const A4 = "0 0 210 297";
const MAX_NESTING = 8;
const MAX_OBJECTS = 200_000;

type Part = { root: Element; path: string };

/** What all the pages of one document share. */
type Shared = {
  area: string;
  templates: Map<string, string>;
  media: Map<string, string>;
  composites: Map<string, Element>;
};

/** One file can hold several documents, such as a notice and its annexes. Their pages are counted on. */
export function ofdPages(zip: Zip): PageSource {
  if (zip.names.includes("encryptions.xml")) throw encrypted();
  const index = open(zip, "/OFD.xml");
  const pages = children(index.root, "DocBody").flatMap((body) => {
    const document = open(zip, locate(index, child(body, "DocRoot")?.text));
    const shared = readShared(zip, document);
    return children(child(document.root, "Pages"), "Page").map(({ attributes }) => ({
      shared,
      path: locate(document, attributes.BaseLoc),
    }));
  });
  return {
    count: pages.length,
    async load(number) {
      const entry = pages[number - 1];
      if (!entry) throw damaged();
      return loadPage(zip, open(zip, entry.path), entry.shared, number);
    },
  };
}

function open(zip: Zip, path: string): Part {
  const bytes = zip.read(path);
  if (!bytes) throw damaged();
  return { root: parseXml(bytes), path };
}

function locate({ path }: Part, ...location: (string | undefined)[]): string {
  return posix.resolve(posix.dirname(path), ...location.map((step = "") => step.trim().replaceAll("\\", "/")));
}

function readShared(zip: Zip, document: Part): Shared {
  const common = child(document.root, "CommonData");
  const resources = [...children(common, "PublicRes"), ...children(common, "DocumentRes")]
    .map(({ text }) => locate(document, text))
    .filter((path) => zip.has(path))
    .map((path) => open(zip, path));
  const shared: Shared = {
    area: child(common, "PageArea", "PhysicalBox")?.text ?? A4,
    templates: new Map(
      children(common, "TemplatePage").map(({ attributes }) => [
        attributes.ID ?? "",
        locate(document, attributes.BaseLoc),
      ]),
    ),
    media: new Map(),
    composites: new Map(),
  };
  for (const list of resources) addResources(zip, shared, list);
  return shared;
}

function addResources(zip: Zip, { media, composites }: Shared, list: Part): void {
  for (const item of descendants(list.root, "MultiMedia")) {
    const file = child(item, "MediaFile")?.text;
    const based = locate(list, list.root.attributes.BaseLoc, file);
    media.set(item.attributes.ID ?? "", zip.has(based) ? based : locate(list, file));
  }
  for (const unit of descendants(list.root, "CompositeGraphicUnit")) composites.set(unit.attributes.ID ?? "", unit);
}

function loadPage(zip: Zip, { root, path }: Part, shared: Shared, number: number): StoredPage {
  for (const { text } of children(root, "PageRes")) {
    const list = locate({ root, path }, text);
    if (zip.has(list)) addResources(zip, shared, open(zip, list));
  }
  const [, , width = 210, height = 297] = numbers(child(root, "Area", "PhysicalBox")?.text ?? shared.area);
  const page: Page = {
    number,
    width: width * POINTS_PER_MM,
    height: height * POINTS_PER_MM,
    runs: [],
    rules: [],
    asides: [],
    ocr: false,
  };
  const pictures: Box[] = [];
  const marks: Mark[] = [];
  let [curves, objects] = [0, 0];

  function visit(element: Element | undefined, outer: Matrix, nesting: number): void {
    if (nesting > MAX_NESTING) throw damaged();
    for (const object of element?.children ?? []) {
      if (++objects > MAX_OBJECTS) throw damaged();
      const { name, attributes } = object;
      const matrix = matrixOf(object, outer);
      if (name === "TextObject") for (const run of textRuns(object, matrix)) page.runs.push(run);
      else if (name === "CompositeObject")
        visit(shared.composites.get(attributes.ResourceID ?? ""), matrix, nesting + 1);
      else if (name === "ImageObject") {
        const [, , across = 1, down = 1] = numbers(attributes.Boundary);
        const placed = attributes.CTM ? matrix : compose(matrix, [across, 0, 0, down, 0, 0]);
        pictures.push(placeOfPicture(placed));
        marks.push({ matrix: placed, picture: () => zip.read(shared.media.get(attributes.ResourceID ?? "") ?? "") });
      } else if (name === "PathObject") {
        const data = child(object, "AbbreviatedData")?.text ?? "";
        const [isStroked, drawn] = [attributes.Stroke !== "false", figuresOf(data, matrix)];
        curves += drawn.curves;
        for (const rule of drawn.figures.flatMap((points) => rulesOf(points, isStroked))) page.rules.push(rule);
        if (drawn.curves > 0 && attributes.Fill === "true")
          marks.push({ matrix, outline: svgPath(data), isEvenOdd: attributes.Rule === "Even-Odd" });
      } else visit(object, outer, nesting);
    }
  }

  const templates = children(root, "Template").flatMap(
    ({ attributes }) => shared.templates.get(attributes.TemplateID ?? "") ?? [],
  );
  for (const sheet of [...templates.map((template) => open(zip, template).root), root]) {
    visit(child(sheet, "Content"), [POINTS_PER_MM, 0, 0, POINTS_PER_MM, 0, 0], 0);
  }
  return {
    page,
    pictures,
    curves,
    glyphs: 0,
    isFlawed: () => false,
    render: async (region) => (await import("./render.ts")).render(marks, region),
  };
}
