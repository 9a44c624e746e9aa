import { api } from "#contract/index.ts";
import { type Binding, handleUpload } from "#platform/http/binding.ts";
import { storeFile, uploadedName } from "./stored-files.ts";

export const handlers: Binding[] = [
  handleUpload(api.files.upload, async ({ fileName }, content, context) => {
    const name = uploadedName(fileName);
    const { id } = await storeFile(context, { name, content, uploaderId: context.caller.userId });
    return { fileId: id };
  }),
];
