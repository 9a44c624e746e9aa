import type { HasDefault, IsPrimaryKey, NotNull } from "drizzle-orm";
import { type PgTimestampBuilderInitial, type PgUUIDBuilderInitial, timestamp, uuid } from "drizzle-orm/pg-core";

export function primaryId(): HasDefault<IsPrimaryKey<NotNull<PgUUIDBuilderInitial<"">>>> {
  return uuid().primaryKey().defaultRandom();
}

export function moment(): PgTimestampBuilderInitial<""> {
  return timestamp({ withTimezone: true });
}

export function momentOfInsert(): HasDefault<NotNull<PgTimestampBuilderInitial<"">>> {
  return moment().notNull().defaultNow();
}
