import type { Wording } from "#contract/common/wording.ts";
import { errorCode } from "#platform/operator-error.ts";

/** One line for an error that comes of missing rights on the disk or in PostgreSQL, wherever it was met. */
export function setUpFault(error: unknown): Wording | undefined {
  if (!(error instanceof Error)) return undefined;
  const code = errorCode(error) ?? "";
  if (["EACCES", "EPERM", "EROFS"].includes(code) && "path" in error)
    return {
      zh: `当前用户无法使用 ${error.path}（${code}）。请用 chown -R 把数据目录交给该用户并允许写入，或另设 DATA_DIR。`,
      en: `This user cannot use ${error.path} (${code}). Make the data folder theirs (chown -R) and writable, or set another DATA_DIR.`,
    };
  // PostgreSQL's codes for a missing privilege, and for having no schema to create tables in.
  if (["42501", "3F000"].includes(code))
    return {
      zh: `DATABASE_URL 中的角色权限不足（${error.message}）。请让它成为该数据库及其表的所有者，或授予它在数据库和 public 模式上的 CREATE 权限。`,
      en: `The role in DATABASE_URL lacks a right (${error.message}). Make it the owner of the database and its tables, or grant it CREATE on the database and on the schema public.`,
    };
  if (code === "25006")
    return {
      zh: "DATABASE_URL 所指的数据库是只读的。请改为指向主库。",
      en: "The database at DATABASE_URL is read-only. Point it at the primary server.",
    };
  return setUpFault(error.cause);
}
