import { sql } from "drizzle-orm";
import { pgTable, uuid } from "drizzle-orm/pg-core";
import { createdAt, instant } from "./columns";
import { users } from "./logins";
import { deskReads } from "./policies";

/** The operator's people. The application's role can read this table at the desk, and never write it. */
export const staff = pgTable(
  "staff",
  {
    /** Their account cannot be deleted, because timelines name them. */
    userId: uuid()
      .primaryKey()
      .references(() => users.id, { onDelete: "restrict" }),
    deactivatedAt: instant(),
    /** A new case goes to whoever has had none for longest. */
    lastAssignedAt: instant(),
    createdAt: createdAt(),
  },
  () => [deskReads()],
);

export const colleagues = deskReads(sql`id in (select user_id from staff)`).link(users);
