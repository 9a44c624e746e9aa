export { fileHandlers } from "./handlers.ts";
export { claimFiles, downloadFile, getFile, releaseFile, sweepFiles } from "./stored-files.ts";
