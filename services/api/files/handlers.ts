import { api } from "#contract/index.ts";
import { type Binding, handleUpload } from "#platform/http/binding.ts";
import { storeFile } from "./stored-files.ts";

export const handlers: Binding[] = [
  handleUpload(api.files.upload, async ({ fileName }, content, context) => {
    // Old browsers send the whole path on the user's computer.
    const name = fileName.split(/[\\/]/).findLast(Boolean) ?? "file";
    const { id } = await storeFile(context, { name, content, uploaderId: context.caller.userId });
    return { fileId: id };
  }),
];
