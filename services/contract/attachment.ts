/** How a downloaded file's name crosses HTTP, where a header holds only ASCII and a name must stay a name. */

export type FileInfo = { name: string; mediaType: string };

export function attachmentHeaders({ name, mediaType }: FileInfo): Record<string, string> {
  const encoded = encodeURIComponent(name).replace(/['()*]/g, (sign) => `%${sign.charCodeAt(0).toString(16)}`);
  return {
    "content-type": mediaType,
    "content-disposition": `attachment; filename="${name.replace(/[^\w.-]/g, "_")}"; filename*=UTF-8''${encoded}`,
    "x-content-type-options": "nosniff",
    "cache-control": "no-store",
  };
}

/** Undefined if the response is not a file. */
export function attachmentOf(headers: Headers): FileInfo | undefined {
  const disposition = headers.get("content-disposition");
  if (!disposition?.startsWith("attachment")) return undefined;
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  return {
    name: encoded ? decodeURIComponent(encoded) : (/filename="?([^";]+)/.exec(disposition)?.[1] ?? "download"),
    mediaType: headers.get("content-type") ?? "application/octet-stream",
  };
}
