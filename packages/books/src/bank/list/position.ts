import type { Transaction } from "@prokura/db";
import { type SQL, sql } from "drizzle-orm";
import { z } from "zod";
import { refuseAsUnknownPage } from "../../invoices/list/position";

/** The last row of a page. The newest come first. */
export type Position = Pick<Transaction, "bookedOn" | "number">;

export const newestFirst = sql`order by booked_on desc, number desc`;

export function writePosition({ bookedOn, number }: Position): string {
  return `${bookedOn}_${number}`;
}

export function readPosition(written: string): Position {
  const [, bookedOn = "", number] = /^([^_]+)_(\d{1,9})$/.exec(written) ?? [];
  if (!z.iso.date().safeParse(bookedOn).success || bookedOn < "1900") refuseAsUnknownPage();
  return { bookedOn, number: Number(number) };
}

export function beyond(position: Position | undefined): SQL | undefined {
  return position && sql`(booked_on, number) < (${position.bookedOn}::date, ${position.number}::int)`;
}
