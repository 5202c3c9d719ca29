import { describe, expect, it } from "vitest";
import { guidedApp, openChat } from "../agent/support";
import { ago, newBank } from "../bank/support";

const app = await guidedApp();

const onlyRow = async (bank) => (await bank.rows("receipts"))[0];

describe("receipt.update", () => {
  it("takes values as people type them, and works the net out from the VAT", async () => {
    const bank = await newBank(app);
    await bank.putReceipt({ gross: null, rates: [], unsure: ["gross", "rates", "issuedOn"] });
    await bank.write("receipt.update", {
      receipt: "Beleg 1",
      total: "1.297,00 €",
      vat19: "190",
      vat7: "7,00",
      currency: "€",
    });
    expect(await onlyRow(bank)).toMatchObject({
      gross: 129700,
      currency: "EUR",
      rates: [
        { rate: 19, net: 100000, tax: 19000 },
        { rate: 7, net: 10000, tax: 700 },
      ],
      unsure: ["issuedOn"],
    });
  });

  it("lets only a person confirm an unsure value as it stands", async () => {
    const bank = await newBank(app);
    await bank.putReceipt({ unsure: ["gross"] });
    await bank.runAs(bank.agent, "receipt.update", { receipt: "B-1", total: 119, note: "Toner" });
    expect(await onlyRow(bank)).toMatchObject({ note: "Toner", unsure: ["gross"] });
    await bank.write("receipt.update", { receipt: "B-1", total: "119,00" });
    expect(await onlyRow(bank)).toMatchObject({ gross: 11900, unsure: [] });
  });

  it("doubts the VAT after a new total, and refuses more VAT than the total can hold", async () => {
    const bank = await newBank(app);
    await bank.putReceipt();
    await bank.write("receipt.update", { receipt: "B-1", total: 11.9 });
    expect(await bank.tryTo("receipt.update", { receipt: "B-1", vat19: 10 })).toBe("vatBeyondTotal");
    expect(await onlyRow(bank)).toMatchObject({ gross: 1190, unsure: ["rates"] });
  });

  it("carries a correction to the input tax of its transaction, as deleting and undoing do", async () => {
    const bank = await newBank(app);
    await bank.put({ amount: -10700 });
    await bank.putReceipt({ gross: 10700, rates: [], unsure: ["rates"] });
    await bank.write("transaction.categorize", { transaction: "U-1", category: "office" });
    await bank.write("receipt.link_transaction", { receipt: "B-1", transaction: "U-1" });
    const before = await bank.balances();
    await bank.write("receipt.update", { receipt: "B-1", vat7: 7 });
    const corrected = await bank.balances();
    expect(corrected).toMatchObject({ office: 10000 });

    const revision = await bank.write("receipt.delete", { receipt: "B-1" });
    expect(await bank.balances()).toEqual(before);
    await bank.write("history.undo", { revision });
    expect(await bank.balances()).toEqual(corrected);
  });
});

describe("receipt.delete", () => {
  it("deletes nothing when the name on a waiting card has come to mean another receipt", async () => {
    const bank = await newBank(app);
    await bank.putReceipt();
    await bank.putReceipt({ merchant: "Kranich Druck" });
    const { proposalId } = await bank.runAs(bank.agent, "receipt.delete", { receipt: "Quendel" });
    await bank.write("receipt.update", { receipt: "B-1", merchant: "Papier Elster" });
    await bank.write("receipt.update", { receipt: "B-2", merchant: "Quendel Druck" });
    await (await openChat(app, "en", bank.founder)).decide(proposalId, "approve");
    expect(await bank.rows("receipts")).toHaveLength(2);
  });

  it("leaves a bill its document, and is not for an advisor", async () => {
    const bank = await newBank(app);
    await bank.putReceipt();
    const advisor = await bank.join("advisor");
    expect(await bank.runAs(advisor, "receipt.delete", { receipt: "B-1" })).toMatchObject({
      problems: [{ code: "forbidden" }],
    });
    await bank.write("bill.create", { receipt: "B-1" });
    expect(await bank.tryTo("receipt.delete", { receipt: "B-1" })).toBe("receiptOfBill");
  });
});

it("is matched to the cash payment that is entered from its values", async () => {
  const bank = await newBank(app);
  const { id, merchant: party, issuedOn: bookedOn } = await bank.putReceipt();
  await bank.write("transaction.create", {
    amount: 119,
    direction: "out",
    bookedOn,
    party,
    category: "office",
  });
  expect(await bank.rows("receipt_links")).toMatchObject([{ receipt_id: id }]);
  expect(await bank.balances()).toMatchObject({ office: 10000 });
});

it("lists by words, total, days and standing, a page at a time", async () => {
  const bank = await newBank(app);
  for (let days = 1; days <= 11; days++) await bank.putReceipt({ issuedOn: ago(days) });
  const lines = [{ description: "Tonerkartusche", net: 5000 }];
  await bank.putReceipt({
    merchant: "Kranich 100% Druck",
    gross: 5950,
    unsure: ["rates"],
    reading: { lines },
  });
  const found = async (input) =>
    (await bank.done("receipt.list", input)).receipts.map(({ receipt }) => receipt);
  for (const search of ["kranich", "toner druck", "59,50", "B-12", "100%"])
    expect(await found({ search })).toEqual(["B-12"]);
  expect(await found({ only: "toCheck" })).toEqual(["B-12"]);
  expect(await found({ from: ago(2), to: ago(1) })).toEqual(["B-1", "B-2"]);
  expect(await bank.done("receipt.list")).toMatchObject({ count: 12, nextPage: 2 });
  expect(await found({ page: 2 })).toEqual(["B-10", "B-11"]);
  expect(await bank.tryTo("receipt.get", { receipt: "Quendel" })).toBe("ambiguousReceipt");
});

it("finds the receipt that a sentence means, with no model", async () => {
  const bank = await newBank(app);
  await bank.putReceipt({ merchant: "OBI Markt 12" });
  const open = await bank.putReceipt();
  const chat = await openChat(app, "de", bank.founder);
  chat.open("receipts", open.id);
  const last = async (type, text) => (await chat.type(text)).findLast((event) => event.type === type);
  expect((await last("report", "zeig mir den beleg von obi")).report.title).toBe("Beleg B-1 · OBI Markt 12");
  expect((await last("report", "Beleg 2 öffnen")).report.title).toContain("B-2");
  expect(await last("form", "beleg korrigieren")).toMatchObject({
    action: "receipt.update",
    filled: { receipt: "B-2" },
  });
  await chat.type("Bitte löschen Sie Beleg Nr. 1.");
  expect(await chat.proposals()).toMatchObject([{ action: "receipt.delete", input: { receipt: "B-1" } }]);
});
