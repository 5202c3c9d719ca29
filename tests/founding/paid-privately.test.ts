import { sum } from "@prokura/core";
import { describe, expect, it } from "vitest";
import { importing } from "../bank/imports-support";
import { newMatcher } from "../bank/matching-support";
import { ago } from "../bank/support";
import { figureAt, reportsOf } from "../reports/support";
import { useApp } from "../runner/support";

const app = useApp();
const outlay = { amount: 119, category: "software", party: "Figma", paidBy: "Anna Weber", bookedOn: ago(3) };

async function newPayers(changes?) {
  const bank = await newMatcher(app, changes);
  return {
    ...bank,
    sort: () => importing(app, bank).categorised(),
    owed: async () =>
      (await bank.done("bank.list_accounts")).paidPrivately?.map(
        ({ name, standing, amount }) => `${name.en}: ${standing.en} ${amount}`,
      ),
  };
}

describe("what a founder pays privately", () => {
  it("is owed to them until the bank pays it back, and counts once", async () => {
    const bank = await newPayers();
    expect(await bank.undoably("transaction.create", outlay)).toEqual({
      software: 10000,
      inputVat: 1900,
      private: -11900,
    });
    expect(await bank.owed()).toEqual(["Anna Weber: To be paid back 119"]);
    expect((await bank.done("bank.list_accounts")).accounts).toHaveLength(1);

    await bank.put({ party: "WEBER, ANNA", memo: "Figma Software Lizenz", status: "new" });
    await bank.write("transaction.create", { ...outlay, amount: 23.8, paidBy: "anna" });
    await bank.sort();
    expect(await bank.balances()).toEqual({ software: 12000, inputVat: 2280, private: -2380, bank: -11900 });
    expect(await bank.owed()).toEqual(["Anna Weber: To be paid back 23.8"]);
  });

  it("takes back a cost that the repayment was given before, and leaves a salary alone", async () => {
    const bank = await newPayers();
    const transfer = { account: "Geschäftskonto", party: "Anna Weber", amount: -119 };
    await bank.write("transaction.create", { ...transfer, memo: "Bürobedarf" });
    await bank.write("transaction.create", { ...transfer, memo: "Gehalt Januar" });
    await bank.sort();
    await bank.write("transaction.create", outlay);
    await bank.sort();
    const [repaid, salary] = await bank.rows("transactions", "number");
    expect(repaid).toMatchObject({ status: "booked", parts: [{ category: "private" }] });
    expect(salary.parts[0].category).toMatch(/salaries|directorsPay/);
  });

  it("pays a bill, which no statement pays again", async () => {
    const bank = await newPayers();
    await bank.owe({ reference: "Q-2291" });
    const cost = { office: 10000, inputVat: 1900 };
    expect(await bank.undoably("bill.mark_paid", { bill: "ER-1", paidBy: "Anna Weber" })).toEqual({
      ...cost,
      private: -11900,
    });
    const repaid = { account: "Geschäftskonto", party: "Anna Weber", amount: -119, memo: "Quendel Q-2291" };
    await bank.write("transaction.create", repaid);
    await bank.sort();
    expect(await bank.balances()).toEqual({ ...cost, bank: -11900 });
    expect(await bank.owed()).toEqual(["Anna Weber: Settled 0"]);
  });

  it("counts once where the bill is there already", async () => {
    const bank = await newPayers();
    await bank.owe();
    const paid = { ...outlay, party: "Quendel Bedarf", category: "office" };
    expect(await bank.undoably("transaction.create", paid)).toEqual({
      office: 10000,
      inputVat: 1900,
      private: -11900,
    });
    expect(await bank.bills()).toEqual(["paid 0"]);
  });

  it("is not set off against what another founder owes", async () => {
    const bank = await newPayers();
    const first = await bank.write("transaction.create", outlay);
    await bank.write("transaction.create", outlay);
    await bank.write("transaction.create", { ...outlay, paidBy: "Anna Kaya" });
    await bank.undo(first);
    expect(await bank.tryTo("transaction.create", { ...outlay, paidBy: "Anna" })).toBe("ambiguousPayer");
    const drawn = { account: "Geschäftskonto", party: "Anna Kaya", amount: -149, category: "private" };
    await bank.write("transaction.create", drawn);
    expect(await bank.owed()).toEqual(["Anna Weber: To be paid back 119", "Anna Kaya: Owes the company 30"]);
    const reports = reportsOf(bank);
    const sheet = await reports.draw("balance");
    for (const [label, amount] of Object.entries({
      "Owed by shareholders": 3000,
      "Owed to shareholders": 11900,
    })) {
      const { items, total } = await reports.behind(figureAt(sheet, label).path);
      expect([figureAt(sheet, label).amount, total, sum(items.map((item) => item.amount))]).toEqual([
        amount,
        amount,
        amount,
      ]);
    }
  });

  it("is a sole trader's contribution, and a cost on the day it was paid", async () => {
    const bank = await newPayers({ details: { legalForm: "freelancer" } });
    await bank.write("transaction.create", { ...outlay, paidBy: undefined, paidPrivately: true });
    const paid = (await bank.rows("postings", "id")).filter(({ cash_on }) => cash_on);
    expect(paid.map(({ account, amount }) => `${account} ${amount}`)).toEqual([
      "software 10000",
      "inputVat 1900",
    ]);
    expect(await bank.owed()).toBeUndefined();
  });
});
