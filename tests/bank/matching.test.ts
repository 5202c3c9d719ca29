import {
  candidatesForBill,
  candidatesForReceipt,
  candidatesForTransactions,
  matchReceipt,
  matchSurely,
} from "@prokura/books";
import { describe, expect, it, vi } from "vitest";
import { ibans, newPayer } from "../bills/support";
import { useApp, verdict } from "../runner/support";
import { importing } from "./imports-support";
import { newMatcher } from "./matching-support";
import { ago } from "./support";

const app = useApp();
const sold = { sales: -100000, outputVat: -19000 };
const bought = { office: 10000, inputVat: 1900 };
const booked = (category = "office", amount = -11900) => ({
  status: "booked",
  reason: { by: "payee", payee: "Quendel" },
  parts: [{ amount, category, vat: "vat19" }],
});

describe("linking an invoice", () => {
  it("records its payment on the day of the transaction, in place of a category", async () => {
    const bank = await newMatcher(app);
    const [documents, row] = [await bank.bill(), await bank.income(119000, { bookedOn: ago(2) })];
    await bank.write("transaction.categorize", { transaction: 1, category: "sales" });
    expect(await bank.undoably("transaction.link_invoice", { transaction: 1, documents })).toEqual({
      ...sold,
      bank: 119000,
    });
    expect([await bank.invoices(), await bank.partsOf(row)]).toEqual([["paid 0"], []]);
    expect((await bank.statement((await bank.rows("invoices"))[0].id)).at(-1)).toMatchObject({
      kind: "payment",
      day: ago(2),
    });
    expect(await bank.tryTo("transaction.categorize", { transaction: 1, category: "sales" })).toBe(
      "paysDocument",
    );
    expect(await bank.tryTo("transaction.update", { transaction: 1, amount: 1 })).toBe("paysDocument");
    await bank.income(119000);
    expect(await bank.tryTo("transaction.link_invoice", { transaction: 2, documents })).toBe("nothingOpen");
  });

  it("pays several in turn, the last in part", async () => {
    const bank = await newMatcher(app);
    for (const net of [1000, 100, 100]) await bank.bill(net);
    const row = await bank.income(125000);
    expect(await bank.tryTo("transaction.link_invoice", { transaction: 1, documents: "1, 2 und 3" })).toBe(
      "nothingFor",
    );
    await bank.link(row, [1, 2]);
    expect(await bank.invoices()).toEqual(["paid 0", "open 5900", "open 11900"]);
    await bank.undoably("transaction.link_invoice", { transaction: 1, documents: "1", unlink: true });
    expect([await bank.invoices(), await bank.statuses()]).toEqual([
      ["open 119000", "open 5900", "open 11900"],
      ["open"],
    ]);
  });

  it("leaves an overpayment open, or gives it and a fee their category", async () => {
    const bank = await newMatcher(app);
    for (const _ of [1, 2, 3]) await bank.bill();
    const rows = [await bank.income(120000), await bank.income(120190), await bank.income(117000)];
    await bank.link(rows[0], 1);
    await bank.link(rows[1], 2, { rest: "sales" });
    await bank.link(rows[2], 3, { rest: "bankFees" });
    expect(await bank.statuses()).toEqual(["open", "checked", "checked"]);
    expect(await bank.balances()).toEqual({
      bank: 356190,
      sales: -301000,
      outputVat: -57190,
      bankFees: 2000,
    });
  });

  it("takes an agreed cash discount by itself, another if told, and none that is too large", async () => {
    const bank = await newMatcher(app);
    const number = await bank.bill(1000, { cashDiscountPercent: 2, cashDiscountDays: 10 });
    await bank.bill();
    const rows = [await bank.income(116620), await bank.income(115430), await bank.income(100000)];
    const card = await bank.card("transaction.link_invoice", { transaction: 1, documents: 1 });
    expect(card.rows).toMatchObject({ "Cash discount": "23,80 €", [`Open on ${number}`]: "0,00 €" });
    expect(await card.approve()).toBe("done");
    const discounted = { documents: 2, cashDiscount: true };
    expect(await bank.tryTo("transaction.link_invoice", { transaction: 3, ...discounted })).toBe(
      "discountTooLarge",
    );
    const after = await bank.undoably("transaction.link_invoice", { transaction: 2, ...discounted });
    expect(after).toEqual({ bank: 232050, sales: -200000, cashDiscounts: 5000, outputVat: -37050 });
    await bank.link(rows[1], [], { unlink: true });
    expect(await bank.invoices()).toEqual(["paid 0", "open 119000"]);
  });

  it("finds the payment that was marked by hand, and leaves it when it is unlinked", async () => {
    const bank = await newMatcher(app);
    const invoice = await bank.bill();
    const marking = await bank.write("invoice.mark_paid", { invoice, amount: 400 });
    const [rest, first] = [await bank.income(79000), await bank.income(40000)];
    await bank.link(rest, invoice);
    expect((await bank.balances()).moneyInTransit).toBe(40000);
    await bank.link(first, invoice);
    expect([await bank.balances(), (await bank.rows("payments")).length]).toEqual([
      { ...sold, bank: 119000 },
      2,
    ]);
    expect(await bank.tryTo("history.undo", { revision: marking })).toBe("paymentMatched");
    await bank.link(first, [], { unlink: true });
    expect([await bank.invoices(), (await bank.balances()).moneyInTransit]).toEqual([["paid 0"], 40000]);
  });

  it("refunds a credit, and reopens it for a returned debit", async () => {
    const bank = await newMatcher(app);
    const [first, second] = [await bank.bill(), await bank.bill()];
    const rows = await bank.putAll([119000, 119000, -119000, -119000].map((amount) => ({ amount })));
    expect(await bank.tryTo("transaction.link_invoice", { transaction: 3, documents: first })).toBe(
      "otherDirection",
    );
    await bank.link(rows[0], first);
    await bank.link(rows[1], second);
    await bank.write("invoice.cancel", { invoice: first, reason: "Storniert" });
    const { number } = (await bank.rows("invoices", "number")).at(-1);
    await bank.undoably("transaction.link_invoice", { transaction: 3, documents: number });
    const after = await bank.undoably("transaction.link_invoice", { transaction: 4, documents: second });
    expect([after, await bank.invoices()]).toEqual([
      { ...sold, receivables: 119000 },
      ["cancelled 0", "open 119000", "settled 0"],
    ]);

    await bank.link(rows[0], [], { unlink: true });
    expect(await bank.balances()).toEqual({ ...after, bank: -119000, moneyInTransit: 119000 });
  });

  it("brings back a debt that was written off", async () => {
    const bank = await newMatcher(app);
    const invoice = await bank.bill();
    await bank.write("invoice.write_off", { invoice });
    const row = await bank.income(119000, { memo: invoice });
    expect((await bank.match(row)).likely.get(row.id)).toBe(invoice);
    expect(await bank.undoably("transaction.link_invoice", { transaction: 1, documents: invoice })).toEqual({
      ...sold,
      bank: 119000,
    });
  });

  it("can be undone after it was unlinked and that was undone", async () => {
    const bank = await newMatcher(app);
    const [invoice, row] = [await bank.bill(), await bank.income(119000)];
    const linking = await bank.link(row, invoice);
    await bank.undo(await bank.link(row, [], { unlink: true }));
    await bank.undo(linking);
    expect(await bank.balances()).toEqual({ ...sold, receivables: 119000 });
  });

  it("posts the exchange difference of a dollar invoice", async () => {
    const bank = await newMatcher(app);
    await bank.bill(1000, { currency: "USD", exchangeRate: 1.25 });
    const [part, whole] = [await bank.income(40000), await bank.income(96000)];
    expect(await bank.tryTo("transaction.link_invoice", { transaction: part.id, documents: 1 })).toBe(
      "amountNeeded",
    );
    await bank.undo(await bank.link(part, 1, { amount: "500 $" }));
    await bank.link(whole, 1);
    expect(await bank.balances()).toEqual({
      bank: 96000,
      sales: -80000,
      outputVat: -15200,
      exchangeGains: -800,
    });
  });
});

describe("linking a bill", () => {
  it("sets a credit note off, and takes both away together", async () => {
    const bank = await newMatcher(app);
    await bank.owe();
    await bank.owe({ amount: 11.9, creditNote: true });
    const row = await bank.put({ amount: -10710 });
    const after = await bank.undoably("transaction.link_invoice", {
      transaction: 1,
      documents: "ER-1, ER-2",
    });
    expect([after, await bank.bills()]).toEqual([
      { bank: -10710, office: 9000, inputVat: 1710 },
      ["paid 0", "paid 0"],
    ]);
    await bank.link(row, "ER-2", { unlink: true });
    expect(await bank.bills()).toEqual(["open 11900", "open -1190"]);
  });

  it("confirms a draft, which takes the transaction's category", async () => {
    const bank = await newMatcher(app);
    await bank.put(booked("software"));
    await bank.runAs(bank.agent, "bill.create", { vendor: "Zirbel", amount: 119, vat: "vat19" });
    await bank.undo(await bank.write("transaction.link_invoice", { transaction: 1, documents: "ER-1" }));
    expect(await bank.bills()).toEqual(["draft 11900"]);
    await bank.write("transaction.link_invoice", { transaction: 1, documents: "ER-1" });
    expect(await bank.balances()).toEqual({ bank: -11900, software: 10000, inputVat: 1900 });
  });

  it("offers what fits when none is named", async () => {
    const bank = await newMatcher(app);
    await bank.owe();
    await bank.put({ amount: -5000 });
    const { problems } = await bank.run("transaction.link_invoice", { transaction: 1 });
    expect(problems).toMatchObject([{ field: "documents", choices: [{ value: "ER-1" }] }]);
  });
});

describe("unasked", () => {
  it("an invoice is matched by its number however it is spelt, and only with the fitting amount", async () => {
    const bank = await newMatcher(app);
    for (let count = 0; count < 7; count++) await bank.bill(100);
    const year = ago(10).slice(0, 4);
    const numbered = (sequence) => `RE-${year}-000${sequence}`;
    const rows = await bank.putAll(
      [
        [11900, `Rg.${numbered(1)}vom 01.02.`],
        [11900, `re ${year}/2`],
        [11900, `RE-${year}-00 03 Danke`],
        [23800, `${year}-0004 + ${year}-0005`],
        [5000, numbered(6)],
        [11900, numbered(1)],
        [4200, `${numbered(7)}1`],
      ].map(([amount, memo]) => ({ amount, memo, party: "Zahlstelle Nord" })),
    );
    const { matched, likely } = await bank.match(...rows);
    expect(rows.map(({ id }) => matched.has(id) || likely.get(id))).toEqual([
      true,
      true,
      true,
      true,
      numbered(6),
      numbered(1),
      undefined,
    ]);
    expect(await bank.invoices()).toEqual([...Array(5).fill("paid 0"), "open 11900", "open 11900"]);
    expect(await bank.transaction(rows[0])).toMatchObject({
      status: "booked",
      reason: { by: "match", document: numbered(1) },
    });
    expect(await bank.balances()).toMatchObject({ bank: 59500, receivables: 23800 });
  });

  it("party and amount are enough only where nothing else could be meant", async () => {
    const bank = await newMatcher(app);
    for (const net of [100, 200, 200, 300, 400]) await bank.bill(net);
    await bank.income(35700, { bookedOn: ago(3) });
    const rows = [
      await bank.income(11900),
      await bank.income(23800),
      await bank.income(35700),
      await bank.income(47600, { party: "Jemand Anderes" }),
      await bank.income(47600, { bookedOn: ago(40) }),
      await bank.income(47600, { bookedOn: ago(80) }),
    ];
    const { matched, likely } = await bank.match(...rows);
    expect(rows.map(({ id }) => matched.has(id) || (likely.has(id) && "likely"))).toEqual([
      true,
      "likely",
      "likely",
      "likely",
      "likely",
      false,
    ]);
  });

  it("what was marked paid is not paid again, and what was taken away stays away", async () => {
    const bank = await newMatcher(app);
    const invoice = await bank.bill();
    await bank.write("invoice.mark_paid", { invoice });
    await bank.owe();
    await bank.write("bill.mark_paid", { bill: "ER-1" });
    const rows = [await bank.income(119000, { memo: invoice }), await bank.put()];
    await bank.match(...rows);
    const { revision } = (await bank.audit()).at(-1);
    expect(await bank.balances()).toEqual({ ...sold, ...bought, bank: 107100 });
    expect([(await bank.rows("payments")).length, (await bank.rows("bill_payments")).length]).toEqual([1, 1]);
    await bank.link(rows[0], [], { unlink: true });
    await bank.undo((await bank.audit()).at(-1).revision);
    await bank.undo(revision);
    expect(await bank.match(...rows)).toEqual({ matched: new Set(), likely: new Map() });
  });

  it("money that is on the statement first is found when its invoice is issued or marked paid", async () => {
    const bank = await newMatcher(app);
    await bank.income(119000, { ...booked("sales", 119000), bookedOn: ago(11) });
    await bank.bill();
    await importing(app, bank).categorised();
    const invoice = await bank.bill();
    await bank.income(40000, { memo: invoice });
    const after = await bank.undoably("invoice.mark_paid", { invoice, amount: 400 });
    expect(after).toEqual({ bank: 159000, receivables: 79000, sales: -200000, outputVat: -38000 });
  });

  it("a transfer that was prepared here settles its bill by its end-to-end id", async () => {
    const bank = await newPayer(app);
    await bank.enter({ iban: ibans.usual, category: "office", cashDiscountPercent: 2, cashDiscountDays: 10 });
    await bank.check();
    await (await bank.prepare({ bills: ["ER-1"] })).press();
    const [{ end_to_end_id: endToEndId }] = await bank.rows("bill_transfers");
    const rows = await bank.putAll([
      { amount: -11662, party: "" },
      { amount: -11662, party: "", endToEndId, bookedOn: ago(-25) },
    ]);
    const { matched } = await bank.inWrite((context) => matchSurely(context, rows));
    expect([[...matched], await bank.standing()]).toEqual([[rows[1].id], ["paid 0"]]);
    expect(await bank.balances()).toEqual({ bank: -11662, office: 9800, inputVat: 1862 });
  });

  it("a bill that comes after its debit replaces the category, unless a person called it private", async () => {
    const bank = await newMatcher(app);
    await bank.putAll([{}, { amount: -23800, party: "Zirbel AG" }]);
    await bank.write("transaction.categorize", { transaction: 1, category: "office" });
    await bank.write("transaction.categorize", { transaction: 2, category: "private" });
    const before = await bank.balances();
    const entering = await bank.owe();
    expect([await bank.bills(), await bank.balances()]).toEqual([["paid 0"], before]);
    await bank.undo(entering);
    expect(await bank.balances()).toEqual(before);
    await bank.owe({ vendor: "Zirbel AG", amount: 238 });
    expect(await bank.bills()).toEqual(["open 23800"]);
  });

  it("each month's debit finds its own bill", async () => {
    const bank = await newMatcher(app);
    for (const days of [62, 32])
      await bank.owe({ issuedOn: ago(days), collected: true, reference: `R-${days}` });
    const rows = await bank.putAll([90, 60, 30, 0].map((days) => ({ bookedOn: ago(days) })));
    const { matched, likely } = await bank.match(...rows);
    const documents = (await bank.rows("transactions", "number")).map(({ reason }) => reason?.document);
    expect([documents, matched.size, likely.size]).toEqual([[undefined, "ER-1", "ER-2", undefined], 2, 0]);
  });

  it("a dollar bill finds its euro debit, by the bank's figure, the memo's or a rough rate", async () => {
    const bank = await newMatcher(app);
    const dollars = { currency: "USD", category: "software", vendorCountry: "US" };
    await bank.owe({ ...dollars, vendor: "Lumen Inc", amount: 100, exchangeRate: 1.25 });
    for (const [vendor, amount] of [
      ["Orbit LLC", 50],
      ["Pixelwerk Inc", 20],
      ["Quill Inc", 20],
    ])
      await bank.owe({ ...dollars, vendor, amount });
    const rows = await bank.putAll([
      { party: "LUMEN.COM", amount: -8300, foreignAmount: -10000, foreignCurrency: "USD" },
      { party: "PayPal Europe", memo: "Ihr Einkauf bei Orbit 50,00 USD Kurs 1,1494", amount: -4350 },
      { party: "PIXELWERK* 4711", amount: -1790 },
      { party: "Quill", amount: -900 },
    ]);
    await bank.match(...rows);
    expect(await bank.bills()).toEqual(["paid 0", "paid 0", "paid 0", "open 2000"]);
    expect(await bank.balances()).toEqual({
      bank: -14440,
      software: 14140,
      exchangeLosses: 300,
      inputVat: 2687,
      outputVat: -2687,
    });
  });

  it("euros that were guessed for a payment by hand give way to the bank's", async () => {
    const bank = await newMatcher(app);
    await bank.owe({ currency: "USD", amount: 100, category: "dues", vendorCountry: "US" });
    await bank.write("bill.mark_paid", { bill: "ER-1", euros: 85 });
    await bank.match(await bank.put({ amount: -8712 }));
    expect(await bank.balances()).toEqual({ bank: -8712, dues: 8500, exchangeLosses: 212 });
  });

  it("a larger batch takes no more queries", async () => {
    const queriesFor = async (count) => {
      const bank = await newMatcher(app);
      const arriving = [];
      for (let at = 1; at <= count; at++) {
        await bank.owe({ amount: at });
        await bank.putReceipt({ merchant: "Kiosk", gross: at });
        const memo = await bank.bill(100);
        arriving.push({ amount: 11900, memo }, { amount: -100 * at }, { party: "Kiosk", amount: -at });
      }
      const rows = await bank.putAll(arriving);
      const queries = await bank.inWrite(async (context) => {
        const spy = vi.spyOn(context.tx.session, "prepareQuery");
        expect((await matchSurely(context, rows)).matched.size).toBe(2 * count);
        return spy.mock.calls.length;
      });
      expect(await bank.rows("receipt_links")).toHaveLength(count);
      return queries;
    };
    const few = await queriesFor(1);
    expect([few > 10, await queriesFor(4)]).toEqual([true, few]);
  });
});

describe("a receipt", () => {
  const twoRates = {
    gross: 11300,
    rates: [
      { rate: 7, net: 5000, tax: 350 },
      { rate: 19, net: 5000, tax: 950 },
    ],
  };

  it("gives its transaction its VAT and its day, but none for a tip, and takes them away again", async () => {
    const bank = await newMatcher(app);
    const row = await bank.put({ amount: -12000, party: "SumUp" });
    await bank.putReceipt({ ...twoRates, issuedOn: ago(3) });
    await bank.write("transaction.categorize", { transaction: 1, category: "meals" });
    const before = await bank.balances();
    const after = await bank.undoably("receipt.link_transaction", { receipt: "B-1", transaction: "U-1" });
    expect([after, (await bank.transaction(row)).taxedOn]).toEqual([
      { bank: -12000, meals: 7490, undeductedMeals: 3210, inputVat: 1300 },
      ago(3),
    ]);
    await bank.write("transaction.verify", { transaction: 1 });
    expect(await bank.partsOf(row)).toEqual(["-5350 meals vat7", "-5950 meals vat19", "-700 meals none"]);
    expect(await bank.undoably("receipt.link_transaction", { receipt: "B-1", unlink: true })).toEqual(before);
  });

  it("proves its total once: it moves to another payment, but stays for an instalment", async () => {
    const bank = await newMatcher(app);
    const rows = await bank.putAll([{ amount: -6000 }, { amount: -5900 }, {}]);
    await bank.putReceipt();
    const linked = async (transaction) => {
      await bank.write("receipt.link_transaction", { receipt: 1, transaction });
      const ids = (await bank.rows("receipt_links")).map(({ transaction_id }) => transaction_id);
      return rows.map(({ id }) => ids.includes(id));
    };
    await linked(1);
    expect([await linked(2), await linked(3)]).toEqual([
      [true, true, false],
      [false, false, true],
    ]);
  });

  it("in dollars finds its euro debit, and makes it a service from abroad", async () => {
    const bank = await newMatcher(app);
    const row = await bank.put({ party: "LUMEN.COM", ...booked("software", -1800), amount: -1800 });
    const rates = [{ rate: 0, net: 2000, tax: 0 }];
    const receipt = await bank.putReceipt({
      merchant: "Lumen, Inc.",
      currency: "USD",
      gross: 2000,
      rates,
      reading: { seller: { country: "US" } },
    });
    await bank.inWrite((context) => matchReceipt(context, receipt));
    expect(await bank.partsOf(row)).toEqual(["-1800 software foreignService"]);
    expect(await bank.balances()).toEqual({ bank: -1800, software: 1800, inputVat: 342, outputVat: -342 });
  });

  it("is left to a person between two equal payments, and a credit note goes to the refund", async () => {
    const bank = await newMatcher(app);
    const rows = await bank.putAll([{}, {}, { amount: 11900 }]);
    const [receipt, credit] = [await bank.putReceipt(), await bank.putReceipt({ gross: -11900, rates: [] })];
    await bank.match(...rows);
    expect(await bank.rows("receipt_links")).toMatchObject([
      { receipt_id: credit.id, transaction_id: rows[2].id },
    ]);
    const candidates = await bank.read((context) => candidatesForReceipt(context, receipt));
    expect(candidates.map(({ number }) => number)).toEqual(["U-1", "U-2"]);
  });

  it("that becomes a bill after it was attached still counts once", async () => {
    const bank = await newMatcher(app);
    await bank.put({ amount: -12500, party: "SumUp" });
    await bank.putReceipt();
    await bank.write("transaction.categorize", { transaction: 1, category: "office" });
    await bank.write("receipt.link_transaction", { receipt: 1, transaction: 1 });
    await bank.write("bill.create", { receipt: "B-1", category: "office" });
    expect(await bank.undoably("bill.update", { bill: "ER-1", confirm: true })).toEqual({
      ...bought,
      bank: -11900,
    });
    expect([await bank.bills(), await bank.statuses()]).toEqual([["paid 0"], ["open"]]);
    await bank.write("transaction.categorize", { transaction: 1, category: "dues" });
    expect(await bank.balances()).toEqual({ ...bought, dues: 600, bank: -12500 });
  });

  it("that is a bill pays that bill, which the agent cannot do without a card", async () => {
    const bank = await newMatcher(app);
    await bank.putReceipt();
    await bank.write("bill.create", { receipt: "B-1", category: "office" });
    await bank.put({ party: "Inkasso Süd" });
    const input = { receipt: "B-1", transaction: "U-1" };
    expect(verdict(await bank.runAs(bank.agent, "receipt.link_transaction", input))).toBe("receiptIsBill");
    expect(await bank.undoably("receipt.link_transaction", input)).toEqual({ ...bought, bank: -11900 });
    expect([await bank.bills(), await bank.rows("receipt_links")]).toEqual([["paid 0"], []]);
  });
});

it("gives candidates with their reasons, the best first, each with the call that links it", async () => {
  const bank = await newMatcher(app);
  await bank.owe({ reference: "QB-88123" });
  await bank.owe({ vendor: "Zirbel AG", amount: 50 });
  await bank.owe({ vendor: "Unbeteiligt KG", amount: 7 });
  const row = await bank.put({ amount: -5000, memo: "Abschlag QB 88123" });
  const candidates = (await bank.read((context) => candidatesForTransactions(context, [row]))).get(row.id);
  expect(
    candidates.map(({ number, isLikely, reasons }) => [number, isLikely, reasons.map(({ en }) => en)]),
  ).toEqual([
    ["ER-1", true, ["The memo has the number", "Same name", "The date fits"]],
    ["ER-2", false, ["Same amount", "The date fits"]],
  ]);
  const [{ number, action, input }] = await bank.read((context) => candidatesForBill(context, candidates[0]));
  await bank.write(action, input);
  expect([number, (await bank.bills())[0]]).toEqual(["U-1", "open 6900"]);
});
