import { type Content, type Picture, paragraph, pictureOfSize } from "../content.ts";
import { type OfficePackage, relationships } from "./office-package.ts";
import { allText, child, descendants, type Element } from "./xml.ts";

/** DrawingML, in which .docx and .xlsx keep pictures, charts and diagrams. */

const EMU_PER_POINT = 12700;

/** How much the groups around a shape enlarge it, across and down. */
export type Scale = [number, number];

export function scaleInside(element: Element, outer: Scale): Scale {
  const frame = child(element, "grpSpPr", "xfrm");
  if (!frame) return outer;
  const ratio = (side: string): number =>
    Number(child(frame, "ext")?.attributes[side]) / Number(child(frame, "chExt")?.attributes[side]) || 1;
  return [outer[0] * ratio("cx"), outer[1] * ratio("cy")];
}

/** The picture that a shape shows or is filled with. One of unknown size is taken to be large. */
export function pictureIn(shape: Element, scale: Scale, load: (id: string) => Uint8Array | undefined): Picture[] {
  const fill = child(shape, "spPr", "blipFill");
  const blip = child(shape.name === "pic" ? child(shape, "blipFill") : fill, "blip");
  if (!blip && shape.name !== "pic") return [];
  const { cx, cy } = child(shape, "spPr", "xfrm", "ext")?.attributes ?? {};
  const points = (length: string | undefined, factor: number): number =>
    (Number(length) * factor) / EMU_PER_POINT || Infinity;
  return pictureOfSize(points(cx, scale[0]), points(cy, scale[1]), () => load(blip?.attributes.embed ?? ""));
}

export function drawnParagraphs(holder: Element | undefined): Content {
  const isStruck = (run: Element): boolean => /^(sng|dbl)/.test(child(run, "rPr")?.attributes.strike ?? "");
  return descendants(holder, "p").map(({ children }) =>
    paragraph(
      children.map((run) => (run.name === "br" ? "\n" : isStruck(run) ? "" : allText(child(run, "t")))).join(""),
    ),
  );
}

/** The words of a chart or a diagram, and of the shapes laid over it. */
export function readGraphic(parts: OfficePackage, path: string): Content {
  const graphic = parts.xml(path);
  // A chart's own workbook holds only what the chart shows, so it is no annex.
  const related = relationships(parts, path);
  for (const { type, path } of related) if (/^(package|oleObject)$/.test(type)) parts.bytes(path);
  const overlays = related.filter(({ type }) => type === "chartUserShapes").map((each) => parts.xml(each.path));
  const labels = new Set(descendants(graphic, "pt").map((point) => child(point, "v")?.text ?? point.text));
  return [
    ...[graphic, ...overlays].flatMap(drawnParagraphs),
    ...[...labels].filter((label) => /\p{Script=Han}/u.test(label)).map((label) => paragraph(label)),
  ];
}
