import { index, pgTable, smallint, text, uuid } from "drizzle-orm/pg-core";
import { type FilePermission, ROLES } from "#contract/common/people.ts";
import { INVITATION_STATES } from "#contract/oversight/administration/values.ts";
import { moment, momentOfInsert, primaryId } from "#schema/columns.ts";
import { institutions, users } from "#schema/identity/accounts.ts";

/** An offer to a trial account, with the place that it would have in the institution. */
export const invitations = pgTable(
  "invitations",
  {
    id: primaryId(),
    institutionId: uuid()
      .notNull()
      .references(() => institutions.id, { onDelete: "cascade" }),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    inviterId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    phone: text().notNull(),
    displayName: text().notNull(),
    department: text(),
    roles: text({ enum: ROLES }).array().notNull(),
    filePermission: smallint().$type<FilePermission>().notNull(),
    /** One that is still "pending" here after `expiresAt` has expired. */
    state: text({ enum: INVITATION_STATES }).notNull().default("pending"),
    createdAt: momentOfInsert(),
    expiresAt: moment().notNull(),
  },
  (table) => [index("invitations_institution").on(table.institutionId), index("invitations_user").on(table.userId)],
);
