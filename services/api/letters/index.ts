import { userJoined } from "#api/accounts/index.ts";
import type { Area } from "#platform/area.ts";
import { bringLettersAlong } from "./drafts.ts";
import { handlers } from "./handlers.ts";

export const lettersArea: Area = {
  handlers,
  listeners: [userJoined.on((joining, { db }) => bringLettersAlong(db, joining))],
};
