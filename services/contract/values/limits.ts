export const MEGABYTE = 1024 * 1024;

export const MAX_FILE_MEGABYTES = 50;
export const MAX_CHARACTERS = 2_000_000;
export const MAX_FILES_PER_UPLOAD = 20;
