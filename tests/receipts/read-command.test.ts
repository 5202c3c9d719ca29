import { execFile } from "node:child_process";
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { readToJson } from "@prokura/books/reading";
import { sum } from "@prokura/core";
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
  // The decoder has something of its own to say about this one.
  const cutHeic = Buffer.from("AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAUFtZXRhAAAAAAAAACFoZGxy", "base64");
  expect(
    await Promise.all([read("cut.pdf", "%PDF-1.7"), read("absent.pdf"), read("cut.heic", cutHeic)]),
  ).toEqual([
    failure("damaged"),
    failure("no file"),
    { code: 1, json: "", stderr: expect.stringMatching(/picture is damaged.*\n$/) },
  ]);
});

const listing = sharedFile("books/expected.tsv");

describe.skipIf(!listing)("the public files", () => {
  const cents = (text = 0) => Math.round(Number(text) * 100);
  const sumOf = (entries, name = "amountCents") => sum(entries.map((entry) => entry[name] ?? 0));
  const rows = (listing ? readFileSync(listing, "utf8").trim().split("\n").slice(1) : []).map((line) => {
    const [file, format, values] = line.split("\t");
    const said = Object.fromEntries(values.split("; ").map((pair) => pair.split("=")));
    return { file, format, values, said, read: () => readToJson(readFileSync(join(dirname(listing), file))) };
  });
  const [statements, invoices, photos] = ["entries", "number", "merchant"].map((name) =>
    rows.filter(({ said }) => said[name]),
  );

  it("are all compared", () => expect([...statements, ...invoices, ...photos]).toHaveLength(rows.length));

  it.for(statements)("$file gives its entries", async ({ format, values, said, read }) => {
    const { entries, ...summary } = await read();
    const [booked, pending] = [false, true].map((is) => entries.filter((entry) => entry.pending === is));
    expect([summary.format, booked.length]).toEqual([format.slice(0, 8), Number(said.entries)]);

    const sums = {};
    for (const { currency, amountCents } of booked) sums[currency] = (sums[currency] ?? 0) + amountCents;
    const stated = [...said.sum.matchAll(/(\S+) ([A-Z]{3})/g)];
    expect(sums).toEqual(Object.fromEntries(stated.map(([, total, currency]) => [currency, cents(total)])));

    const [count = 0, total] = said.pending?.match(/-?[\d.]+/g) ?? [];
    expect([pending.length, sumOf(pending)]).toEqual([Number(count), cents(total)]);
    expect(sumOf(booked, "feeCents")).toBe(cents(/fees are ([-\d.]+)/.exec(values)?.[1]));
    expect(sumOf(booked, "detailCount")).toBe(Number(said.txdtls ?? 0));
    expect(booked.filter(({ status }) => status !== said.status)).toEqual([]);
  });

  it.for(invoices)("$file gives its values", async ({ said, read }) => {
    const { number, type: typeCode, date, currency } = said;
    const amounts = { grossCents: cents(said.gross), dueCents: said.due ? cents(said.due) : null };
    expect(await read()).toMatchObject({ readBy: "xml", number, typeCode, date, currency, ...amounts });
  });

  it.for(photos)("$file gives its date, total and VAT", async ({ said, read }) => {
    const { vat, ...json } = await read();
    expect(json).toMatchObject({
      readBy: "ocr",
      date: said.date,
      grossCents: cents(said.gross),
      currency: "EUR",
    });
    // A name that is only in a logo cannot be read, and is then left to a person.
    if (json.merchant === null) expect(json.unsure).toContain("merchant");
    else expect(json.merchant.toLowerCase()).toContain(said.merchant.toLowerCase());
    const taxAt = (percent) =>
      sumOf(
        vat.filter(({ rate }) => rate === percent),
        "taxCents",
      );
    expect([19, 7].map(taxAt)).toEqual([cents(said.vat19), cents(said.vat7)]);
  });
});
