import { viewPayrolls } from "@prokura/books";
import { bookAsDatev, totalsBy } from "@prokura/testing";
import { expect, test } from "vitest";
import { openExport } from "../datev/support";
import { freelancer, newJournal } from "../journal/support";
import { useApp } from "../runner/support";

const app = useApp();
const march = {
  month: "2025-03",
  grossWages: 3000,
  employerShare: 600,
  wageTax: 400,
  socialSecurity: 1200,
  netPay: 2000,
};
const withDirector = { ...march, directorsPay: 4000, wageTax: 1100, netPay: 5300 };

async function newEmployer(changes?) {
  const books = await newJournal(app, changes);
  return {
    ...books,
    book: (input) => books.write("ledger.book_payroll", input),
    unpaid: async () => (await books.read(viewPayrolls)).map(({ unpaid }) => unpaid / 100),
    profits: () => Promise.all(["2025-03", "2025-04"].map(books.profit)),
  };
}

test.each(["before", "after"])(
  "a company has the cost once, with the payroll booked %s its payments",
  async (when) => {
    const books = await newEmployer();
    if (when === "before") await books.book(withDirector);
    await books.pay("2025-03-27", 1200, "socialSecurity");
    await books.pay("2025-03-31", 2000, "salaries");
    await books.pay("2025-04-02", 3300, "directorsPay");
    await books.pay("2025-04-10", 1100, "wageTax");
    if (when === "after") {
      expect(await books.profits()).toEqual([-3200, -4400]);
      await books.book(withDirector);
    }
    expect(await books.profits()).toEqual([-7600, 0]);
    expect(await books.unpaid()).toEqual([0]);
    const costs = { salaries: 3000_00, directorsPay: 4000_00, socialSecurity: 600_00 };
    expect(await books.balances()).toEqual({ ...costs, bank: -7600_00 });

    const { postings } = bookAsDatev((await openExport(app, books.owner, { period: "2025" })).batches);
    const inMarch = postings.filter(({ month }) => month === "2025-03");
    expect(totalsBy(inMarch, ({ account }) => account)).toEqual({
      1200: -3200_00,
      1740: -3300_00,
      1741: -1100_00,
      4120: 3000_00,
      4124: 4000_00,
      4130: 600_00,
    });

    await books.book({ month: "März 2025", remove: true });
    expect(await books.profits()).toEqual([-3200, -4400]);
  },
);

test("a freelancer has the cost when it is paid, privately too", async () => {
  const books = await newEmployer(freelancer);
  await books.book(march);
  expect([await books.profits(), await books.unpaid()]).toEqual([[0, 0], [3600]]);
  await books.pay("2025-03-27", 1200, "socialSecurity");
  await books.post({
    bookedOn: "2025-03-31",
    debitAccount: "salaries",
    creditAccount: "private",
    amount: 2000,
  });
  await books.pay("2025-04-10", 400, "wageTax");
  expect([await books.profits(), await books.unpaid()]).toEqual([[-3200, -400], [0]]);
  expect(await books.tryTo("ledger.book_payroll", withDirector)).toBe("categoryUnsuited");
});

test("payments for a month without a payroll stay its cost", async () => {
  const books = await newEmployer();
  await books.book(march);
  await books.pay("2025-03-10", 390, "wageTax");
  await books.pay("2025-04-28", 2000, "salaries", "Gehalt 04/25");
  expect([await books.profits(), await books.unpaid()]).toEqual([[-3990, -2000], [3600]]);
});

test("booking again replaces, a payment's Undo reopens the debt, and a closed month holds", async () => {
  const books = await newEmployer();
  const { problems } = await books.run("ledger.book_payroll", { ...march, netPay: "1.987,50" });
  expect(problems[0].message.en).toMatch(/differ by 12,50/);
  await books.book(march);
  const card = await books.card("ledger.book_payroll", withDirector);
  await card.approve();
  expect(await books.rows("payrolls")).toHaveLength(1);
  await books.undo(await books.pay("2025-03-31", 2000, "salaries"));
  expect([await books.profits(), await books.unpaid()]).toEqual([[-7600, 0], [7600]]);

  await books.pay("2025-03-27", 1250, "socialSecurity");
  await books.close("2025-03-01");
  expect(await books.tryTo("ledger.book_payroll", march)).toBe("periodClosed");
  await books.book({ ...march, month: "04/2025" });
  await books.pay("2025-04-28", 1150, "socialSecurity");
  expect(await books.profits()).toEqual([-7650, -3550]);
  expect(await books.balances()).not.toHaveProperty("socialSecurityOwed");
});

test("opening balances say what is owed from before the start, whatever payroll is brought in", async () => {
  const books = await newEmployer();
  await books.book(march);
  await books.write("ledger.set_opening", {
    startsOn: "2025-04-01",
    balances: { wagesOwed: 0, socialSecurityOwed: 0, wageTaxOwed: 700 },
  });
  expect(await books.unpaid()).toEqual([400]);
  await books.pay("2025-04-10", 700, "wageTax");
  await books.pay("2025-04-29", 2000, "salaries");
  expect([await books.profit("2025-04"), await books.unpaid()]).toEqual([-2000, [0]]);
  expect(Object.keys(await books.balances()).filter((account) => account.endsWith("Owed"))).toEqual([]);
});
