import { posix } from "node:path";
import { child, children, descendants, type Element, parseXml } from "../containers/xml.ts";
import type { Zip } from "../containers/zip.ts";
import { annex, type Content } from "../content.ts";
import { compose, type Matrix, moved } from "../pages/geometry.ts";
import type { PageSource } from "../pages/read-pages.ts";
import type { StoredPage } from "../pages/stored-page.ts";
import { damaged, encrypted } from "../refusals.ts";
import { type Resources, readDrawing } from "./drawing.ts";
import { numbers } from "./objects.ts";

const POINTS_PER_MM = 72 / 25.4;
const A4 = "0 0 210 297";

type Part = { root: Element; path: string };

/** What all the pages of one document share. */
type Shared = Resources & {
  area: string;
  /** The paths of the templates by their ids, and of the lists of annotations by their pages' ids. */
  templates: Map<string, string>;
  annotations: Map<string, string>;
};

/** One file can hold several documents, such as a notice and its annexes. Their pages are counted on. */
export function ofdPages(zip: Zip): PageSource {
  if (zip.names.includes("encryptions.xml")) throw encrypted();
  const index = open(zip, "/OFD.xml");
  const documents = children(index.root, "DocBody").map((body) =>
    open(zip, locate(index, child(body, "DocRoot")?.text)),
  );
  const pages = documents.flatMap((document) => {
    const shared = readShared(zip, document);
    return children(child(document.root, "Pages"), "Page").map(({ attributes }) => ({
      shared,
      id: attributes.ID ?? "",
      path: locate(document, attributes.BaseLoc),
    }));
  });
  return {
    count: pages.length,
    annexes: documents.flatMap((document) => attachmentsOf(zip, document)),
    async load(number) {
      const entry = pages[number - 1];
      if (!entry) throw damaged();
      return loadPage(zip, open(zip, entry.path), entry.shared, entry.id);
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

/** The lists that a document names in its elements called `name`. */
function listed(zip: Zip, document: Part, name: string): Part[] {
  return children(document.root, name).flatMap(({ text }) =>
    text.trim() && zip.has(locate(document, text)) ? [open(zip, locate(document, text))] : [],
  );
}

/** An attachment that a reader is not shown holds data for other programs. */
function attachmentsOf(zip: Zip, document: Part): Content {
  return listed(zip, document, "Attachments").flatMap((list) =>
    children(list.root, "Attachment")
      .filter(({ attributes }) => attributes.Visible !== "false")
      .map((item) => {
        const file = child(item, "FileLoc")?.text ?? "";
        return annex(
          item.attributes.Name || file,
          () => zip.read(locate(list, file)) ?? zip.read(locate(document, file)),
        );
      }),
  );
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
    annotations: new Map(
      listed(zip, document, "Annotations").flatMap((list) =>
        children(list.root, "Page").map((page) => [
          page.attributes.PageID ?? "",
          locate(list, child(page, "FileLoc")?.text),
        ]),
      ),
    ),
    media: new Map(),
    byId: new Map(),
    fonts: new Map(),
  };
  for (const list of resources) addResources(zip, shared, list);
  return shared;
}

function addResources(zip: Zip, { media, byId, fonts }: Shared, list: Part): void {
  for (const item of descendants(list.root, "MultiMedia")) {
    const file = child(item, "MediaFile")?.text;
    const based = locate(list, list.root.attributes.BaseLoc, file);
    media.set(item.attributes.ID ?? "", () => zip.read(zip.has(based) ? based : locate(list, file)));
  }
  for (const item of ["CompositeGraphicUnit", "DrawParam"].flatMap((name) => descendants(list.root, name)))
    byId.set(item.attributes.ID ?? "", item);
  for (const { attributes } of descendants(list.root, "Font")) {
    fonts.set(attributes.ID ?? "", { name: attributes.FontName ?? "", isEmbedded: false, isUnmapped: false });
  }
}

function loadPage(zip: Zip, page: Part, shared: Shared, id: string): StoredPage {
  const { root } = page;
  for (const list of listed(zip, page, "PageRes")) addResources(zip, shared, list);
  const [, , across = 210, down = 297] = numbers(child(root, "Area", "PhysicalBox")?.text ?? shared.area);
  const [width, height] = [across * POINTS_PER_MM, down * POINTS_PER_MM];
  const templates = (isInFront: boolean): Element[] =>
    children(root, "Template").flatMap(({ attributes }) => {
      const path = shared.templates.get(attributes.TemplateID ?? "");
      return path && (attributes.ZOrder === "Foreground") === isInFront ? [open(zip, path).root] : [];
    });
  const notes = shared.annotations.get(id);
  const sheets = [
    ...[...templates(false), root, ...templates(true)].flatMap((sheet) => children(sheet, "Content")),
    ...(notes && zip.has(notes) ? [open(zip, notes).root] : []),
  ];
  const read = (view: Matrix): ReturnType<typeof readDrawing> =>
    readDrawing(
      sheets,
      shared,
      compose(view, [POINTS_PER_MM, 0, 0, POINTS_PER_MM, 0, 0]),
      moved(view, { left: 0, top: 0, right: width, bottom: height }),
    );
  return {
    width,
    height,
    draw: (view) => read(view).drawing,
    render: async (region, view) => (await import("./render.ts")).render(read(view).marks, region),
  };
}
