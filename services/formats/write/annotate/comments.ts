import { posix } from "node:path";
import type { Docx } from "./package.ts";
import { appendToRoot, declaringW, escapeXml, type Stamp, stamped } from "./xml-text.ts";

const DECLARATION = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>';
const NO_RELATIONSHIPS = `${DECLARATION}<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships"/>`;
const RELATIONSHIP = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/comments";
const MEDIA_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.comments+xml";
const TYPES_PATH = "/[Content_Types].xml";

/** Adds these to whatever comments the file has. */
export function addComments(docx: Docx, comments: readonly { id: number; paragraphs: string[] }[], stamp: Stamp): void {
  const path = docx.commentsPath ?? relateComments(docx);
  const added = comments.map(({ id, paragraphs }) => {
    const lines = paragraphs.flatMap((paragraph) => paragraph.split("\n"));
    const content = lines.map((line) => `<w:p><w:r><w:t xml:space="preserve">${escapeXml(line)}</w:t></w:r></w:p>`);
    return `<w:comment ${stamped(stamp, id)}>${content.join("")}</w:comment>`;
  });
  docx.write(path, appendToRoot(declaringW(docx.read(path) ?? `${DECLARATION}<w:comments/>`), added.join("")));

  const types = docx.read(TYPES_PATH);
  if (types && !types.toLowerCase().includes(`"${path.toLowerCase()}"`))
    docx.write(
      TYPES_PATH,
      appendToRoot(types, `<Override PartName="${escapeXml(path)}" ContentType="${MEDIA_TYPE}"/>`),
    );
}

function relateComments({ mainPath, read, write }: Docx): string {
  const folder = posix.dirname(mainPath);
  const listPath = posix.join(folder, "_rels", `${posix.basename(mainPath)}.rels`);
  const relationship = `<Relationship Id="rIdReviewComments" Type="${RELATIONSHIP}" Target="comments.xml"/>`;
  write(listPath, appendToRoot(read(listPath) ?? NO_RELATIONSHIPS, relationship));
  return posix.join(folder, "comments.xml");
}
