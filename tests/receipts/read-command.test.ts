import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { readToJson } from "@prokura/books/reading";
import { sharedFile } from "@prokura/testing";
import { afterAll, describe, expect, it } from "vitest";
import { eInvoice, statement, zip } from "./files";

const folder = mkdtempSync(join(tmpdir(), "prokura-read-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(name, bytes?) {
  if (bytes) writeFileSync(join(folder, name), bytes);
  const command = ["--import=tsx", "apps/cli/src/main.ts", "read", name];
  return new Promise((resolve) => {
    execFile(process.execPath, command, { env: { INIT_CWD: folder } }, (error, stdout, stderr) =>
      resolve({ code: error?.code ?? 0, json: stdout && JSON.parse(stdout), stderr }),
    );
  });
}

it("prints an invoice, whatever its file is called", async () => {
  expect(await read("scan.csv", eInvoice())).toMatchObject({
    code: 0,
    json: {
      number: "NL-4711",
      typeCode: "380",
      date: "2026-11-02",
      grossCents: 11900,
      dueCents: 11900,
      currency: "EUR",
    },
    stderr: "",
  });
});

it("joins the statements of an archive, and names the file that it cannot read", async () => {
  const archive = zip({
    "10.csv": statement("01.10.2026;Stadtbank;Entgelt;-9,90"),
    "9.csv": statement("01.09.2026;Acme GmbH;RE-1;1.190,00"),
    "empty.csv": Buffer.alloc(0),
  });
  const { code, json, stderr } = await read("year.zip", archive);
  expect({ code, stderr }).toEqual({ code: 0, stderr: "empty.csv: The file is empty.\n" });
  expect(json.entries).toMatchObject([
    { date: "2026-09-01", amountCents: 119000, currency: "EUR", pending: false },
    { date: "2026-10-01", amountCents: -990, currency: "EUR", pending: false },
  ]);
});

it("exits with 1 and the cause otherwise", async () => {
  const failure = (cause) => ({
    code: 1,
    json: "",
    stderr: expect.stringMatching(new RegExp(`^.*${cause}.*\n$`)),
  });
  expect(await Promise.all([read("cut.pdf", "%PDF-1.7"), read("absent.pdf")])).toEqual([
    failure("damaged"),
    failure("no file"),
  ]);
});

const listing = sharedFile("books/expected.tsv");

describe.skipIf(!listing)("the public files", () => {
  const cents = (text) => Math.round(Number(text) * 100);
  const sumOf = (entries) => entries.reduce((sum, { amountCents }) => sum + amountCents, 0);
  const rows = (listing ? readFileSync(listing, "utf8").trim().split("\n").slice(1) : []).map((line) => {
    const [file, format, values] = line.split("\t");
    const said = Object.fromEntries(values.split("; ").map((pair) => pair.split("=")));
    return { file, format, said, read: () => readToJson(readFileSync(join(dirname(listing), file))) };
  });

  it("give each statement's entries and sums", async () => {
    for (const { file, said, read } of rows.filter(({ said }) => said.entries)) {
      const { entries } = await read();
      const [booked, pending] = [false, true].map((is) => entries.filter((entry) => entry.pending === is));
      expect(booked.length, file).toBe(Number(said.entries));
      for (const [, sum, currency] of said.sum.matchAll(/(\S+) ([A-Z]{3})/g))
        expect(sumOf(booked.filter((entry) => entry.currency === currency)), file).toBe(cents(sum));
      const [count = 0, sum = 0] = said.pending?.match(/-?[\d.]+/g) ?? [];
      expect([pending.length, sumOf(pending)], file).toEqual([Number(count), cents(sum)]);
    }
  });

  it("give each e-invoice's values", async () => {
    for (const { file, said, read } of rows.filter(({ said }) => said.number)) {
      const { number, type: typeCode, date, currency } = said;
      const amounts = { grossCents: cents(said.gross), ...(said.due && { dueCents: cents(said.due) }) };
      expect(await read(), file).toMatchObject({ number, typeCode, date, currency, ...amounts });
    }
  });

  it("give each photo's date and total", async () => {
    for (const { file, said, read } of rows.filter(({ format }) => format === "receipt-jpeg"))
      expect(await read(), file).toMatchObject({ date: said.date, grossCents: cents(said.gross) });
  });
});
