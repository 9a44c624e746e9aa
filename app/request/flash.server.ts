import { randomUUID } from "node:crypto";
import { redirect, type TypedResponse } from "@remix-run/node";
import type { Flash } from "#app/components/shell.ts";
import type { RequestContext } from "./context.server.ts";
import { cookies } from "./cookies.server.ts";

/** Ends a post: sends the user on, and tells them there how it went. */
export async function redirectWithMessage(
  { jar }: RequestContext,
  to: string,
  text: string,
  tone: Flash["tone"] = "done",
): Promise<TypedResponse<never>> {
  return redirect(to, { headers: { "set-cookie": await cookies.flash.write(jar, { id: randomUUID(), text, tone }) } });
}

export async function takeFlash({ jar }: RequestContext, headers: Headers): Promise<Flash | null> {
  const flash = await cookies.flash.read(jar);
  if (flash) headers.append("set-cookie", await cookies.flash.clear(jar));
  return flash ?? null;
}
