import { expect, test } from "vitest";
import { creditOf } from "../invoices/issuing/credit-paper";
import { balancesOf, paperFor, Sheet, viewOf } from "./fixtures";
import { postCancellation, postCredit, postReduction } from "./rules";

const [january, february, march] = ["2027-01-20", "2027-02-10", "2027-03-10"];
const all = (...sheets) => sheets.flatMap(({ entries }) => entries.flat());
const mixed = () => new Sheet(paperFor([[1000_00], [500_00, 7]]));

test("Soll follows the supply, and Ist each payment, rate by rate", () => {
  const sheet = new Sheet(paperFor([[1000_00], [500_00, 7]], { suppliedFrom: "2026-12-30" }));
  sheet.pay(february, 345_00);
  expect(viewOf(all(sheet), "sollOn")).toEqual({
    "12 19 net": 1000_00,
    "12 19 tax": 190_00,
    "12 7 net": 500_00,
    "12 7 tax": 35_00,
  });
  expect(viewOf(all(sheet), "istOn")).toEqual({
    "02 19 net": 200_00,
    "02 19 tax": 38_00,
    "02 7 net": 100_00,
    "02 7 tax": 7_00,
  });
  expect(balancesOf(all(sheet))).toEqual({
    receivables: 1380_00,
    moneyInTransit: 345_00,
    sales: -1500_00,
    outputVat: -225_00,
  });
});

test("a cash discount lowers each rate in the month of the payment", () => {
  const sheet = mixed();
  sheet.post(
    postReduction(sheet.item, { account: "cashDiscounts", day: february, original: 34_50 }),
    february,
  );
  sheet.pay(february);
  expect(viewOf(all(sheet), "sollOn")).toMatchObject({
    "02 19 net": -20_00,
    "02 19 tax": -3_80,
    "02 7 net": -10_00,
    "02 7 tax": -70,
  });
  expect(viewOf(all(sheet), "istOn")).toEqual({
    "02 19 net": 980_00,
    "02 19 tax": 186_20,
    "02 7 net": 490_00,
    "02 7 tax": 34_30,
  });
});

test("a bad debt lowers only what is left of a rate after its credits", () => {
  const sheet = mixed().pay(january, 862_50);
  const { billed: left, paper: original } = sheet.item;
  const credit = creditOf({ original, earlier: [], left }, { lines: [{ line: 2 }] }, february);
  sheet.post(postCredit(sheet.item, credit, left), february);
  sheet.post(postReduction(sheet.item, { account: "badDebts", day: march, original: sheet.open }), march);
  // The 862.50 that came in all paid for the line at 19 %.
  for (const view of ["sollOn", "istOn"] as const) {
    expect(viewOf(all(sheet), view, { byMonth: false })).toEqual({ "19 net": 724_79, "19 tax": 137_71 });
  }
});

test("a deposit is taxed when it is paid, and the final invoice taxes the rest", () => {
  const deposit = new Sheet(paperFor([[400_00]], { kind: "deposit" }));
  expect(viewOf(all(deposit), "sollOn")).toEqual({});
  deposit.pay(february);
  const deposits = [{ number: "1", issuedOn: january, rates: deposit.paper.totals.rates }];
  const final = new Sheet(paperFor([[1000_00]], { kind: "final", suppliedFrom: march, deposits }), [
    deposit.item,
  ]);
  const expected = { "02 19 net": 400_00, "02 19 tax": 76_00, "03 19 net": 600_00, "03 19 tax": 114_00 };
  expect(viewOf(all(deposit, final), "sollOn")).toEqual(expected);
  expect(viewOf(all(deposit, final.pay(march)), "istOn")).toEqual(expected);
  expect(balancesOf(all(deposit, final))).toEqual({
    moneyInTransit: 1190_00,
    sales: -1000_00,
    outputVat: -190_00,
  });
});

test("a cancelled deposit's VAT goes back with the refund, not before", () => {
  const deposit = new Sheet(paperFor([[400_00]], { kind: "deposit" })).pay(january);
  deposit.post(postCancellation(deposit.entries[0], january, february), february).pay(march);
  expect(viewOf(all(deposit), "sollOn")).toEqual({
    "01 19 net": 400_00,
    "01 19 tax": 76_00,
    "03 19 net": -400_00,
    "03 19 tax": -76_00,
  });
  expect(balancesOf(all(deposit))).toEqual({});
});

test("what is paid ahead of the supply is taxed when it comes in", () => {
  const sheet = new Sheet(paperFor([[1200_00]], { suppliedUntil: "2027-12-31" })).pay(february, 357_00);
  expect(viewOf(all(sheet), "sollOn")).toEqual({
    "02 19 net": 300_00,
    "02 19 tax": 57_00,
    "12 19 net": 900_00,
    "12 19 tax": 171_00,
  });
});

test.each([
  ["euService", "12"],
  ["euGoods", "01"],
] as const)("%s counts in month %s under either method, its deposit too", (treatment, month) => {
  const deposit = new Sheet(paperFor([[400_00]], { kind: "deposit", treatment })).pay("2026-11-10");
  const deposits = [{ number: "1", issuedOn: january, rates: deposit.paper.totals.rates }];
  const paper = paperFor([[1000_00]], { kind: "final", treatment, suppliedFrom: "2026-12-30", deposits });
  const postings = all(deposit, new Sheet(paper, [deposit.item]).pay(march));
  for (const view of ["sollOn", "istOn"] as const)
    expect(viewOf(postings, view)).toEqual({ [`${month} 0 net`]: 1000_00 });
  expect(viewOf(postings, "cashOn")).toEqual({ "11 0 net": 400_00, "03 0 net": 600_00 });
});

test("goods to an EU business that are billed late count in the month after their supply", () => {
  const sheet = new Sheet(paperFor([[1000_00]], { treatment: "euGoods", suppliedFrom: "2026-10-31" }));
  expect(viewOf(all(sheet), "sollOn")).toEqual({ "11 0 net": 1000_00 });
});

test("a cancellation voids an invoice within its month, and counts in its own after that", () => {
  const cancelledOn = (day) => {
    const sheet = new Sheet(paperFor([[100_00]], { suppliedFrom: "2026-12-30", treatment: "smallBusiness" }));
    return viewOf(all(sheet.post(postCancellation(sheet.entries[0], "2027-01-10", day), day)), "sollOn");
  };
  expect([cancelledOn(january), cancelledOn(march)]).toEqual([
    {},
    { "12 0 net": 100_00, "03 0 net": -100_00 },
  ]);
});

test("rate differences are posted apart, and leave the sale as it was", () => {
  const sheet = new Sheet(
    paperFor([[1000_00]], { treatment: "nonEuService", currency: "USD", exchangeRate: 1.25 }),
  );
  sheet.pay(february, 500_00, 410_00).pay(march, 500_00, 375_00);
  expect(balancesOf(all(sheet))).toEqual({
    moneyInTransit: 785_00,
    sales: -800_00,
    exchangeGains: -10_00,
    exchangeLosses: 25_00,
  });
});

test("credits in pieces take exactly the tax that was charged", () => {
  const sheet = new Sheet(paperFor([[1_50]]));
  const taxes = [1, 2, 3].map(() => {
    const { billed: left, paper: original } = sheet.item;
    const credit = creditOf({ original, earlier: [], left }, { amount: 50 }, february);
    sheet.post(postCredit(sheet.item, credit, left), february);
    return credit.totals.tax;
  });
  expect([taxes, balancesOf(all(sheet))]).toEqual([[-10, -10, -9], {}]);
});
