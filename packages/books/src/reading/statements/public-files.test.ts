import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { sum } from "@prokura/core/pure";
import { sharedFile } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { read } from "./fixtures";

const list = sharedFile("books/expected.tsv") ?? "";
const statements = (list && readFileSync(list, "utf8"))
  .split("\n")
  .map((line) => line.trim().split("\t") as [string, string, string])
  .filter(([, format]) => /^(csv|camt|mt940)/.test(format));
const centsIn = (text = "0") => Math.round(Number(text) * 100);

describe.skipIf(!list)("the public statements", () => {
  it("are listed", () => expect(statements.length).toBeGreaterThan(40));

  it.each(statements)("%s has its expected values", async (file, format, expected) => {
    const { entries, ...summary } = await read(readFileSync(join(dirname(list), file)));
    const booked = entries.filter(({ pending }) => !pending);
    const pending = entries.filter(({ pending }) => pending).map(({ amountCents }) => amountCents);
    const sums: Record<string, number> = {};
    for (const { currency, amountCents } of booked) sums[currency] = (sums[currency] ?? 0) + amountCents;
    const stated = [...(/sum=([^;]*)/.exec(expected)?.[1] ?? "").matchAll(/(\S+) ([A-Z]{3})/g)];
    const [, pendingCount = 0, pendingSum] = /pending=(\d+) \(sum ([-\d.]+)/.exec(expected) ?? [];

    expect(summary.format).toBe(format.slice(0, 8));
    expect(booked).toHaveLength(Number(/entries=(\d+)/.exec(expected)?.[1]));
    expect(sums).toEqual(Object.fromEntries(stated.map(([, total, currency]) => [currency, centsIn(total)])));
    expect([pending.length, sum(pending)]).toEqual([Number(pendingCount), centsIn(pendingSum)]);
    const fees = /fees are ([-\d.]+)/.exec(expected)?.[1];
    expect(sum(booked.map(({ feeCents = 0 }) => feeCents))).toBe(centsIn(fees));
  });
});
