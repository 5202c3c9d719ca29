import { describe, expect, it } from "vitest";
import { read, refusalOf } from "../fixtures";

const theirs = "DE89370400440532013000";
const top = [":20:STARTUMS", ":25:12030000/202051", ":28C:1", ":60F:C261220EUR100,"];
const mt940 = (...lines: string[]) => [...top, ...lines, ":62F:C261221EUR37,70", "-", ""].join("\r\n");
const paid = [
  ":61:2612221221DR62,3NDDTNONREF//B7",
  ":86:105?00Basislastschrift?20EREF+ER-1?21CRED+DE98ZZZ09999999999?2",
  `2SVWZ+Rechnung 17 für Dezemb?23er?31${theirs}?32Netz GmbH`,
];
const plain = mt940(...paid);

describe("an MT940 file", () => {
  it.each<[string, string | Buffer]>([
    ["plain", plain],
    ["with Unix line ends", plain.replaceAll("\r", "")],
    ["with the line ends of BTX", plain.replaceAll("\r\n", "@@")],
    ["with empty lines", plain.replaceAll("\r\n:", "\r\n\r\n:")],
    ["in a SWIFT envelope", `{1:F01BANKDEFFAXXX0000000000}{2:O940}{4:\r\n${plain.trimEnd()}}{5:}`],
    ["with a space after the amount", plain.replace("62,3N", "62,30 N")],
    ["in Latin-1", Buffer.from(plain, "latin1")],
  ])("gives the same payment: %s", async (_, file) => {
    const { entries, accounts, warnings } = await read(file);
    expect(entries).toEqual([
      {
        date: "2026-12-21",
        valueDate: "2026-12-22",
        amountCents: -6230,
        currency: "EUR",
        pending: false,
        account: "12030000/202051",
        party: "Netz GmbH",
        partyIban: theirs,
        memo: "Rechnung 17 für Dezember",
        bookingText: "Basislastschrift",
        endToEndId: "ER-1",
        creditorId: "DE98ZZZ09999999999",
        bankReference: "B7",
      },
    ]);
    expect([accounts[0]?.isBalanced, warnings]).toEqual([true, []]);
  });

  it.each([
    ["a reversed credit is money out", "2612211221RC5,NTRF", { amountCents: -500 }],
    ["a reversed debit is money in", "2612211221RDR5,NTRF", { amountCents: 500 }],
    ["a booking after New Year", "2612310102D5,NTRF", { date: "2027-01-02", valueDate: "2026-12-31" }],
    ["a booking before New Year", "2701011231D5,NTRF", { date: "2026-12-31", valueDate: "2027-01-01" }],
    ["30 February", "2602300227D5,NCHG", { date: "2026-02-27", valueDate: "2026-02-28" }],
    ["no booking day", "261221C5,NTRF", { date: "2026-12-21" }],
    [
      "an original amount",
      "261221D18,4NTRF\n/OCMT/USD20,/",
      { foreign: { amountCents: -2000, currency: "USD" } },
    ],
    ["free text", "261221C5,NTRF\n:86:Miete\nDezember", { memo: "Miete Dezember" }],
    [
      "code words",
      `261221C5,NTRF\n:86:/IBAN/${theirs}/NAME/Ida Sommer/REMI/RE 1/26`,
      { party: "Ida Sommer", partyIban: theirs, memo: "RE 1/26" },
    ],
  ])("knows %s", async (_, line, entry) => {
    expect((await read(mt940(`:61:${line}`))).entries).toMatchObject([entry]);
  });

  it("notices balances that the entries do not lead to", async () => {
    expect((await read(mt940(...paid, ...paid))).accounts).toMatchObject([{ isBalanced: false }]);
  });

  it("takes the entries of an interim report as pending", async () => {
    const file = [...top.slice(0, 3), ":34F:EUR0,", ":13D:2612211200+0100", ...paid, ":90D:1EUR62,3"].join(
      "\n",
    );
    expect((await read(file)).entries).toMatchObject([{ amountCents: -6230, pending: true }]);
  });

  it("warns where the closing balance is missing, and refuses what stops inside a line", async () => {
    const unclosed = [...top, ...paid].join("\n");
    expect((await read(`${unclosed}\n`)).warnings).toMatchObject([
      { en: expect.stringContaining("may be incomplete") },
    ]);
    expect(await refusalOf(unclosed.slice(0, -4))).toMatch(/breaks off in line 7/);
  });

  it("names a line that it cannot read", async () => {
    expect(await refusalOf(mt940(":61:261321D5,NTRF"))).toMatch(
      /^Line 5: "261321D5,NTRF" is no readable transaction/,
    );
  });
});
