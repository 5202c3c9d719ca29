import { bankRoom } from "@prokura/books";
import { monthOf, periodKey } from "@prokura/books/period";
import { bookAsDatev, totalsBy } from "@prokura/testing";
import { expect, test } from "vitest";
import { importing } from "../bank/imports-support";
import { newMatcher } from "../bank/matching-support";
import { ago, today } from "../bank/support";
import { openExport } from "../datev/support";
import { useApp, verdict } from "../runner/support";

const app = useApp();

test("a share splits cost and input tax, outlasts a receipt and is repeated", async () => {
  const bank = await newMatcher(app);
  const [first, next] = await bank.putAll([{ bookedOn: ago(30) }, { amount: -5950 }]);
  await bank.write("transaction.categorize", { transaction: 1, category: "phone", businessShare: "60 %" });
  await importing(app, bank).categorised();
  expect(await bank.partsOf(first)).toEqual(["-7140 phone vat19", "-4760 private none"]);
  expect(await bank.partsOf(next)).toEqual(["-3570 phone vat19", "-2380 private none"]);
  expect(await bank.balances()).toEqual({ bank: -17850, phone: 9000, inputVat: 1710, private: 7140 });

  const rates = [
    { rate: 19, net: 5504, tax: 1046 },
    { rate: 7, net: 5000, tax: 350 },
  ];
  await bank.putReceipt({ rates, issuedOn: ago(30) });
  const linked = await bank.undoably("receipt.link_transaction", { receipt: "B-1", transaction: 1 });
  expect(linked).toEqual({
    bank: -17850,
    phone: 3000 + 3302 + 3000,
    inputVat: 570 + 628 + 210,
    private: 7140,
  });

  await bank.write("transaction.categorize", { transaction: 1, businessShare: 100 });
  expect(await bank.partsOf(first)).toEqual(["-6550 phone vat19", "-5350 phone vat7"]);
  for (const input of [{ businessShare: 0 }, { businessShare: 50, category: "sales" }])
    expect(verdict(await bank.run("transaction.categorize", { transaction: 1, ...input }))).toBe(
      "shareUnsuited",
    );
});

test("goods under 10 % give no input tax, and reverse charge is owed in full, in DATEV too", async () => {
  const bank = await newMatcher(app);
  const spend = (input) => bank.write("transaction.create", { account: "Geschäftskonto", ...input });
  await spend({ amount: -119, category: "smallEquipment", businessShare: 9 });
  await spend({ amount: -100, category: "software", vat: "euService", businessShare: 75 });
  expect(await bank.balances()).toEqual({
    bank: -21900,
    smallEquipment: 1071,
    software: 7500,
    inputVat: 1425,
    outputVat: -1900,
    private: 10829 + 2500 + 475,
  });
  const { batches } = await openExport(app, bank.owner, { period: periodKey(monthOf(today)) });
  const totals = Object.values(totalsBy(bookAsDatev(batches).postings, ({ account }) => account));
  expect(totals).toEqual(expect.arrayContaining([-21900, 1071, 7500, 1425, 13804]));
});

test("a rule and a bill take a share, and the vendor's next bill repeats it", async () => {
  const bank = await newMatcher(app);
  const row = await bank.put({ party: "Funkwelle AG", amount: -2999 });
  await bank.write("rule.create", { party: "Funkwelle", category: "phone", businessShare: 50 });
  await importing(app, bank).categorised();
  expect(await bank.partsOf(row)).toEqual(["-1500 phone vat19", "-1499 private none"]);

  const other = await newMatcher(app);
  await other.owe({ category: "internet", businessShare: 40 });
  await other.owe({ category: undefined, amount: 238 });
  expect(await other.balances()).toEqual({
    payables: -35700,
    internet: 12000,
    inputVat: 2280,
    private: 21420,
  });
  await other.write("bill.update", { bill: "ER-2", amount: 119 });
  await other.write("bill.update", { bill: "ER-1", businessShare: null });
  expect(await other.balances()).toEqual({
    payables: -23800,
    internet: 14000,
    inputVat: 2660,
    private: 7140,
  });
});

test("guided mode reads it from a sentence", async () => {
  const bank = await newMatcher(app);
  const read = (id, text) =>
    bank.read((context) =>
      app.platform.catalog.actions.get(id).action.fromSentence(context, { text, open: {} }),
    );
  for (const [id, text, input] of [
    ["transaction.categorize", "U-4 ist Telefon, zu 60 % betrieblich", { category: "phone", vat: undefined }],
    ["transaction.categorize", "U-4 Privatanteil 40 Prozent", { category: undefined }],
    [
      "rule.create",
      "Telekom immer zu 60% geschäftlich als Telefon buchen",
      { party: "Telekom", category: "phone" },
    ],
    ["rule.create", "my phone is 60 % business", { category: "phone" }],
    ["transaction.create", "49 Euro Strom bar bezahlt, 40 % privat", { category: "utilities" }],
    ["bill.update", "ER-1 has a business share of 60%", { bill: "ER-1" }],
  ])
    expect((await read(id, text)).input, text).toMatchObject({ businessShare: "60", ...input });
  const recognised = bank.read((context) =>
    bankRoom.recognise(context, { text: "U-4 ist zu 60 % betrieblich", open: {} }),
  );
  expect(await recognised).toBe("transaction.categorize");
});
