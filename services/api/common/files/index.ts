import type { Area } from "#platform/area.ts";
import { handlers } from "./handlers.ts";
import { sweepFiles } from "./stored-files.ts";

export { receiveFile } from "./handlers.ts";
export {
  addingFiles,
  claimFiles,
  copyFiles,
  downloadFile,
  findUpload,
  getFile,
  pictureTypeOf,
  releaseFile,
  type StoredFile,
  storeFile,
  sweepFiles,
  uploadedName,
} from "./stored-files.ts";

export const filesArea: Area = { handlers, scheduledJobs: [{ name: "sweep files", run: sweepFiles }] };
