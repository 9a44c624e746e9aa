// The process in which a user's .docx is annotated. Like the one that analyses, it can be killed at any moment.
import { readFile } from "node:fs/promises";
import { type Notice, notice, Refusal } from "#contract/notices.ts";
import { type Annotation, annotateDocx } from "#formats/write/annotate/index.ts";
import { errorCode } from "#platform/operator-error.ts";
import { serveTasks } from "#platform/sandbox/child.ts";

export type AnnotationTask = Annotation & { path: string };
export type Annotated = { content: Uint8Array } | { refusal: Notice };

serveTasks(async (task: AnnotationTask): Promise<Annotated> => {
  try {
    return { content: await annotateDocx(await readFile(task.path), task) };
  } catch (error) {
    if (errorCode(error) === "ENOENT") return { refusal: notice("document.originalLost") };
    if (error instanceof Refusal) return { refusal: error.notice };
    throw error;
  }
});
