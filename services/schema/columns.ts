import { type HasDefault, type IsPrimaryKey, type NotNull, sql } from "drizzle-orm";
import { type PgTimestampBuilderInitial, type PgUUIDBuilderInitial, timestamp, uuid } from "drizzle-orm/pg-core";

export function primaryId(): HasDefault<IsPrimaryKey<NotNull<PgUUIDBuilderInitial<"">>>> {
  return uuid().primaryKey().defaultRandom();
}

export function moment(): PgTimestampBuilderInitial<""> {
  return timestamp({ withTimezone: true });
}

export function momentOfInsert(): HasDefault<NotNull<PgTimestampBuilderInitial<"">>> {
  // Unlike now(), this moves on within a transaction, so rows that are made together keep their order.
  return moment().notNull().default(sql`clock_timestamp()`);
}
