import { z } from "zod";
import { LONGEST_TITLE, MAX_FILES_PER_UPLOAD } from "#contract/common/files/limits.ts";
import { DOCUMENT_KINDS, REVIEW_STATUSES, RISKS } from "#contract/common/findings.ts";
import { POWERS } from "#contract/common/people.ts";
import { endpoints, signedInJson } from "#contract/endpoint.ts";
import { day, done, fileInfo, id, line, optional, pageOf, paging, says } from "#contract/fields.ts";
import { documentSummary, progress } from "./endpoints.ts";
import { INTAKE_ORIGINS, STAGES } from "./values.ts";

export const documentFilters = z.object({
  keyword: optional(line(LONGEST_TITLE)),
  status: optional(z.enum(REVIEW_STATUSES)),
  risk: optional(z.enum(RISKS)),
  from: optional(day),
  to: optional(day),
});

const list = {
  ...signedInJson,
  scopes: ["review", "read"],
  input: documentFilters.extend(paging),
  output: pageOf(documentSummary),
} as const;

const fileName = line(255, "upload.noFile");

const intake = {
  stage: z.enum(STAGES).default("draft"),
  /** Left out, the engine tells the kind from the text. */
  kind: optional(z.enum(DOCUMENT_KINDS)),
};

export const fileEndpoints = endpoints({
  /** `upload` and `saveAsDocuments` in one call, for a script. */
  startReview: {
    ...signedInJson,
    path: "gs-file/startReview",
    kind: "upload",
    scopes: ["review"],
    input: z.object({ fileName, noStateSecrets: z.literal("true", says("upload.secretsUnconfirmed")), ...intake }),
    output: z.object({ id }),
  },
  upload: {
    /** For a sheet of users, and a screenshot in feedback. */
    powers: POWERS,
    base: "business",
    method: "POST",
    path: "sa-file-baseInfo/uploadFiles",
    access: "signed-in",
    kind: "upload",
    scopes: ["review"],
    input: z.object({ fileName }),
    output: z.object({ fileId: id }),
  },
  saveAsDocuments: {
    ...signedInJson,
    path: "gs-file/saveGsFiles",
    once: true,
    scopes: ["review"],
    input: z.object({
      fileIds: z.array(id).min(1, says("upload.noFile")).max(MAX_FILES_PER_UPLOAD),
      noStateSecrets: z.literal(true, says("upload.secretsUnconfirmed")),
      origin: z.enum(INTAKE_ORIGINS).default("upload"),
      ...intake,
    }),
    output: z.object({ documentIds: z.array(id) }),
  },
  listOwn: { ...list, path: "gs-file/localUserUp/page" },
  listVisible: { ...list, path: "gs-file/page" },
  watchProgress: {
    base: "business",
    method: "POST",
    path: "gs-file/watchProgress",
    access: "signed-in",
    kind: "stream",
    input: z.object({ ids: z.array(id).min(1).max(200) }),
    /** Sent at once, on each change, and now and then without one. The stream ends when no analysis is left to run. */
    output: z.array(progress),
  },
  analyseAgain: {
    ...signedInJson,
    path: "gs-file/singleAnalysisAgain",
    input: z.object({ id }),
    output: done,
  },
  remove: {
    ...signedInJson,
    path: "gs-file/remove",
    input: z.object({ id }),
    output: done,
  },
  downloadOriginal: {
    base: "business",
    method: "GET",
    path: "gs-file/download",
    access: "signed-in",
    kind: "download",
    input: z.object({ id }),
    output: fileInfo,
  },
});
