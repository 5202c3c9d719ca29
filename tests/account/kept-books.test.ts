import { buffer } from "node:stream/consumers";
import { deleteCompany, exportCompany, viewCompanyDeletion } from "@prokura/signoff";
import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { importing } from "../bank/imports-support";
import { today } from "../bank/support";
import { eInvoice, pdf, statement, tillLines } from "../receipts/files";
import { newDesk } from "../receipts/support";
import { useApp, verdict } from "../runner/support";
import { tablesHolding } from "./support";

const app = useApp();

it("exports receipts and statements as they came, and keeps them for 8 years after the company is deleted", async () => {
  const desk = await newDesk(app);
  const { change, commit, preview, categorised } = importing(app, desk);
  const year = Number(today.slice(0, 4));
  const [imported, slip] = [statement(`${today};Zirbel KG;Bretter;-50,00`), await pdf(tillLines)];
  const invoice = eInvoice({ seller: "Nie Bestätigt GmbH" });
  const shown = await preview(imported, "Auszug 1.csv");
  await commit(
    await change(shown, { do: "choose", accountKey: shown.accounts[0].accountKey, account: desk.account.id }),
  );
  await preview(statement(`${today};Nie-importiert;Test;-1,00`));
  await desk.drop("bon.pdf", slip);
  await desk.drop("rechnung.xml", invoice);
  await desk.done("bill.create", { vendor: "Lärche OHG", amount: 119, category: "goods" });
  await desk.done("bill.mark_paid", { bill: "Lärche OHG" });
  await desk.done("vendor.create", { name: "Nie-beauftragt AG" });
  await categorised();

  const zip = unzipSync(await buffer((await exportCompany(app.platform, desk.owner)).chunks));
  const pathOf = (bytes) => Object.keys(zip).find((path) => bytes.equals(zip[path]));
  expect(pathOf(imported)).toMatch(/^files\/statements\/[\w-]+-Auszug-1\.csv$/);
  expect(pathOf(slip)).toMatch(/^files\/receipts\/B-1-[\w-]+\.pdf$/);
  expect(pathOf(invoice)).toMatch(/^files\/receipts\/B-2-[\w-]+\.xml$/);

  const { kept: announced } = await viewCompanyDeletion(app.platform, desk.owner);
  expect(announced.map(({ title, until }) => [title.en, until])).toEqual([
    ["Receipts and bills", `${year + 8}-12-31`],
    ["Statements and transactions", `${year + 8}-12-31`],
    ["Ledger entries", `${year + 10}-12-31`],
  ]);
  const assurance = { confirmed: true, passwordGiven: true };
  expect(verdict(await deleteCompany(app.platform, desk.owner, assurance))).toBe("done");

  const kept = await desk.rows("retained_books", "source");
  const of = (table) => kept.filter(({ source }) => source === table);
  const originals = kept.flatMap(({ bytes }) => (bytes ? [Buffer.from(bytes)] : []));
  expect(originals.toSorted(Buffer.compare)).toEqual([imported, slip, invoice].toSorted(Buffer.compare));
  expect(of("bills")).toMatchObject([
    { row: { vendor: { name: "Lärche OHG" }, payments: [{ amount: 11900 }] } },
  ]);
  expect(of("transactions")).toMatchObject([{ row: { amount: -5000, account: { currency: "EUR" } } }]);
  expect(await tablesHolding(desk, "Zirbel")).toEqual(["retained_books"]);
  for (const gone of ["Nie-importiert", "Nie-beauftragt"])
    expect(await tablesHolding(desk, gone)).toEqual([]);
});
