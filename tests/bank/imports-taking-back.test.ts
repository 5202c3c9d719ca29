import { decide } from "@prokura/signoff";
import { camtStatement } from "@prokura/testing";
import { sql } from "drizzle-orm";
import { expect, it } from "vitest";
import { useApp } from "../runner/support";
import { importing } from "./imports-support";
import { newBank, numbered, today } from "./support";

const app = useApp();

it("takes back matches, receipts and ledger entries with an import, and brings them back", async () => {
  const books = await newBank(app);
  const bank = importing(app, books);
  await books.issue();
  await books.done("bill.create", {
    vendor: "Elbtal Hosting AG",
    amount: 59.5,
    reference: "EH-4711",
    category: "internet",
  });
  await books.putReceipt();
  const state = async () => ({
    ledger: await books.balances(),
    open: [...(await books.rows("invoices")), ...(await books.rows("bills"))].map(({ open }) => open),
    transactions: await books.rows("transactions"),
    links: await books.rows("receipt_links"),
    matches: (await books.rows("matches")).map(({ transaction_id, amount }) => [transaction_id, amount]),
    sums: await books.query(
      sql`select * from transaction_sums where company_id = ${books.id} order by transaction_sums`,
    ),
  });
  const before = await state();

  const { id } = await bank.importFile(
    camtStatement([
      { date: today, amount: 285_600, party: "Acme GmbH", memo: numbered(1) },
      { date: today, amount: -5950, party: "Elbtal Hosting AG", memo: "Rechnung EH-4711" },
      { date: today, amount: -11_900, party: "Quendel Bedarf GmbH", memo: "Kartenzahlung" },
    ]),
  );
  await bank.categorised();
  await books.done("transaction.categorize", { transaction: "U-3", category: "office" });
  await bank.categorised();
  const imported = await state();
  expect(imported).toMatchObject({ open: [0, 0], matches: { length: 2 }, links: { length: 1 } });

  const undoLast = async () => {
    expect(await bank.throughReview("history.undo", { revision: (await bank.view(id)).revision })).toBe(
      "done",
    );
    await bank.categorised();
  };
  await bank.takeBack({ id });
  expect(await state()).toEqual(before);
  await undoLast();
  expect(await state()).toEqual(imported);
  await undoLast();
  expect(await state()).toEqual(before);
  expect(await books.rows("receipts")).toHaveLength(1);
});

it("does not take back more than its reviewer was shown", async () => {
  const books = await newBank(app);
  const bank = importing(app, books);
  const { id } = await bank.importFile(
    camtStatement([{ date: today, amount: -700, party: "Ida Sommer", memo: "Papier" }]),
  );
  await bank.categorised();
  const { proposalId } = await books.run("bank.remove_import", { import: id });
  await books.done("transaction.categorize", { transaction: "U-1", category: "office" });
  expect(await decide(app.platform, books.owner, { proposalId, decision: "approve" })).toMatchObject({
    status: "outdated",
  });
  expect(await bank.payments()).toHaveLength(1);
});
