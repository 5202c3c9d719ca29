import { verbatim } from "@prokura/core";
import { expect, it } from "vitest";
import { byUrgency } from "./urgency";

const client = (name: string, day?: string, missingReceipts = 0, openMonths: string[] = []) => ({
  name,
  standing: {
    deadlines: day ? [{ day, words: verbatim(""), isOverdue: false }] : [],
    missingReceipts,
    openMonths,
  },
});

it("puts the earliest deadline first, then the most left to do, and a client without books last", () => {
  const ordered = [
    client("overdue", "2026-10-12"),
    client("receipts", "2027-01-11", 4),
    client("months", "2027-01-11", 0, ["2026-12-01"]),
    client("ready", "2027-01-11"),
    client("no deadline", undefined, 90),
    { name: "no books", standing: undefined },
  ];
  expect(ordered.toReversed().sort(byUrgency)).toEqual(ordered);
});
