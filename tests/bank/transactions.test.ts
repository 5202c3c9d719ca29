import { describe, expect, it } from "vitest";
import { openChat } from "../agent/support";
import { useApp, verdict } from "../runner/support";
import { importing } from "./imports-support";
import { newMatcher } from "./matching-support";
import { ago } from "./support";

const app = useApp();
const guess = (category, vat = "vat19", amount = -11900) => ({
  status: "suggested",
  parts: [{ amount, category, vat }],
});

describe("categorizing", () => {
  it("books several at once, and a refund against the same account", async () => {
    const bank = await newMatcher(app);
    await bank.putAll([{}, { amount: -23800 }, { amount: 5950 }]);
    expect(
      await bank.undoably("transaction.categorize", { transaction: "U-1, 2 und u3", category: "Bürobedarf" }),
    ).toEqual({
      bank: -29750,
      office: 25000,
      inputVat: 4750,
    });
    expect(await bank.statuses()).toEqual(["checked", "checked", "checked"]);
  });

  it("teaches the next only while a person has checked it", async () => {
    const bank = await newMatcher(app);
    const { categorised } = importing(app, bank);
    const [, next] = await bank.putAll([{ bookedOn: ago(30) }, {}]);
    await bank.runAs(bank.agent, "transaction.categorize", { transaction: 1, category: "training" });
    await categorised();
    expect(await bank.statuses()).toEqual(["booked", "open"]);
    expect(await (await bank.card("transaction.verify", { transaction: 1 })).approve()).toBe("done");
    await categorised();
    expect(await bank.transaction(next)).toMatchObject({
      status: "booked",
      reason: { by: "history" },
      parts: [{ category: "training" }],
    });
    await bank.undo((await bank.audit()).findLast(({ action }) => action === "transaction.verify").revision);
    await categorised();
    expect(await bank.statuses()).toEqual(["booked", "suggested"]);
  });

  it("keeps reverse charge with another category, and refuses a VAT or a category that does not suit", async () => {
    const bank = await newMatcher(app);
    const row = await bank.put(guess("software", "euService"));
    await bank.write("transaction.categorize", { transaction: 1, category: "advertising" });
    expect(await bank.partsOf(row)).toEqual(["-11900 advertising euService"]);
    const attempt = (input) => bank.tryTo("transaction.categorize", { transaction: 1, ...input });
    expect(await attempt({ category: "private", vat: "19" })).toBe("vatUnsuited");
    expect(await attempt({ category: "incomeTax" })).toBe("categoryUnsuited");
    expect(await attempt({})).toBe("categoryNeeded");
    expect(await attempt({ transaction: [1, 9], category: "office" })).toBe("unknownTransaction");
  });

  it("is not for another company's transaction, nor for an advisor", async () => {
    const [bank, other] = [await newMatcher(app), await newMatcher(app)];
    const input = { transaction: (await bank.put()).id, category: "office" };
    expect(await other.tryTo("transaction.categorize", input)).toBe("notFound");
    expect(verdict(await bank.runAs(await bank.join("advisor"), "transaction.categorize", input))).toBe(
      "forbidden",
    );
  });
});

describe("verifying", () => {
  it("books the suggestions and names what has no category", async () => {
    const bank = await newMatcher(app);
    await bank.putAll([guess("software"), { party: "Zirbel" }]);
    const { count, notes } = await bank.done("transaction.verify", { transaction: [1, 2] });
    expect([count, notes[0].en]).toEqual([1, "Still without a category, and so not confirmed: U-2."]);
    expect(await bank.balances()).toEqual({ bank: -11900, software: 10000, inputVat: 1900 });
    expect(await bank.tryTo("transaction.verify", { transaction: 2 })).toBe("nothingToConfirm");
  });

  it("does not confirm a category that has changed since its card was drawn", async () => {
    const bank = await newMatcher(app);
    await bank.put();
    const categorize = (category) =>
      bank.runAs(bank.agent, "transaction.categorize", { transaction: 1, category });
    await categorize("office");
    const card = await bank.card("transaction.verify", { transaction: 1 });
    await categorize("private");
    expect(await card.approve()).not.toBe("done");
    expect(await bank.statuses()).toEqual(["booked"]);
  });
});

describe("splitting", () => {
  it("reads amounts, shares and a rest as they are given, and loses no cent", async () => {
    const bank = await newMatcher(app);
    const row = await bank.put({ amount: -8501 });
    const split = async (parts) => {
      await bank.write("transaction.split", { transaction: 1, parts });
      expect((await bank.balances()).bank).toBe(-8501);
      return bank.partsOf(row);
    };
    const sixty = ["-6000 office vat19", "-2501 private none"];
    expect(await split("60 € Bürobedarf, Rest privat")).toEqual(sixty);
    expect(await split("60,00 für Bürobedarf und 25,01 privat")).toEqual(sixty);
    expect(await split([{ amount: -60, category: "office" }, { category: "private" }])).toEqual(sixty);
    expect(await split("halb Telefon halb privat")).toEqual(["-4251 phone vat19", "-4250 private none"]);
    expect(await split([{ amount: "30%", category: "meals", vat: "vat19" }, { category: "meals" }])).toEqual([
      "-2550 meals vat19",
      "-5951 meals vat7",
    ]);
    const attempt = (parts) => bank.tryTo("transaction.split", { transaction: 1, parts });
    expect(await attempt("60 Bürobedarf; 20 privat")).toBe("partsDoNotAddUp");
    expect(await attempt("90 Bürobedarf; Rest privat")).toBe("partsDoNotAddUp");
    expect(await attempt("Bürobedarf; privat")).toBe("partsNeeded");
  });

  it("takes a fee out of a payout", async () => {
    const bank = await newMatcher(app);
    await bank.put({ amount: 11600 });
    const parts = [
      { amount: 119, category: "sales" },
      { amount: -3, category: "bankFees" },
    ];
    expect(await bank.undoably("transaction.split", { transaction: 1, parts })).toEqual({
      bank: 11600,
      bankFees: 300,
      sales: -10000,
      outputVat: -1900,
    });
  });
});

describe("a transaction by hand", () => {
  it("goes to a cash box, unless it was paid privately", async () => {
    const bank = await newMatcher(app);
    const fare = { amount: "10,70 €", category: "fares" };
    expect(await bank.tryTo("transaction.create", fare)).toBe("directionNeeded");
    expect(await bank.undoably("transaction.create", { ...fare, paidPrivately: true })).toEqual({
      fares: 1000,
      inputVat: 70,
      private: -1070,
    });
    await bank.write("transaction.create", { ...fare, amount: -10.7 });
    expect(await bank.balances()).toMatchObject({ cash: -1070, fares: 2000 });
    expect((await bank.rows("bank_accounts", "name")).map(({ kind }) => kind)).toEqual([
      "bank",
      "cash",
      "private",
    ]);
  });

  it("can be undone after the categoriser has been there", async () => {
    const bank = await newMatcher(app);
    const input = { account: "Geschäftskonto", amount: -119, party: "Hetzner Online GmbH" };
    const revision = await bank.write("transaction.create", input);
    await importing(app, bank).categorised();
    expect(await bank.statuses()).toEqual(["booked"]);
    await bank.undo(revision);
    expect([await bank.statuses(), await bank.balances()]).toEqual([[], {}]);
  });

  it("is posted afresh when it changes, and reversed when it is deleted", async () => {
    const bank = await newMatcher(app);
    await bank.write("transaction.create", { amount: 119, direction: "out", category: "office" });
    expect(
      await bank.undoably("transaction.update", { transaction: 1, amount: 238, account: "Geschäftskonto" }),
    ).toEqual({
      bank: -23800,
      office: 20000,
      inputVat: 3800,
    });
    expect(await bank.undoably("transaction.update", { transaction: 1, direction: "in" })).toMatchObject({
      bank: 23800,
    });
    expect(await bank.undoably("transaction.delete", { transaction: 1 })).toEqual({});
  });

  it("in dollars waits for its value in euros", async () => {
    const bank = await newMatcher(app);
    await bank.addAccount({ name: "Wise", currency: "USD" });
    const { notes } = await bank.done("transaction.create", {
      account: "Wise",
      amount: "-$20",
      category: "dues",
    });
    expect([notes[0].en, await bank.balances()]).toEqual([
      "U-1 is only posted once its value in euros is entered.",
      {},
    ]);
    expect(await bank.undoably("transaction.update", { transaction: 1, euros: 17.5 })).toEqual({
      bank: -1750,
      dues: 1750,
    });
  });
});

it("leaves an imported transaction as the bank gives it, and takes its payment back with the import", async () => {
  const bank = await newMatcher(app);
  const { importFile, categorised, takeBack, throughReview, settled } = importing(app, bank);
  const number = await bank.bill();
  const unpaid = await bank.balances();
  const batch = await importFile(
    `IBAN Auftragskonto;Buchungstag;Name;Verwendungszweck;Betrag\n${bank.account.iban};${ago(1)};Acme;${number};1190,00\n`,
  );
  await categorised();
  const paid = await bank.balances();
  expect([await bank.invoices(), paid.bank]).toEqual([["paid 0"], 119000]);
  expect(await bank.tryTo("transaction.update", { transaction: 1, amount: 5 })).toBe("fromStatement");
  await bank.write("transaction.update", { transaction: 1, note: "Pünktlich" });

  await takeBack(batch);
  expect([await bank.invoices(), await bank.balances()]).toEqual([["open 119000"], unpaid]);
  const { revision } = (await bank.audit()).findLast(({ action }) => action === "bank.remove_import");
  expect(await throughReview("history.undo", { revision })).toBe("done");
  await settled(batch.id);
  expect([await bank.invoices(), await bank.balances()]).toEqual([["paid 0"], paid]);
});

it("finds transactions, documents and categories in a sentence", async () => {
  const { read } = await newMatcher(app);
  const readings = [
    ["transaction.categorize", "U-12 ist Software", { transaction: "U-12", category: "software" }],
    [
      "transaction.categorize",
      "Umsätze 3, 4 und 7 als Bewirtung mit 19 %",
      { transaction: "U-3, 4 und 7", category: "meals", vat: "19" },
    ],
    ["transaction.categorize", "die Buchung 12,50 € war nicht privat", {}],
    ["transaction.verify", "confirm u-3 and U-4", { transaction: "U-3 and U-4" }],
    [
      "transaction.split",
      "teil U-5 in 60 € Büro und 25 € privat auf",
      { transaction: "U-5", parts: "60 € Büro und 25 € privat" },
    ],
    [
      "transaction.create",
      "Taxi 23 € privat bezahlt",
      { amount: "23", direction: "out", paidPrivately: "true", category: "fares" },
    ],
    [
      "transaction.create",
      "Anna Weber hat 23 € fürs Taxi ausgelegt",
      { amount: "23", direction: "out", paidPrivately: "true", paidBy: "Anna Weber", category: "fares" },
    ],
    [
      "transaction.update",
      "Notiz zu U-8: Umsatz 2027 prüfen",
      { transaction: "U-8", note: "Umsatz 2027 prüfen" },
    ],
    [
      "transaction.link_invoice",
      "U-2 deckt die Rechnungen 18 und 19 ab",
      { transaction: "U-2", documents: "18 und 19" },
    ],
    [
      "transaction.link_invoice",
      "U-2 zahlt RE-2027-0004 mit Skonto",
      { transaction: "U-2", documents: "RE-2027-0004", cashDiscount: "true" },
    ],
    [
      "transaction.link_invoice",
      "unlink U-2 from ER-3",
      { transaction: "U-2", documents: "ER-3", unlink: "true" },
    ],
    [
      "receipt.link_transaction",
      "beleg 66 an transaktion 1402 anhängen",
      { receipt: "B-66", transaction: "U-1402" },
    ],
  ] as const;
  for (const [id, text, input] of readings) {
    const { action } = app.platform.catalog.actions.get(id);
    expect
      .soft((await read((context) => action.fromSentence(context, { text, open: {} }))).input, text)
      .toEqual(input);
  }
});

it("in guided mode asks which invoice a transaction pays, and matches it once the card is approved", async () => {
  const bank = await newMatcher(app);
  const [number, row] = [await bank.bill(), await bank.income(50000)];
  const chat = await openChat(app, "de", bank.founder);
  chat.open("bank", row.id);
  const { buttons } = (await chat.type("Umsatz mit Rechnung verknüpfen")).at(-1);
  expect(buttons.map(({ label }) => label)).toEqual([expect.stringContaining(number)]);
  await chat.press(buttons[0].command);
  await chat.decide((await chat.proposals()).at(-1).id, "approve");
  expect([await bank.invoices(), await bank.statuses()]).toEqual([["open 69000"], ["checked"]]);
});
