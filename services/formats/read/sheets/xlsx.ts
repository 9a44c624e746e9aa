import { type OfficePackage, relationships } from "../containers/office-package.ts";
import { child, descendants, type Element } from "../containers/xml.ts";
import { type Content, mayHoldPassage, paragraph } from "../content.ts";
import { readWorkbook } from "./workbook.ts";

const EMU_PER_POINT = 12700;
const DEFAULT_NAME = /^(sheet|工作表) ?\d*$/i;

/** Each sheet is a table under its name, followed by the text boxes and pictures that float over it. */
export function readXlsx(parts: OfficePackage): Content {
  return readWorkbook(parts).flatMap(({ name, path, rows }): Content => {
    const drawn = relationships(parts, path)
      .filter(({ type }) => type === "drawing")
      .flatMap((drawing) => readDrawing(parts, drawing.path));
    if (rows.length === 0) return drawn;
    const cellRows = rows.map(({ cells }) => cells.map(({ column, text }) => ({ column, content: [paragraph(text)] })));
    return [paragraph(DEFAULT_NAME.test(name) ? "" : name, true), { kind: "table", rows: cellRows }, ...drawn];
  });
}

function readDrawing(parts: OfficePackage, path: string): Content {
  const drawing = parts.xml(path);
  const paths = new Map(relationships(parts, path).map((each) => [each.id, each.path]));
  const pictures = descendants(drawing, "pic")
    .filter(isLarge)
    .map((picture) => paths.get(child(picture, "blipFill", "blip")?.attributes.embed ?? "") ?? "");
  return [
    ...descendants(drawing, "p").map((line) =>
      paragraph(
        descendants(line, "t")
          .map(({ text }) => text)
          .join(""),
      ),
    ),
    ...pictures.map((picture) => ({ kind: "picture" as const, load: () => parts.bytes(picture) })),
  ];
}

function isLarge(picture: Element): boolean {
  const { cx, cy } = child(picture, "spPr", "xfrm", "ext")?.attributes ?? {};
  return !Number(cx) || mayHoldPassage(Number(cx) / EMU_PER_POINT, Number(cy) / EMU_PER_POINT);
}
