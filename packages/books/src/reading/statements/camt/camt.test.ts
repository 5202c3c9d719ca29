import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { read, refusalOf } from "../fixtures";

const [own, theirs] = ["DE02120300000000202051", "DE89370400440532013000"];
const money = (euros: number, currency = "EUR") =>
  `<Amt Ccy="${currency}">${Math.abs(euros)}</Amt><CdtDbtInd>${euros < 0 ? "DBIT" : "CRDT"}</CdtDbtInd>`;
const balance = (code: string, euros: number, day = "2026-12-21") =>
  `<Bal><Tp><CdOrPrtry><Cd>${code}</Cd></CdOrPrtry></Tp>${money(euros)}<Dt><Dt>${day}</Dt></Dt></Bal>`;
const entry = (euros: number, details = "", status = "<Sts><Cd>BOOK</Cd></Sts>") =>
  `<Ntry>${money(euros)}${status}<BookgDt><Dt>2026-12-21</Dt></BookgDt><NtryDtls>${details}</NtryDtls></Ntry>\n`;
const side = (role: string, name: string, iban = theirs) =>
  `<${role}><Pty><Nm>${name}</Nm></Pty></${role}><${role}Acct><Id><IBAN>${iban}</IBAN></Id></${role}Acct>`;
const payment = (parties: string, more = "") => `<TxDtls>${more}<RltdPties>${parties}</RltdPties></TxDtls>`;
const statement = (body: string, iban = own) =>
  `<Stmt><Acct><Id><IBAN>${iban}</IBAN></Id></Acct>\n${body}</Stmt>`;
const camt = (...statements: string[]) =>
  `<?xml version="1.0"?>\n<Document xmlns="urn:iso:std:iso:20022:tech:xsd:camt.053.001.08"><BkToCstmrStmt>${statements.join("")}</BkToCstmrStmt></Document>`;

const references =
  "<Refs><EndToEndId>ER-1</EndToEndId></Refs><RmtInf><Ustrd>RE 17</Ustrd><Ustrd>Dezember</Ustrd></RmtInf>";
const paid = entry(
  -62.3,
  payment(side("Dbtr", "Muster", own) + side("Cdtr", "Netz &amp; Söhne"), references),
);
const plain = camt(statement(paid));

describe("a camt file", () => {
  it.each<[string, string | Buffer]>([
    ["version 8", plain],
    ["version 2", plain.replace(/<\/?Pty>/g, "").replace("<Cd>BOOK</Cd>", "BOOK")],
    ["an intraday report", plain.replaceAll("CstmrStmt", "CstmrAcctRpt").replaceAll("Stmt>", "Rpt>")],
    ["with prefixes", plain.replace(/<(\/?)(?=\w)/g, "<$1ns2:")],
    ["indented", plain.replaceAll("><", ">\r\n\t<")],
    [
      "with comments and CDATA",
      plain.replace("Netz &amp;", "<!-- <a> --><![CDATA[Netz &]]>").replace("ö", "&#xF6;"),
    ],
    ["with other quotation marks", plain.replace('Ccy="EUR"', "note='a>b' Ccy = 'EUR' ")],
    ["in an envelope", plain.replace(/<Document.*/s, "<Envelope><Head/>$&</Envelope>")],
    ["in Latin-1", Buffer.from(plain, "latin1")],
    ["in UTF-16", Buffer.from(`\ufeff${plain}`, "utf16le")],
  ])("gives the same payment: %s", async (_, file) => {
    expect((await read(file)).entries).toEqual([
      {
        date: "2026-12-21",
        amountCents: -6230,
        currency: "EUR",
        pending: false,
        status: "BOOK",
        detailCount: 1,
        account: own,
        party: "Netz & Söhne",
        partyIban: theirs,
        memo: "RE 17 Dezember",
        endToEndId: "ER-1",
      },
    ]);
  });

  it("reads the same wherever it is cut into pieces", async () => {
    const [whole, body] = [await read(plain), paid.replace("RE 17", "<![CDATA[RE]]> 17<!-- x -->")];
    const property = fc.asyncProperty(fc.integer({ min: 31_700, max: 32_600 }), async (spaces) => {
      expect((await read(camt(statement(" ".repeat(spaces) + body)))).entries).toEqual(whole.entries);
    });
    await fc.assert(property, { seed: 7, numRuns: 100 });
  });

  it("makes no booking day of a year that is none", async () => {
    const bookedIn = (day: string) =>
      plain.replace("2026-12-21</Dt></BookgDt>", `${day}</Dt></BookgDt><ValDt><Dt>2026-12-22</Dt></ValDt>`);
    expect((await read(bookedIn("0001-01-01"))).entries).toMatchObject([{ date: "2026-12-22" }]);
    expect(await refusalOf(bookedIn("0026-12-21"))).toMatch(/no readable date/);
  });

  it("keeps pending entries out of the balance, and counts notices as skipped", async () => {
    const entries = entry(-1) + entry(-2, "", "<Sts>PDNG</Sts>") + entry(-4, "", "<Sts><Cd>INFO</Cd></Sts>");
    const result = await read(
      camt(statement(balance("PRCD", 0) + balance("CLBD", -1) + balance("CLAV", -3) + entries)),
    );
    expect(result).toMatchObject({
      entries: [{ pending: false }, { pending: true }],
      skipped: [{ count: 1 }],
      accounts: [{ iban: own, closing: { amountCents: -100 }, isBalanced: true }],
    });
  });

  it("joins the statements of each account, and notices a missing one", async () => {
    const day = (date: string, from: number, iban = own) =>
      statement(balance("OPBD", from, date) + balance("CLBD", from + 5, date) + entry(5), iban);
    const file = camt(
      day("2026-12-22", 5),
      day("2026-12-21", 0, theirs),
      day("2026-12-21", 0),
      day("2026-12-23", 10, theirs),
    );
    expect((await read(file)).accounts).toMatchObject([
      { id: own, opening: { amountCents: 0 }, closing: { amountCents: 1000 }, isBalanced: true },
      { id: theirs, isBalanced: false },
    ]);
  });

  it("gives the payments of a batch only where they add up to it", async () => {
    const batch =
      payment(side("Cdtr", "A"), money(-10)) +
      payment(side("Cdtr", "B"), '<AmtDtls><TxAmt><Amt Ccy="EUR">5</Amt></TxAmt></AmtDtls>');
    const { entries } = await read(camt(statement(entry(-15, batch) + entry(-16, batch))));
    expect(entries).toMatchObject([{ amountCents: -1500, memo: "A, B" }, { amountCents: -1600 }]);
    expect(entries.map(({ details }) => details?.map(({ amountCents }) => amountCents))).toEqual([
      [-1000, -500],
      undefined,
    ]);
  });

  it("takes the sign of a reversal as it stands, and names who was first paid", async () => {
    const returned = entry(62.3, payment(side("Cdtr", "Netz")), "<RvslInd>true</RvslInd><Sts>BOOK</Sts>");
    expect((await read(camt(statement(returned)))).entries).toMatchObject([
      { amountCents: 6230, party: "Netz" },
    ]);
  });

  it("keeps what a payment was in another currency", async () => {
    const abroad = entry(
      -18.4,
      payment("", '<AmtDtls><InstdAmt><Amt Ccy="USD">20.00</Amt></InstdAmt></AmtDtls>'),
    );
    expect((await read(camt(statement(abroad)))).entries[0]?.foreign).toEqual({
      amountCents: -2000,
      currency: "USD",
    });
  });

  it("says so where a day had no payments", async () => {
    expect((await read(camt(statement("")))).warnings).toMatchObject([
      { en: expect.stringContaining("no transactions") },
    ]);
  });

  it.each([
    ["cut off", plain.slice(0, -60), /breaks off in line 3/],
    ["tags that do not pair", plain.replace("</Ustrd>", "</Strd>"), /damaged in line 3/],
    ["a bare ampersand", plain.replace("&amp;", "&"), /damaged in line 3/],
    ["an entity of its own", plain.replace("\n", '\n<!DOCTYPE d [<!ENTITY e "x">]>'), /damaged in line 2/],
    ["endless nesting", camt(statement("<a>".repeat(100))), /damaged/],
    ["a bad amount", plain.replace("62.3", "62,3"), /^Line 3: "62,3" is no readable amount/],
    ["no sign", plain.replace("DBIT", ""), /^Line 3: The debit or credit mark is missing/],
    ["no account", camt(), /names no account/],
  ])("is refused with its cause: %s", async (_, file, cause) => {
    expect(await refusalOf(file)).toMatch(cause);
  });
});
