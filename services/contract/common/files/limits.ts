export const MEGABYTE = 1024 * 1024;

export const MAX_FILE_MEGABYTES = 50;
export const MAX_CHARACTERS = 2_000_000;
export const MAX_FILES_PER_UPLOAD = 20;

/** What the parts that are read from one .docx, .xlsx or .ofd may unpack to, all together. */
export const MAX_UNPACKED_MEGABYTES = 200;
export const MAX_PAGES = 3000;
/** Scanned pages and pictures recognised in one file. The rest are named as not read. */
export const MAX_OCR_PAGES = 60;
/** Files read from inside one file, at any depth. The rest are named as not read. */
export const MAX_EMBEDDED_FILES = 100;
export const MAX_IMAGE_MEGAPIXELS = 110;

/** For a sheet of data to import, as opposed to a document to review. Blank rows do not count. */
export const MAX_SHEET_MEGABYTES = 5;
export const MAX_SHEET_ROWS = 20_000;
export const MAX_SHEET_COLUMNS = 200;

/** A ZIP of documents for a task. */
export const MAX_ARCHIVE_MEGABYTES = 500;
export const MAX_ARCHIVE_FILES = 2000;
export const MAX_ARCHIVE_UNPACKED_MEGABYTES = 2048;

export const LONGEST_TITLE = 200;
