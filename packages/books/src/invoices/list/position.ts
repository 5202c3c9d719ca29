import { type Day, refuse } from "@prokura/core";
import { z } from "zod";

/** The last row of a page. Drafts come first, by the microsecond in which they were begun. */
export type Position = { begun: string; id: string } | { day: Day; number: string };

export function writePosition(position: Position): string {
  return "id" in position ? `${position.begun}_${position.id}` : `${position.day}_${position.number}`;
}

export function readPosition(written: string): Position {
  const [, first = "", second = ""] = /^([^_]+)_(.+)$/.exec(written) ?? [];
  if (/^\d{1,16}$/.test(first) && z.guid().safeParse(second).success) return { begun: first, id: second };
  if (z.iso.date().safeParse(first).success && first >= "1900") return { day: first, number: second };
  refuseAsUnknownPage();
}

export function refuseAsUnknownPage(): never {
  const message = {
    de: "Diese Seite der Liste gibt es nicht. Beginnen Sie bei der ersten.",
    en: "The list has no such page. Begin at the first.",
  };
  refuse("unknownPage", message, { field: "after" });
}
