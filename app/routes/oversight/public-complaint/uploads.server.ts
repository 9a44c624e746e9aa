import type { FormLimits } from "#app/forms/receive.server.ts";
import { notice } from "#contract/notices.ts";
import { COMPLAINT_FILES } from "#contract/oversight/complaints/values.ts";

const { most, megabytes } = COMPLAINT_FILES;

export const COMPLAINT_FORM: Partial<FormLimits> = {
  files: most,
  fileSize: () => ({ megabytes, refusal: notice("complaint.fileTooLarge", { megabytes }) }),
};
