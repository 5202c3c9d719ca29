import { bigint, customType, timestamp, uuid } from "drizzle-orm/pg-core";

export const id = () => uuid().primaryKey().defaultRandom();
export const instant = () => timestamp({ withTimezone: true });
export const createdAt = () => instant().notNull().defaultNow();
export const bytea = customType<{ data: Uint8Array }>({ dataType: () => "bytea" });

/** Compared byte by byte, so that the words with one prefix are one range. */
export const bytewiseText = customType<{ data: string }>({ dataType: () => 'text collate "C"' });

/** For JSON that may be a bare string: Drizzle's `jsonb` parses twice, and reads "10115" back as a number. */
export const jsonValue = customType<{ data: unknown }>({
  dataType: () => "jsonb",
  toDriver: (value) => JSON.stringify(value),
});

/** Hundredths of a currency. */
export const cents = () => bigint({ mode: "number" });
