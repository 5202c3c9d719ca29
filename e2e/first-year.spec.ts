import { elbwabe, sampleIban } from "@prokura/testing";
import { booksOf } from "./first-year/books";
import * as company from "./first-year/company";
import * as freelancer from "./first-year/freelancer";
import { press, readyToBill } from "./support/billing";
import { inspect, openWorkspace, phone } from "./support/screens";
import { expect, test } from "./support/servers";
import { chooseFiles, whileReading } from "./support/uploads";

async function openBooks(page, server, details, method) {
  const business = await readyToBill(page, server);
  await business.act("company.update", { ...details, taxNumber: elbwabe.taxNumber });
  await business.act("tax.update_settings", { method, frequency: "quarterly", fromYear: 2026 });
  await business.act("bank.add_account", { name: "Geschäftskonto", iban: sampleIban });
  return { ...business, books: booksOf(page, business) };
}

async function expectProfit(books, { income, expenses, result }) {
  expect.soft(await books.byLabel("report.profit_and_loss")).toMatchObject({
    Income: income,
    Expenses: expenses,
    "Profit or loss before tax": result,
  });
}

test("a UG's first year comes to the figures of its table", async ({ page, bare }) => {
  const details = { name: "Elbwabe UG (haftungsbeschränkt)", legalForm: "ug" };
  const { home, act, books } = await openBooks(page, bare, details, "soll");

  await test.step("the first weeks", async () => {
    const costs = { category: "foundingCosts" };
    const notary = { vendor: "Notariat Lange", reference: "UVZ-114", amount: 357, issuedOn: "2026-02-05" };
    await act("bill.create", { ...costs, ...notary, vat: "vat19" });
    await act("bill.mark_paid", { bill: "UVZ-114", paidOn: "2026-02-06", paidBy: "Anna Weber" });
    const court = { vendor: "Landesjustizkasse Chemnitz", reference: "7712-26", amount: 150 };
    await act("bill.create", { ...costs, ...court, issuedOn: "2026-02-09", vat: "none" });
    await act("ledger.set_founding", {
      notarisedOn: "2026-02-10",
      capital: 1000,
      costCap: 300,
      shareholders: "Anna Weber 600; Ben Kaya 400",
    });
    const supplies = { amount: 119, direction: "out", party: "Papier Quendel", category: "office" };
    await act("transaction.create", { ...supplies, bookedOn: "2026-03-15", paidBy: "Ben Kaya" });
    // Anna's 300 within the cap and Ben's 119, less the court's 150 that they bear.
    expect
      .soft(await books.byLabel("report.balance_sheet", "2026-03-31"))
      .toMatchObject({ "Owed to shareholders": 269 });
  });

  await test.step("invoices, a bill in dollars and the statements", async () => {
    await books.bill({ client: "Acme", price: 8000, issuedOn: "2026-03-10" });
    const abroad = { street: "12 Pier Road", postcode: "02110", city: "Boston", country: "US" };
    await act("client.create", { name: "Harbor Labs Inc", ...abroad });
    const inDollars = { currency: "USD", exchangeRate: 1.1 };
    await books.bill({ client: "Harbor Labs", price: 1100, issuedOn: "2026-09-10", ...inDollars });
    await books.bill({ client: "Acme", price: 3000, issuedOn: "2026-12-15" });
    await act("bill.create", {
      vendor: "Plotline Inc",
      vendorCountry: "US",
      reference: "PL-2207",
      issuedOn: "2026-06-01",
      amount: 100,
      currency: "USD",
      exchangeRate: 1.25,
      category: "software",
      vat: "foreignService",
    });
    await books.importFile("stripe.csv", company.stripe);
    await books.importBank(company.bank);
    await books.importFile("paypal.csv", company.paypal);
    for (const memo of ["Erstattung Büromaterial", "Erstattung Notar"])
      await act("transaction.verify", { transaction: [await books.numberOf(memo)] });
    await books.expectAllBooked();
  });

  await test.step("the camera, two payrolls and a provision", async () => {
    await act("asset.create", { name: "Kamera", purchase: await books.numberOf("Kamera"), kind: "camera" });
    for (const month of ["2026-11", "2026-12"])
      await act("ledger.book_payroll", { month, ...company.payroll });
    const provision = { debitAccount: "bookkeeping", creditAccount: "provisions", amount: 500 };
    await act("ledger.create_entry", { text: "Jahresabschluss 2026", bookedOn: "2026-12-31", ...provision });
  });

  await books.expectReturns(company.returns);
  await expectProfit(books, company.profit);
  expect.soft(await books.byNumber("report.trial_balance", -1)).toMatchObject(company.accounts);
  expect.soft(await books.byLabel("report.balance_sheet")).toMatchObject(company.balanceSheet);

  await openWorkspace(page, `${home}/reports/year-end?period=2026`);
  await expect(page.getByText(/^Prokura files no annual return/)).toBeVisible();
  await expect(page.getByRole("row", { name: /8400/ })).toContainText("11.250,00");
  await inspect(page, "trial-balance");
  await openWorkspace(page, `${home}/reports/balance?period=2026`);
  await expect(page.getByRole("row", { name: /^Total assets/ })).toContainText("17.545,45");
  await inspect(page, "balance-sheet");
});

test("a freelancer who moves in in July gets the whole year of theirs", async ({ page, bare }) => {
  const { home, act, books } = await openBooks(
    page,
    bare,
    { name: "Mara Lindner", legalForm: "freelancer" },
    "ist",
  );

  await test.step("moving in", async () => {
    await act("ledger.set_opening", freelancer.opening);
    await openWorkspace(page, `${home}/invoices/import`);
    await chooseFiles(page, "Upload invoices", { "rechnungen.csv": freelancer.invoiceList });
    await expect(page.getByText("To be added: 3")).toBeVisible(whileReading);
    await press(page, "Import 3 invoices");
    await expect(page.getByText("3 invoices imported.")).toBeVisible();
    await books.importFile("ausgaben.csv", freelancer.expenseList, { isMapped: true });
    const camera = { name: "Kamera", kind: "camera", cost: 4200, acquiredOn: "2025-01-10" };
    await act("asset.create", { ...camera, origin: "earlier" });

    await openWorkspace(page, `${home}/taxes?period=2026`);
    await expect(page.getByText(/filed elsewhere/i).first()).toBeVisible();
    await inspect(page, "returns");
    const { deadlines } = await act("tax.list_deadlines");
    expect(JSON.stringify(deadlines)).toContain("2026-Q3");
    expect(JSON.stringify(deadlines)).not.toMatch(/2026-Q[12]/);
  });

  await test.step("the second half of the year", async () => {
    await books.bill({ client: "Acme", price: 6000, issuedOn: "2026-08-05" });
    await books.bill({ client: "Acme", price: 2000, issuedOn: "2026-11-16" });
    await books.bill({ client: "Acme", price: 1000, issuedOn: "2026-12-18" });
    await books.importBank(freelancer.bank);
    const fare = { amount: 107, party: "Bahn", category: "fares", vat: "vat7", bookedOn: "2026-10-12" };
    await act("transaction.create", { ...fare, direction: "out", paidPrivately: true });
    const tax = { amount: 373, party: "Finanzamt", memo: "USt 4. Quartal 2026", category: "vatPayments" };
    await act("transaction.create", { ...tax, direction: "out", bookedOn: "2027-01-04" });
    await books.expectAllBooked();
  });

  await books.expectReturns(freelancer.returns);
  await expectProfit(books, freelancer.profit);
  expect.soft(await books.byNumber("report.euer")).toEqual(freelancer.euer);
  expect.soft(await books.byLabel("report.balance_sheet")).toMatchObject(freelancer.balanceSheet);

  await page.setViewportSize(phone);
  await openWorkspace(page, `${home}/reports/year-end?period=2026`);
  await expect(page.getByText(/^Prokura files no annual return/)).toBeVisible();
  await expect(page.getByRole("row", { name: /Profit/ }).first()).toContainText("14.970,00");
  await inspect(page, "euer-phone");
});
