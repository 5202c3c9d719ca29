import { describe, expect, it } from "vitest";
import { freelancer } from "../journal/support";
import { useApp } from "../runner/support";
import { newSeller, on } from "./support";

const app = useApp();

/** Day, type, euros, fee and description. */
const stripe = (...rows) =>
  [
    "id,Type,Source,Amount,Fee,Net,Currency,Created (UTC),Available On (UTC),Description",
    ...rows.map(([day, type, amount, fee = 0, text = ""], at) =>
      [
        `txn_${day}x${at}`,
        type,
        `${type === "payout" ? "po" : "ch"}_${day}x${at}`,
        amount.toFixed(2),
        fee.toFixed(2),
        (amount - fee).toFixed(2),
        "eur",
        `${on(day)} 09:00`,
        `${on(day)} 09:00`,
        text,
      ].join(),
    ),
    "",
  ].join("\n");

/** Day, name, type, currency, gross, fee, and the related row. */
const paypal = (...rows) =>
  [
    "Datum;Uhrzeit;Zeitzone;Name;Typ;Status;Währung;Brutto;Gebühr;Transaktionscode;Zugehöriger Transaktionscode",
    ...rows.map(([day, name, type, currency, gross, fee = "0,00", related = ""], at) =>
      [
        `${day}.11.2026`,
        "09:00:00",
        "CET",
        name,
        type,
        "Abgeschlossen",
        currency,
        gross,
        fee,
        `T${at}`,
        related,
      ].join(";"),
    ),
    "",
  ].join("\n");

const sale = stripe([2, "charge", 119, 2], [9, "payout", -117]);
const payout = [9, 11700, "Stripe Payments Europe Ltd", "STRIPE K4X9"];
const sold = { sales: -10000, outputVat: -1938, inputVat: 38, bankFees: 200, bank: 11700 };

describe("a sale of 119 paid out as 117", () => {
  it("owes 19, needs no receipt, and is gone again with its import", async () => {
    const shop = await newSeller(app);
    const imported = await shop.bring(sale);
    await shop.bringBank(payout);
    expect(await shop.balances()).toEqual(sold);
    expect(await shop.agreedVat()).toEqual({ 81: 10000, 46: 200, 47: 38, 67: 38 });
    expect((await shop.done("vat.get_report", { period: "2026-11" })).payable).toBe(19);
    expect(await shop.rows("missing_receipts", "number")).toEqual([]);
    await shop.takeBack(imported);
    expect(await shop.balances()).toEqual({ bank: 11700, transfer: -11700 });
  });

  it("is no revenue while only the bank has it, whatever a rule says, and the return says what is missing", async () => {
    const shop = await newSeller(app);
    const warnings = async () =>
      (await shop.done("vat.get_report", { period: "2026-11" })).warnings.map(({ code }) => code);
    await shop.done("rule.create", { party: "Stripe", category: "sales" });
    await shop.bringBank(payout);
    expect(await shop.balances()).toEqual({ bank: 11700, transfer: -11700 });
    expect(await warnings()).toContain("payoutsWithoutExport");
    await shop.bring(sale);
    expect(await shop.balances()).toEqual(sold);
    expect(await warnings()).not.toContain("payoutsWithoutExport");
  });

  it("counts once where a person had booked the payout as a sale, also from an export without payouts", async () => {
    const shop = await newSeller(app);
    await shop.bringBank(payout);
    await shop.write("transaction.categorize", { transaction: 1, category: "sales" });
    await shop.bring(stripe([2, "charge", 119, 2]));
    expect(await shop.balances()).toEqual({ ...sold, bank: 23400, transfer: -11700 });
    await shop.bring(sale);
    expect(await shop.balances()).toEqual(sold);
  });

  it("pays the invoice that it names, in place of the payout that was matched to it", async () => {
    const shop = await newSeller(app);
    const number = await shop.bill(100, { issuedOn: on(1), suppliedFrom: on(1) });
    await shop.bringBank(payout);
    await shop.write("transaction.link_invoice", { transaction: 1, documents: [number], rest: "bankFees" });
    await shop.bring(stripe([2, "charge", 119, 2, `Rechnung ${number}`], [9, "payout", -117]));
    expect(await shop.invoices()).toEqual(["paid 0"]);
    expect(await shop.balances()).toEqual(sold);
  });

  it("leaves a Kleinunternehmer the tax on Stripe's fee alone", async () => {
    const shop = await newSeller(app, { settings: { smallBusiness: true } });
    await shop.bring(sale);
    expect(await shop.balances()).toEqual({ sales: -11900, bankFees: 238, outputVat: -38, transfer: 11700 });
  });
});

describe("a shop", () => {
  it("has refunds and chargebacks lower its sales, and no invoice hold up its usual price", async () => {
    const shop = await newSeller(app);
    await shop.bill(100, { issuedOn: on(1), suppliedFrom: on(1) });
    const charge = [2, "charge", 119, 2, "Urlaub Privatkurs"];
    await shop.bring(
      stripe(
        charge,
        charge,
        charge,
        [3, "refund", -59.5],
        [4, "adjustment", -119, 20, "Chargeback withdrawal"],
      ),
    );
    expect(new Set(await shop.statuses())).toEqual(new Set(["booked"]));
    expect(await shop.agreedVat()).toEqual({ 81: 25000, 46: 2600, 47: 494, 67: 494 });
  });

  it("sets another rate for all sales and refunds with one rule", async () => {
    const shop = await newSeller(app);
    await shop.bring(stripe([2, "charge", 214, 2], [3, "refund", -107], [9, "payout", -105]));
    await shop.done("rule.create", { party: "Stripe", direction: "in", category: "sales", vat: "vat7" });
    await shop.categorised();
    expect(await shop.agreedVat()).toEqual({ 86: 10000, 46: 200, 47: 38, 67: 38 });
  });

  it("counts a purchase through PayPal once, in euros, though the bank's debit had paid its bill", async () => {
    const shop = await newSeller(app);
    await shop.owe({ ...lumen, issuedOn: on(12) });
    await shop.bringBank(
      [16, -8300, "PayPal Europe S.a.r.l.", "Ihr Einkauf bei Lumen Inc"],
      [23, 5830, "PayPal Europe S.a.r.l.", "ABBUCHUNG VOM PAYPAL-KONTO"],
    );
    expect(await shop.bills()).toEqual(["paid 0"]);
    await shop.bring(
      paypal(
        [13, "Lumen Inc", "PayPal Express-Zahlung", "USD", "-100,00"],
        [13, "", "Bankgutschrift auf PayPal-Konto", "EUR", "83,00", "0,00", "T0"],
        [13, "", "Allgemeine Währungsumrechnung", "EUR", "-83,00", "0,00", "T0"],
        [13, "", "Allgemeine Währungsumrechnung", "USD", "100,00", "0,00", "T0"],
        [17, "Ida Sommer", "Website-Zahlung", "EUR", "119,00", "-2,00"],
        [18, "PayPal", "Guthabeneinbehaltung für Konfliktlösung", "EUR", "-117,00"],
        [19, "PayPal", "Aufhebung der Guthabeneinbehaltung für Konfliktlösung", "EUR", "117,00"],
        [19, "Ida Sommer", "Rückzahlung", "EUR", "-59,50", "0,80"],
        [20, "", "Von Nutzer eingeleitete Abbuchung", "EUR", "-58,30"],
      ),
    );
    expect(await shop.bills()).toEqual(["paid 0"]);
    expect(await shop.balances()).toEqual({
      sales: -5000,
      bankFees: 120,
      software: 8000,
      exchangeLosses: 300,
      bank: -2470,
      inputVat: 1520,
      outputVat: -2470,
    });
    expect(await shop.agreedVat()).toEqual({ 81: 5000, 84: 8000, 85: 1520, 67: 1520 });
  });
});

describe("Stripe's invoice for its fees", () => {
  const invoice = {
    vendor: "Stripe Payments Europe, Limited",
    vendorCountry: "IE",
    amount: 2,
    issuedOn: on(30),
  };

  it("is no bill, before the export or after it, and no other bill becomes it", async () => {
    const shop = await newSeller(app);
    expect(await shop.tryTo("bill.create", invoice)).toBe("providerFees");
    await shop.bring(sale);
    await shop.bringBank(payout);
    for (const vendor of [
      "Stripe",
      "STRIPE TECHNOLOGY EUROPE LTD",
      "Stripe, Inc.",
      "PayPal (Europe) S.à r.l. et Cie, S.C.A.",
    ])
      expect(await shop.tryTo("bill.create", { ...invoice, vendor, category: "bankFees" })).toBe(
        "providerFees",
      );
    const reading = { seller: { country: "IE" } };
    await shop.putReceipt({ merchant: invoice.vendor, issuedOn: on(30), gross: 200, reading });
    expect(await shop.tryTo("bill.create", { receipt: 1 })).toBe("providerFees");
    expect(await shop.balances()).toEqual(sold);

    await shop.owe({ ...invoice, amount: 59, category: "smallEquipment" });
    await shop.owe({ vendor: "Stripe Design GmbH" });
    expect(await shop.tryTo("bill.update", { bill: "ER-1", category: "bankFees" })).toBe("providerFees");
    expect(await shop.tryTo("bill.update", { bill: "ER-2", vendor: invoice.vendor })).toBe("providerFees");
    expect(await shop.bills()).toEqual(["open 5900", "open 11900"]);
  });
});

describe("exports of Stripe's payments between which more was refunded", () => {
  const refunded = (euros, day) =>
    `id,Created date (UTC),Amount,Amount Refunded,Currency,Captured,Fee,Refunded date (UTC),Status
ch_1,${on(2)} 09:00:00,119.00,${euros}.00,eur,true,0.00,${on(day)} 10:00:00,Paid
`;
  const charge = [on(2), 11900];

  it("add only the further refund, also of the same amount on the same day", async () => {
    const shop = await newSeller(app);
    for (const file of [refunded(20, 10), refunded(40, 10), refunded(70, 20), refunded(50, 15)])
      await shop.bring(file);
    expect(await shop.payments()).toEqual([charge, [on(10), -2000], [on(10), -2000], [on(20), -3000]]);
  });

  it("add all of it where the earlier export is taken back while the later one waits", async () => {
    const shop = await newSeller(app);
    const first = await shop.bring(refunded(20, 10));
    const second = await shop.preview(refunded(50, 20));
    await shop.takeBack(first);
    await shop.commit(await shop.change(second, { do: "renew" }));
    expect(await shop.payments()).toEqual([charge, [on(20), -5000]]);
  });
});

describe.each([
  ["Stripe", stripe([2, "charge", 238, 2], [3, "refund", -119], [9, "payout", -117]), 38],
  [
    "PayPal",
    paypal(
      ["02", "Ida Sommer", "Website-Zahlung", "EUR", "238,00", "-2,00"],
      ["03", "Ida Sommer", "Rückzahlung", "EUR", "-119,00"],
      ["09", "", "Von Nutzer eingeleitete Abbuchung", "EUR", "-117,00"],
    ),
    0,
  ],
])("a sale through %s that is half refunded", (provider, file, feeTax) => {
  const paidOut = [9, 11700, `${provider} Europe`];
  const onFee = feeTax ? { 46: 200, 47: 38 } : {};
  const deducted = feeTax ? { ...onFee, 67: 38 } : {};

  it.each([
    ["a freelancer under Soll", freelancer, "soll"],
    ["a freelancer under Ist", freelancer, "ist"],
    ["a company under Ist", undefined, "ist"],
  ])("of %s", async (_, changes, method) => {
    const shop = await newSeller(app, changes, method);
    await shop.bring(file);
    await shop.bringBank(paidOut);
    expect(await shop.balances()).toEqual({
      ...sold,
      outputVat: -1900 - feeTax,
      inputVat: feeTax || undefined,
    });
    expect(await shop.agreedVat()).toEqual({ 81: 10000, ...deducted });
    // By cash, the VAT that was received is income until it is paid.
    expect(await shop.profit()).toBe(changes ? 117 : 98);
  });

  it("of a Kleinunternehmer is turnover before the fee", async () => {
    const shop = await newSeller(app, { ...freelancer, settings: { smallBusiness: true } });
    await shop.bringBank(paidOut);
    await shop.bring(file);
    expect(await shop.balances()).toEqual({
      sales: -11900,
      bankFees: 200 + feeTax,
      outputVat: -feeTax || undefined,
      bank: 11700,
    });
    expect(await shop.agreedVat()).toEqual({ 48: 11900, ...onFee });
    expect(await shop.profit()).toBe(117);
  });

  it("waits while its month is closed, and then counts in place of the payout", async () => {
    const shop = await newSeller(app);
    await shop.bringBank(paidOut);
    await shop.write("transaction.categorize", { transaction: 1, category: "sales" });
    await shop.write("period.close", { period: "2026-11" });
    const closed = await shop.balances();
    await shop.preview(file);
    expect(await shop.balances()).toEqual(closed);
    expect(await shop.throughReview("period.reopen", { period: "2026-11", reason: "Export fehlte" })).toBe(
      "done",
    );
    await shop.bring(file);
    expect(await shop.agreedVat()).toEqual({ 81: 10000, ...deducted });
  });
});

const lumen = {
  vendor: "Lumen Inc",
  vendorCountry: "US",
  category: "software",
  amount: 100,
  currency: "USD",
  exchangeRate: 1.25,
};

describe("a bill of 100 USD at 1.25, paid by card with 83 € and a fee of 1.45 €", () => {
  const apart = {
    software: 8000,
    exchangeLosses: 300,
    bankFees: 145,
    bank: -8445,
    inputVat: 1520,
    outputVat: -1520,
  };

  it.each([
    [
      "in a row of its own",
      [
        [3, -145, "LUMEN INC", "1,75% Auslandseinsatzentgelt 100,00 USD"],
        [3, -8300, "LUMEN INC", "100,00 USD"],
      ],
    ],
    ["named in the memo", [[3, -8445, "LUMEN INC", "100,00 USD inkl. 1,45 EUR Auslandseinsatzentgelt"]]],
  ])("%s", async (_, rows) => {
    const shop = await newSeller(app);
    await shop.owe({ ...lumen, issuedOn: on(2) });
    await shop.bringBank(...rows);
    await shop.bringBank(...rows, [4, 100, "Beispielbank", "Habenzinsen"]);
    expect(await shop.balances()).toEqual({ ...apart, bank: -8345, interestReceived: -100 });
    expect(await shop.agreedVat()).toEqual({ 84: 8000, 85: 1520, 67: 1520 });
  });

  it("given when matching, also after it was matched without", async () => {
    const shop = await newSeller(app);
    await shop.owe({ ...lumen, issuedOn: on(2) });
    await shop.bringBank([3, -8445, "LUMEN INC", "100,00 USD"]);
    const link = { transaction: 1, documents: ["ER-1"] };
    expect(await shop.tryTo("transaction.link_invoice", { ...link, fee: 90 })).toBe("feeTooLarge");
    expect(await shop.undoably("transaction.link_invoice", { ...link, fee: 1.45 })).toEqual(apart);
  });

  it("without the bill, the base is what the card charged before its fee, whatever the receipt says", async () => {
    const shop = await newSeller(app);
    await shop.put({ party: "Lumen Inc", amount: -8445, bookedOn: on(3) });
    const parts = [
      { amount: 83, category: "software" },
      { amount: 1.45, category: "bankFees" },
    ];
    await shop.write("transaction.split", { transaction: 1, parts });
    const reading = { seller: { country: "US" }, notes: ["Reverse charge"] };
    await shop.putReceipt({
      currency: "USD",
      issuedOn: on(2),
      gross: 10000,
      rates: [{ rate: 0, net: 10000, tax: 0 }],
      reading,
    });
    await shop.write("receipt.link_transaction", { receipt: 1, transaction: 1 });
    expect(await shop.agreedVat()).toEqual({ 84: 8300, 85: 1577, 67: 1577 });
  });
});

it("an invoice in dollars that banks have paid short is paid in full", async () => {
  const shop = await newSeller(app);
  const number = await shop.bill(1000, {
    issuedOn: on(1),
    suppliedFrom: on(1),
    currency: "USD",
    exchangeRate: 1.25,
  });
  const paid = await shop.income(95000, { bookedOn: on(9), foreignAmount: 117500, foreignCurrency: "USD" });
  await shop.link(paid, [number]);
  await shop.undoably("transaction.link_invoice", { transaction: 1, fee: 12 });
  expect(await shop.invoices()).toEqual(["paid 0"]);
  expect(await shop.balances()).toEqual({
    sales: -80000,
    outputVat: -15200,
    bank: 95000,
    bankFees: 1200,
    exchangeGains: -1000,
  });
});

describe("an account in dollars", () => {
  const dollars = (...rows) => stripe(...rows).replaceAll(",eur,", ",usd,");

  it("is valued by one rate for the month, later rows too, and converted without a rest", async () => {
    const shop = await newSeller(app);
    await shop.bring(dollars([2, "charge", 595], [3, "charge", 297.5]));
    expect(await shop.balances()).toEqual({});
    expect(await shop.tryTo("transaction.update", { transaction: 1, monthRate: 0.8 })).toBe(
      "rateImplausible",
    );
    const revision = await shop.write("transaction.update", { transaction: 1, monthRate: 1.2 });
    await shop.categorised();
    await shop.undo(revision);
    await shop.categorised();
    expect([await shop.balances(), await shop.statuses()]).toEqual([{}, ["suggested", "suggested"]]);

    await shop.write("transaction.update", { transaction: 1, monthRate: 1.2 });
    await shop.write("transaction.update", { transaction: 2, monthRate: "1,25" });
    await shop.bring(dollars([4, "charge", 297.5], [9, "payout", -1190]));
    await shop.bringBank([10, 94000, "Stripe Payments Europe Ltd"]);
    expect(await shop.balances()).toEqual({
      sales: -80000,
      outputVat: -15200,
      exchangeLosses: 1200,
      bank: 94000,
    });
    expect(await shop.agreedVat()).toEqual({ 81: 80000 });
  });
});
