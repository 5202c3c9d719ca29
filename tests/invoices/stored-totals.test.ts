import { describe, expect, it } from "vitest";
import { useApp, verdict } from "../runner/support";
import { newBooks, work } from "./ledger-support";

const app = useApp();
const abroad = { client: "Acme GmbH", country: "US", postcode: "10001" };

/** What the lists show for each draft and offer, oldest first. */
async function totalsIn(books) {
  const rows = [
    ...(await books.rows("invoices", "created_at")),
    ...(await books.rows("offers", "created_at")),
  ];
  return rows.filter(({ paper }) => !paper).map(({ gross }) => gross / 100);
}

describe.each([
  ["client.update", abroad],
  ["invoice.update_settings", { smallBusiness: true }],
])("the totals in lists, where %s takes the VAT off", (action, input) => {
  it("follow it and its undo, whatever was drafted, edited or issued in between", async () => {
    const books = await newBooks(app);
    const [edited, issued] = [await books.draft(), await books.draft()];
    await books.done("offer.create", { client: books.client.id, lines: [work(100)] });
    const revision = await books.write(action, input);
    expect(await totalsIn(books)).toEqual([2400, 2400, 100]);

    await books.done("invoice.update", { invoice: edited, lines: [work(200)] });
    await books.done("invoice.issue", { invoice: issued });
    await books.draft({ lines: [work(300)] });
    const undone = await books.write("history.undo", { revision });
    expect([await totalsIn(books), (await books.invoice(issued)).gross]).toEqual([[238, 357, 119], 2400_00]);
    await books.done("history.undo", { revision: undone });
    expect(await totalsIn(books)).toEqual([200, 300, 100]);
  });

  it("are right for what is brought back, and stand in no card's or undo's way", async () => {
    const books = await newBooks(app);
    const invoice = await books.draft();
    const { number: offer } = await books.done("offer.create", {
      client: books.client.id,
      lines: [work(100)],
    });
    const card = await books.card(action, input);
    const revisions = [
      await books.write("invoice.update", { invoice, lines: [work(200)] }),
      await books.write("invoice.delete_draft", { invoice: await books.draft({ lines: [work(300)] }) }),
      await books.write("offer.delete", { offer }),
    ];
    expect(await card.approve()).toBe("done");
    for (const revision of revisions) expect(await books.tryTo("history.undo", { revision })).toBe("done");
    expect(await totalsIn(books)).toEqual([2400, 300, 100]);
  });
});

describe("the draft of a final invoice", () => {
  it("follows its deposit", async () => {
    const books = await newBooks(app);
    const invoice = await books.issue({ kind: "deposit", lines: [work(500)] });
    await books.draft({ kind: "final", lines: [work(1000)] });
    await books.done("invoice.credit", { invoice, amount: 100 });
    expect(await totalsIn(books)).toEqual([714]);
    await books.done("invoice.cancel", { invoice });
    expect(await totalsIn(books)).toEqual([1190]);
  });

  it("deducts nothing once an undo has made it an ordinary one", async () => {
    const books = await newBooks(app);
    const invoice = await books.draft({ lines: [work(1000)] });
    const revision = await books.write("invoice.update", { invoice, kind: "final" });
    const deposit = await books.issue({ kind: "deposit", lines: [work(500)] });
    await books.done("invoice.update", { invoice, deposits: [deposit] });
    expect(verdict(await books.run("history.undo", { revision }))).toBe("done");
    expect(await books.done("invoice.issue", { invoice })).toMatchObject({ kind: "invoice", gross: 1190 });
  });
});
