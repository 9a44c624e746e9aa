/** `fetch` cannot tell how much of a body has gone, so the router's posts with files travel by XMLHttpRequest. */
import { useSyncExternalStore } from "react";

export type Upload = { sent: number; total: number };

let current: Upload | undefined;
const watchers = new Set<() => void>();

function report(upload: Upload | undefined): void {
  current = upload;
  for (const tell of watchers) tell();
}

function watch(tell: () => void): () => void {
  watchers.add(tell);
  return () => watchers.delete(tell);
}

/** The upload under way, in bytes. */
export function useUpload(): Upload | undefined {
  return useSyncExternalStore(
    watch,
    () => current,
    () => undefined,
  );
}

/** Undefined for a request without files, which `fetch` may carry. */
export function sendUpload(address: string, init?: RequestInit): Promise<Response> | undefined {
  return init?.body instanceof FormData && hasFiles(init.body)
    ? post(address, withWholeNames(init.body), init.signal)
    : undefined;
}

function hasFiles(form: FormData): boolean {
  return Array.from(form.values()).some((value) => typeof value !== "string" && value.size > 0);
}

/** The router writes a form out and reads it back, and in that Firefox 78 cuts a file's name at a semicolon. */
function withWholeNames(form: FormData): FormData {
  const chosen = Array.from(document.querySelectorAll("input")).flatMap(({ files }) => Array.from(files ?? []));
  const mended = new FormData();
  const originalOf = (file: File): File =>
    chosen.find(({ name, size }) => size === file.size && name.startsWith(`${file.name};`)) ?? file;
  for (const [field, value] of form) {
    if (typeof value === "string") mended.append(field, value);
    else mended.append(field, value, originalOf(value).name);
  }
  return mended;
}

function post(address: string, form: FormData, signal: AbortSignal | null | undefined): Promise<Response> {
  return new Promise((resolve, reject) => {
    const request = new XMLHttpRequest();
    const cancelled = new DOMException("The upload was cancelled", "AbortError");
    if (signal?.aborted) return reject(cancelled);
    signal?.addEventListener("abort", () => request.abort());
    request.upload.onprogress = ({ loaded, total }) => report({ sent: loaded, total });
    request.onloadend = () => report(undefined);
    request.onload = () => resolve(responseOf(request));
    // The same errors as `fetch` gives.
    request.onabort = () => reject(cancelled);
    request.onerror = () => reject(new TypeError("The upload failed"));
    request.open("POST", address);
    request.send(form);
  });
}

function responseOf(request: XMLHttpRequest): Response {
  const headers = new Headers();
  for (const line of request.getAllResponseHeaders().split("\r\n")) {
    const colon = line.indexOf(":");
    if (colon > 0) headers.append(line.slice(0, colon), line.slice(colon + 1));
  }
  return new Response(request.responseText || null, { status: request.status, headers });
}
