import { MENU, type MenuPath, menuOf } from "#contract/common/menu.ts";
import { notice, Refusal } from "#contract/notices.ts";
import { type Database, only } from "#platform/database/index.ts";
import { getUser } from "./users.ts";

/** For an area that has work to hand over. The whole handover is refused if its taker could not open that work. */
export async function requireSuccessorOpens(db: Database, userId: string, path: MenuPath): Promise<void> {
  const successor = await getUser(db, userId);
  if (menuOf(successor).includes(path)) return;
  const { zh: screen, en: screenEn } = only(MENU.filter((entry) => entry.path === path)).name;
  throw Refusal.ofField(
    "toUserId",
    notice("user.successorLacksScreen", { name: successor.displayName, screen, screenEn }),
  );
}
