import { makeZip } from "./docx.ts";

const NAMESPACES = Object.entries({
  office: "office",
  text: "text",
  table: "table",
  style: "style",
  form: "form",
  draw: "drawing",
  svg: "svg-compatible",
})
  .map(([prefix, name]) => `xmlns:${prefix}="urn:oasis:names:tc:opendocument:xmlns:${name}:1.0"`)
  .join(" ");

type Kind = "text" | "spreadsheet";

export function openDocumentXml(root: string, kind: Kind, body: string, styles = ""): string {
  return `<?xml version="1.0" encoding="UTF-8"?><office:${root} ${NAMESPACES} office:version="1.3"
    office:mimetype="application/vnd.oasis.opendocument.${kind}"><office:automatic-styles>${styles}</office:automatic-styles>
    <office:body><office:${kind}>${body}</office:${kind}></office:body></office:${root}>`;
}

export function makeOpenDocument(
  kind: Kind,
  body: string,
  styles = "",
  parts: Record<string, string | Uint8Array> = {},
) {
  const content = openDocumentXml("document-content", kind, body, styles);
  return makeZip({ mimetype: `application/vnd.oasis.opendocument.${kind}`, "content.xml": content, ...parts });
}

export const MARK_STYLES = `<style:style style:name="gone" style:family="text"><style:text-properties style:text-line-through-style="solid"/></style:style>
  <style:style style:name="sign" style:family="text"><style:text-properties style:font-name="Wingdings 2" fo:font-family="'Wingdings 2'" xmlns:fo="urn:oasis:names:tc:opendocument:xmlns:xsl-fo-compatible:1.0"/></style:style>`;

export const span = (style: string, text: string) => `<text:span text:style-name="${style}">${text}</text:span>`;

/** A sheet with struck words, a symbol, two check boxes and a text box. */
export function makeMarksSheet(): string {
  const cell = (xml: string) =>
    `<table:table-cell office:value-type="string"><text:p>${xml}</text:p></table:table-cell>`;
  const checkBox = (id: string, more: string) =>
    `<form:checkbox form:name="${id}" xml:id="${id}" form:id="${id}" ${more}/>`;
  const place = (x: number, y: number) => `svg:width="2cm" svg:height="0.4cm" svg:x="${x}cm" svg:y="${y}cm"`;
  const table = `<table:table table:name="需求"><office:forms><form:form form:name="f">
    ${checkBox("no", 'form:label="不允许" form:current-state="checked" form:state="checked"')}${checkBox("yes", 'form:label="允许"')}
    </form:form></office:forms><table:shapes><draw:control ${place(5, 0)} draw:control="no"/><draw:control ${place(7.5, 0)} draw:control="yes"/>
    <draw:rect ${place(1, 3)}><text:p>框内条款</text:p></draw:rect></table:shapes>
    <table:table-row>${cell(`不低于${span("gone", "2000")}500万元`)}${cell(`${span("sign", "R")}是`)}</table:table-row></table:table>`;
  return openDocumentXml("document", "spreadsheet", table, MARK_STYLES);
}
