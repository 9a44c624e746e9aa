import { annex, type EmbeddedFile } from "../content.ts";
import { decodeText } from "../text/encoding.ts";
import { COMPOUND_SIGNATURE, type CompoundFile, openCompoundFile } from "./compound-file.ts";

/** Office wraps a file that it embeds in one of a few ways. They are those of Microsoft's [MS-OLEDS]. */

const UNNAMED = "嵌入对象";
/** What Office calls a part when it has kept no name. */
const MADE_UP_NAME = /(^|\/)(oleObject|Microsoft_|Object |Workbook\d|Document\d|_+\d*\.)[^/]*$/i;
/** Streams that hold a whole file: Office's own newer formats, OpenDocument, and PDF. */
const WHOLE_FILES = ["package", "package_stream", "contents"];

type Source = Uint8Array | CompoundFile | undefined;

/** The file inside an embedded object. If the wrapping is damaged, the annex has no data and ends as a gap. */
export function embeddedObject(load: () => Source, path = ""): EmbeddedFile {
  const name = path && !MADE_UP_NAME.test(path) ? path : UNNAMED;
  try {
    const source = load();
    const object = source instanceof Uint8Array ? asCompound(Buffer.from(source)) : source;
    const native = object?.streams.get("\x01ole10native")?.().subarray(4);
    if (native) return fromNative(native, name);
    return annex(name, WHOLE_FILES.map((stream) => object?.streams.get(stream)).find(Boolean) ?? (() => source));
  } catch {
    return annex(name, () => undefined);
  }
}

/** RTF keeps an object in the form of OLE 1: three counted names, and then its counted data. */
export function embeddedInRtf(bytes: Buffer): EmbeddedFile {
  try {
    let at = 8;
    for (let names = 0; names < 3; names++) at += 4 + bytes.readUInt32LE(at);
    const data = bytes.subarray(at + 4, at + 4 + bytes.readUInt32LE(at));
    return asCompound(data) ? embeddedObject(() => data) : fromNative(data, UNNAMED);
  } catch {
    return annex(UNNAMED, () => undefined);
  }
}

function asCompound(bytes: Buffer): CompoundFile | undefined {
  return bytes.toString("latin1", 0, 4) === COMPOUND_SIGNATURE ? openCompoundFile(bytes) : undefined;
}

/** Windows' packager stores a label, two paths and the file. Other programs, such as Paint, store just their file. */
function fromNative(data: Buffer, name: string): EmbeddedFile {
  if (data.readUInt16LE(0) !== 2) return annex(name, () => data);
  const labelEnd = data.indexOf(0, 2);
  const pathAt = data.indexOf(0, labelEnd + 1) + 5;
  const sizeAt = pathAt + 4 + data.readUInt32LE(pathAt);
  const size = data.readUInt32LE(sizeAt);
  const file = data.subarray(sizeAt + 4, sizeAt + 4 + size);
  return annex(decodeText(data.subarray(2, labelEnd)) || name, () => (file.length === size ? file : undefined));
}
