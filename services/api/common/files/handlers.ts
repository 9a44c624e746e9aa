import { api } from "#contract/index.ts";
import { type Binding, type Context, handleUpload } from "#platform/http/binding.ts";
import { storeFile, uploadedName } from "./stored-files.ts";

export async function receiveFile(
  { fileName }: { fileName: string },
  content: AsyncIterable<Uint8Array>,
  context: Context,
): Promise<{ fileId: string }> {
  const { id } = await storeFile(context, { name: uploadedName(fileName), content, uploaderId: context.caller.userId });
  return { fileId: id };
}

export const handlers: Binding[] = [handleUpload(api.files.upload, receiveFile)];
