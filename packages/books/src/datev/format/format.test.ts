import { readFileSync } from "node:fs";
import { readDatevFile, sharedFile } from "@prokura/testing";
import { expect, test } from "vitest";
import { paperFor, Sheet } from "../../ledger/fixtures";
import { postTransaction } from "../../ledger/transaction-rules";
import { batchesIn } from "./batches";
import { headOf, lineOf, textCell, voucherCell } from "./extf";
import { bookingFormat, labelFormat, partyFormat } from "./formats";
import { rowsFor } from "./rows";

const rules = { chart: "skr03", isCompany: false, own: new Map(), money: new Map(), methodOn: () => "soll" };
const usual = {
  kind: "invoice",
  bookedOn: "2027-01-10",
  voucher: "RE-1",
  partnerNumber: 10_001,
  documents: [],
};

/** Amount, S or H, Konto, Gegenkonto and key, and the further columns that are asked for. */
function rowsOf(entry, changes = {}, more: number[] = []) {
  return rowsFor({ ...usual, isReversal: false, ...entry }, { ...rules, ...changes }, false).map((line) => {
    const cells = line.replaceAll('"', "").split(";");
    return [1, 2, 7, 8, 9, ...more]
      .map((column) => cells[column - 1])
      .filter(Boolean)
      .join(" ");
  });
}

function spent(part, changes = {}) {
  const transaction = { amount: part.amount, currency: "EUR", status: "checked", bookedOn: usual.bookedOn };
  return {
    kind: "transaction",
    postings: postTransaction({ ...transaction, parts: [part], ...changes }, [], "bank"),
  };
}

test("an invoice is one gross row for each rate, on an automatic account without a key", () => {
  const [postings] = new Sheet(paperFor([[1000_00], [100_00, 7]])).entries;
  expect(rowsOf({ postings })).toEqual(["1190,00 S 10001 8400", "107,00 S 10001 8300"]);
  expect(rowsOf({ postings, partnerNumber: 70_000 }, { chart: "skr04" })).toEqual([
    "1190,00 S 10000 4400",
    "107,00 S 10000 4300",
  ]);
});

test("a service to an EU business names its VAT ID, and the month in which it counts", () => {
  const paper = paperFor([[2000_00]], { treatment: "euService", suppliedFrom: "2026-12-20" });
  const entry = {
    postings: new Sheet(paper).entries[0],
    suppliedOn: "2026-12-20",
    partnerVatId: "FR40303265045",
  };
  expect(rowsOf(entry, {}, [40, 115, 116])).toEqual(["2000,00 S 10001 8336 FR40303265045 20122026 20122026"]);
});

test("under Ist a sale waits for its payment", () => {
  const [invoice, payment] = new Sheet(paperFor([[1000_00]])).pay("2027-01-10", 595_00).entries;
  const ist = { methodOn: () => "ist" };
  expect(rowsOf({ postings: invoice }, ist)).toEqual(["1000,00 S 10001 8200", "190,00 S 10001 1766"]);
  expect(rowsOf({ postings: payment }, ist, [42])).toEqual([
    "595,00 H 10001 1360",
    "595,00 S 8200 8400 S",
    "95,00 H 8200 1766",
  ]);
});

test.each([
  [{ category: "literature", vat: "vat7", amount: -24_95 }, ["24,95 H 1200 4940 8"]],
  [{ category: "goods", vat: "vat19", amount: -119_00 }, ["119,00 H 1200 3400"]],
  [
    { category: "office", vat: "vat19", amount: -119_00, tax: -19_01 },
    ["118,99 H 1200 4930 9", "0,01 H 1200 1576"],
  ],
  [{ category: "office", vat: "vat19", amount: -119_00, smallBusiness: true }, ["119,00 H 1200 4930"]],
  [{ category: "software", vat: "euService", amount: -100_50 }, ["100,50 H 1200 4964 506"]],
  [
    { category: "software", vat: "foreignService", amount: -50_00, smallBusiness: true },
    ["50,00 H 1200 4964 95 1"],
  ],
  [
    { category: "office", vat: "euGoods19", amount: -100_00, smallBusiness: true },
    ["100,00 H 1200 3435", "119,00 S 4930 3435 40"],
  ],
  [{ category: "importVat", vat: "none", amount: -57_00 }, ["57,00 H 1200 1588"]],
  [{ category: "private", vat: "none", amount: -5 }, ["0,05 H 1200 1800"]],
  [{ category: "private", vat: "none", amount: 500_00 }, ["500,00 S 1200 1890"]],
])("%j", (part, rows) => {
  expect(rowsOf(spent(part), {}, [43])).toEqual(rows);
});

test("text stays text, in one line of Windows-1252", () => {
  expect(textCell(' =HYPERLINK("x")\r\n;1', 60)).toBe(`'=HYPERLINK("x") ;1`);
  expect(textCell("\u200b＝1+1", 60)).toBe("'=1+1");
  expect(textCell("Łukasz Dvořák, 5 € für Mu\u0308ller 😀", 60)).toBe("Lukasz Dvorák, 5 € für Müller ?");
  expect(textCell("ä".repeat(70), 60)).toHaveLength(60);
  expect(lineOf(["#Zahl", "Text", "Leer"], { 1: 1, 2: 'a";b' })).toBe('1;"a"";b";""\r\n');
  expect(["RE 2027.01_ä", "=+1", `${"X".repeat(40)}7`].map(voucherCell)).toEqual([
    "RE-2027-01-a",
    "1",
    `${"X".repeat(35)}7`,
  ]);
});

test("a file ends with the fiscal year, and where closed months do", () => {
  expect(batchesIn({ from: "2026-05-15", to: "2026-09-10" }, 7, new Map([["2026-07-01", "soll"]]))).toEqual([
    { from: "2026-05-15", to: "2026-06-30", fiscalYearFrom: "2025-07-01", isLocked: true },
    { from: "2026-07-01", to: "2026-07-31", fiscalYearFrom: "2026-07-01", isLocked: true },
    { from: "2026-08-01", to: "2026-09-10", fiscalYearFrom: "2026-07-01", isLocked: false },
  ]);
});

test("the first line has DATEV's 31 fields, and each kind of file its columns", () => {
  const batch = { from: "2027-01-01", to: "2027-01-31", isLocked: false };
  const sender = {
    advisorNumber: 1001,
    clientNumber: 456,
    chart: "skr03",
    madeAt: new Date("2027-02-03T08:05:09Z"),
  };
  expect(
    headOf(bookingFormat, { ...sender, title: "Januar 2027", fiscalYearFrom: "2027-01-01", batch }),
  ).toContain(
    '"EXTF";700;21;"Buchungsstapel";13;20270203090509000;;"RE";"Prokura";"";1001;456;20270101;4;20270101;20270131;"Januar 2027";"";1;0;0;"EUR";;"";;;"03";;;"";""\r\n',
  );
  expect([bookingFormat, labelFormat, partyFormat].map(({ columns }) => columns.length)).toEqual([
    125, 3, 254,
  ]);
});

const sample = sharedFile("books/datev/EXTF_Buchungsstapel.csv");

test.skipIf(!sample)("headings and quotes are those of the public sample", () => {
  const bytes = readFileSync(sample);
  const { headings, rows } = readDatevFile(bytes);
  const columns = bookingFormat.columns.slice(0, 120);
  expect(columns.map((column) => column.replace("#", ""))).toEqual(headings);
  expect(bytes.toString("latin1")).toContain(lineOf(columns, rows[1]));
});
