import { drawnParagraphs, pictureIn, readGraphic, type Scale, scaleInside } from "../containers/drawings.ts";
import { leftovers } from "../containers/leftovers.ts";
import { type OfficePackage, pathsById, relationships } from "../containers/office-package.ts";
import { allText, child, descendants, type Element } from "../containers/xml.ts";
import { type Content, marginNotes, unreadObject } from "../content.ts";
import { box } from "../word/symbols.ts";
import { excelPictures, wpsPictures } from "./cell-pictures.ts";
import { asShown, checkBox, type Overlay, printedMargin, sheetContent } from "./sheet.ts";
import { readWorkbook, type XlsxSheet } from "./workbook.ts";

/** Each sheet is followed by the text boxes, charts and pictures that float over it. */
export function readXlsx(parts: OfficePackage): Content {
  const sheets = readWorkbook(parts, asShown);
  const [ofWps, ofExcel] = [wpsPictures(parts), excelPictures(parts)];

  function unusualValue({ cell, ...at }: XlsxSheet["unusual"][number]): Overlay[] {
    const { vm, t: type } = cell.attributes;
    if (vm) return type === "e" ? [{ ...at, replacesText: true, content: ofExcel(Number(vm)) }] : [];
    // A program that writes a formula may leave it to Excel to work out the words.
    const isUnworked = type !== "str" && /"[^"]*\p{Script=Han}|DISPIMG/u.test(child(cell, "f")?.text ?? "");
    return isUnworked ? [{ ...at, content: [unreadObject()] }] : [];
  }

  const content = sheets.flatMap((sheet) => {
    const related = (wanted: string): string[] =>
      relationships(parts, sheet.path).flatMap(({ type, path }) => (type === wanted ? [path] : []));
    const controls = related("vmlDrawing").flatMap((path) =>
      descendants(parts.xml(path), "shape").flatMap(readControl),
    );
    return [
      ...sheetContent(sheet, [...ofWps(sheet), ...sheet.unusual.flatMap(unusualValue), ...controls]),
      ...related("drawing").flatMap((path) => readDrawing(parts, path)),
    ];
  });
  const margins = sheets.flatMap(({ margins }) => margins?.children.flatMap(({ text }) => printedMargin(text)) ?? []);
  return [...content, ...marginNotes(margins), ...leftovers(parts)];
}

function readControl(shape: Element): Overlay[] {
  const data = child(shape, "ClientData");
  const [column = 0, , row = 0, , , , lastRow = 0] = (child(data, "Anchor")?.text ?? "").split(",").map(Number);
  // A control often reaches a little into the rows above and below its own.
  const at = { row: Math.floor((row + lastRow) / 2) || 0, column: column || 0 };
  const type = data?.attributes.ObjectType ?? "";
  const caption = allText(child(shape, "textbox")).replace(/\s+/g, " ");
  if (/^(Checkbox|Radio)$/.test(type)) return [checkBox(at, box(child(data, "Checked")?.text.trim() === "1"), caption)];
  if (/^(Label|GBox)$/.test(type)) return [checkBox(at, "", caption)];
  const hasChoice = /^(Drop|List)$/.test(type) && Number(child(data, "Sel")?.text) > 0 && !child(data, "UIObj");
  return hasChoice ? [{ ...at, content: [unreadObject()] }] : [];
}

function readDrawing(parts: OfficePackage, path: string): Content {
  const paths = pathsById(parts, path);
  const target = (id: string | undefined): string => paths.get(id) ?? "";

  function read(element: Element, scale: Scale): Content {
    const { name, attributes, children } = element;
    // A control is drawn here too, as a hidden shape with its caption.
    if (descendants(child(element, "nvSpPr"), "compatExt").length > 0) return [];
    if (name === "txBody") return drawnParagraphs(element);
    if (name === "chart" || name === "relIds") return readGraphic(parts, target(attributes.id ?? attributes.dm));
    if (name === "contentPart") return [unreadObject()];
    const inner = name === "AlternateContent" ? children.slice(0, 1) : children;
    return [
      ...pictureIn(element, scale, (id) => parts.bytes(target(id))),
      ...inner.flatMap((each) => read(each, scaleInside(element, scale))),
    ];
  }

  const drawing = parts.xml(path);
  return drawing ? read(drawing, [1, 1]) : [];
}
