import { type OfficePackage, pathsById } from "../containers/office-package.ts";
import { child, children, descendants } from "../containers/xml.ts";
import type { Content } from "../content.ts";
import { pictureByPixels } from "../text/html-pictures.ts";
import type { Overlay, Sheet } from "./sheet.ts";

/** A picture set in a cell is the cell's value. WPS and Excel each keep it in parts of their own. */

const WPS_PICTURES = "/xl/cellimages.xml";
const RICH_PICTURES = "/xl/richData/richValueRel.xml";

/** WPS leaves a formula with the picture's name in the cell. */
export function wpsPictures(parts: OfficePackage | undefined): (sheet: Sheet) => Overlay[] {
  const paths = parts && pathsById(parts, WPS_PICTURES);
  const byName = new Map(
    descendants(parts?.xml(WPS_PICTURES), "pic").map((picture) => [
      child(picture, "nvPicPr", "cNvPr")?.attributes.name,
      paths?.get(child(picture, "blipFill", "blip")?.attributes.embed),
    ]),
  );
  return ({ cells }) =>
    cells.flatMap((cell) => {
      const name = /^=?(?:_xlfn\.)?DISPIMG\("([^"]*)"/.exec(cell.text)?.[1];
      return name ? [{ ...cell, replacesText: true, content: inCell(parts?.bytes(byName.get(name) ?? "")) }] : [];
    });
}

/** Excel gives the cell a number, which leads through four lists to the picture. */
export function excelPictures(parts: OfficePackage): (number: number) => Content {
  const metadata = parts.xml("/xl/metadata.xml");
  const [records, blocks] = [descendants(child(metadata, "valueMetadata"), "rc"), descendants(metadata, "rvb")];
  const values = children(parts.xml("/xl/richData/rdrichvalue.xml"), "rv");
  const pictures = children(parts.xml(RICH_PICTURES), "rel");
  const paths = pathsById(parts, RICH_PICTURES);
  return (number) => {
    const block = blocks[Number(records[number - 1]?.attributes.v)];
    const picture = pictures[Number(child(values[Number(block?.attributes.i)], "v")?.text)];
    return inCell(parts.bytes(paths.get(picture?.attributes.id) ?? ""));
  };
}

function inCell(bytes: Uint8Array | undefined): Content {
  return bytes ? pictureByPixels(bytes) : [{ kind: "picture", load: () => undefined }];
}
