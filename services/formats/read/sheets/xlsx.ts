import { drawnParagraphs, pictureIn, readGraphic, type Scale, scaleInside } from "../containers/drawings.ts";
import { leftovers } from "../containers/leftovers.ts";
import { type OfficePackage, pathsById, relationships } from "../containers/office-package.ts";
import { allText, child, descendants, type Element } from "../containers/xml.ts";
import { type Content, marginNotes, unreadObject } from "../content.ts";
import { box } from "../word/symbols.ts";
import { excelPictures, wpsPictures } from "./cell-pictures.ts";
import { asShown, checkBox, type Overlay, printedMargin, sheetContent } from "./sheet.ts";
import { readWorkbook, type XlsxSheet } from "./workbook.ts";

const BOXES = /^(checkbox|radio)$/i;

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
    const controls = readControls(parts, sheet, related("vmlDrawing"));
    return [
      ...sheetContent(sheet, [...ofWps(sheet), ...sheet.unusual.flatMap(unusualValue), ...controls]),
      ...related("drawing").flatMap((path) => readDrawing(parts, path)),
    ];
  });
  const margins = sheets.flatMap(({ margins }) => margins?.children.flatMap(({ text }) => printedMargin(text)) ?? []);
  return [...content, ...marginNotes(margins), ...leftovers(parts)];
}

/** A form's controls are drawn in VML, as comments are. Some programs keep a box's state only in a part beside that. */
function readControls(parts: OfficePackage, { path, controls }: XlsxSheet, drawings: string[]): Overlay[] {
  const shapes = drawings
    .filter((drawing) => /ObjectType=.(?!Note)/.test(Buffer.from(parts.bytes(drawing) ?? []).toString("latin1")))
    .flatMap((drawing) => descendants(parts.xml(drawing), "shape"));
  const boxes = shapes.filter((shape) => BOXES.test(child(shape, "ClientData")?.attributes.ObjectType ?? ""));
  const paths = pathsById(parts, path);
  const states = [...new Set(controls.map(({ attributes }) => paths.get(attributes.id) ?? ""))]
    .flatMap((part) => (/ctrlProp/i.test(part) ? [parts.xml(part)?.attributes ?? {}] : []))
    .filter(({ objectType = "" }) => BOXES.test(objectType));
  const statesInVml = states.length !== boxes.length || boxes.some((shape) => child(shape, "ClientData", "Checked"));
  const ticked = new Set(
    boxes.filter((shape, index) =>
      statesInVml ? child(shape, "ClientData", "Checked")?.text.trim() === "1" : states[index]?.checked === "Checked",
    ),
  );
  return shapes.flatMap((shape) => readControl(shape, ticked.has(shape)));
}

function readControl(shape: Element, isTicked: boolean): Overlay[] {
  const data = child(shape, "ClientData");
  const [column = 0, , row = 0, , , , lastRow = 0] = (child(data, "Anchor")?.text ?? "").split(",").map(Number);
  // A control often reaches a little into the rows above and below its own.
  const at = { row: Math.floor((row + lastRow) / 2) || 0, column: column || 0 };
  const type = data?.attributes.ObjectType ?? "";
  const caption = allText(child(shape, "textbox")).replace(/\s+/g, " ");
  if (BOXES.test(type)) return [checkBox(at, box(isTicked), caption)];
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
    if (child(element, "Choice", "twoCellAnchor", "sp", "spPr", "xfrm", "ext")?.attributes.cx === "0") return [];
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
