/** What a file proved to be by its content, whatever its name says. WPS Writer's .wps is `doc`, and its .et is `xls`. */
export const FORMATS = [
  "docx",
  "doc",
  "word-xml",
  "rtf",
  "pdf",
  "ofd",
  "image",
  "html",
  "md",
  "xlsx",
  "xls",
  "odt",
  "ods",
  "txt",
] as const;
export type Format = (typeof FORMATS)[number];

/** For the upload field's `accept`. It only guides the file picker: no reader looks at a name. */
export const ACCEPTED_EXTENSIONS = [
  ".docx",
  ".doc",
  ".wps",
  ".rtf",
  ".pdf",
  ".ofd",
  ".xlsx",
  ".xls",
  ".et",
  ".odt",
  ".ods",
  ".txt",
  ".md",
  ".html",
  ".htm",
  ".mht",
  ".mhtml",
  ".jpg",
  ".jpeg",
  ".png",
  ".bmp",
  ".webp",
  ".tif",
  ".tiff",
] as const;

/** The same, for a sheet of data to import. */
export const SHEET_EXTENSIONS = [".xlsx", ".xls", ".et", ".ods", ".csv", ".tsv", ".txt"] as const;

/** Only a name tells a ZIP of documents from a .docx before it is read, and the limit on its size is needed by then. */
export function isArchiveName(name: string): boolean {
  return /\.zip$/i.test(name.trim());
}
