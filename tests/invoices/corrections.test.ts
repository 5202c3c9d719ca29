import { describe, expect, it } from "vitest";
import { useApp } from "../runner/support";
import { ago, newBooks, numbered, today, work } from "./ledger-support";

const app = useApp();

const papersOf = async (books) =>
  (await books.rows("invoices", "number")).map(({ kind, status, gross, open }) =>
    [kind, status, gross / 100, open / 100].join(" "),
  );

describe("cancelling", () => {
  it("takes credits and cash discounts with it, and leaves just the money to refund", async () => {
    const books = await newBooks(app);
    const invoice = await books.issue({ lines: [work(1000)] });
    await books.done("invoice.credit", { invoice, amount: 100 });
    await books.done("invoice.mark_paid", { invoice, amount: 1050, cashDiscount: true });
    const card = await books.card("invoice.cancel", { invoice });
    expect(card.rows).toMatchObject({ "Cancelled with it": numbered(2), "To refund": "1.050,00 €" });
    expect(await card.approve()).toBe("done");
    expect(await papersOf(books)).toEqual([
      "invoice cancelled 1190 -1050",
      "credit cancelled -119 0",
      "cancellation settled 119 0",
      "cancellation settled -1190 0",
    ]);
    expect((await books.rows("invoices", "number"))[3].paper).toMatchObject({
      corrects: { number: numbered(1), issuedOn: today },
      lines: [{ quantity: -1, price: 1000_00 }],
    });
    expect(await books.tryTo("invoice.cancel", { invoice })).toBe("alreadyCancelled");
    expect(await books.tryTo("invoice.cancel", { invoice: numbered(4) })).toBe("isCancellation");
    await books.done("invoice.mark_paid", { invoice: numbered(4) });
    expect(await books.balances()).toEqual({});
  });

  it("and issuing anew, months later, moves the payment over and taxes nothing twice", async () => {
    const books = await newBooks(app);
    const invoice = await books.issue({ lines: [work(1000)], issuedOn: ago(100) });
    await books.done("invoice.mark_paid", { invoice, paidOn: ago(100) });
    const [then, now] = [ago(100).slice(0, 7), today.slice(0, 7)];
    const { draft } = await books.done("invoice.cancel", { invoice, newDraft: true });
    await books.done("invoice.update", { invoice: draft.id, lines: [work(1100)] });
    expect(await books.done("invoice.issue", { invoice: draft.id })).toMatchObject({
      gross: 1309,
      open: 119,
    });
    expect(await books.invoice(invoice)).toMatchObject({ status: "cancelled", open: 0 });
    expect(await books.vat("soll_on")).toEqual({ [then]: 190_00, [now]: 19_00 });
    expect(await books.vat("ist_on")).toEqual({ [then]: 190_00 });
    expect((await books.balances()).moneyInTransit).toBe(1190_00);
  });

  it("to mend the day of supply leaves its month as it was", async () => {
    const books = await newBooks(app);
    const month = ago(100).slice(0, 7);
    const invoice = await books.issue({
      lines: [work(1000)],
      issuedOn: ago(60),
      suppliedFrom: `${month}-10`,
    });
    const { draft } = await books.done("invoice.cancel", { invoice, newDraft: true });
    await books.done("invoice.update", { invoice: draft.id, suppliedFrom: `${month}-11` });
    await books.done("invoice.issue", { invoice: draft.id });
    expect(await books.vat("soll_on")).toEqual({ [month]: 190_00 });
  });

  it("to charge the VAT that was left out owes it for the month of supply", async () => {
    const books = await newBooks(app);
    const exempt = { treatment: "exempt", exemptionReason: "§ 4 Nr. 21 UStG" };
    const invoice = await books.issue({ lines: [work(1000)], issuedOn: ago(100), ...exempt });
    const { draft } = await books.done("invoice.cancel", { invoice, newDraft: true });
    await books.done("invoice.update", { invoice: draft.id, treatment: null });
    await books.done("invoice.issue", { invoice: draft.id });
    expect(await books.vat("soll_on")).toEqual({ [ago(100).slice(0, 7)]: 190_00 });
  });

  it("warns that the new draft lacks the credits which went with the invoice", async () => {
    const books = await newBooks(app);
    const invoice = await books.issue({ suppliedFrom: today });
    await books.done("invoice.credit", { invoice, amount: 100 });
    const { draft } = await books.done("invoice.cancel", { invoice, newDraft: true });
    const { warnings } = await books.done("invoice.get", { invoice: draft.id });
    expect(warnings.map(({ code }) => code)).toEqual(["reductionsCancelled"]);
  });
});

describe("crediting", () => {
  it("goes by lines, amount or percent, and never beyond what is left", async () => {
    const books = await newBooks(app);
    const invoice = await books.issue({
      lines: [{ ...work(100), quantity: 10 }, work(200, 7)],
      discount: 10,
    });
    const credit = async (input) => {
      const result = await books.run("invoice.credit", { invoice, ...input });
      return result.data?.gross ?? result.problems[0].code;
    };
    expect(await credit({ lines: [{ line: 1, quantity: 4 }] })).toBe(-428.4);
    expect(await credit({ lines: "1: 6,5" })).toBe("moreThanLeft");
    expect(await credit({ lines: "3" })).toBe("noSuchLine");
    expect(await credit({ lines: "alles" })).toBe("notLines");
    expect(await credit({ amount: 10, percent: 10 })).toBe("whatToCredit");
    expect(await credit({ amount: 180.01, rate: 7 })).toBe("moreThanLeft");
    expect(await credit({ amount: "53,50 €", rate: 7, includesVat: true })).toBe(-53.5);
    expect(await credit({ percent: "100 %" })).toBe(-781.7);
    expect(await credit({ amount: 0.01 })).toBe("moreThanLeft");
    expect([(await books.invoice(invoice)).status, await books.balances()]).toEqual(["settled", {}]);
  });
});

describe("undoing", () => {
  it("an issue cancels, undoing that makes a new draft, and undoing that removes the draft", async () => {
    const books = await newBooks(app);
    const issued = await books.write("invoice.issue", { invoice: await books.draft() });
    const cancelled = await books.write("history.undo", { revision: issued });
    expect(await books.tryTo("history.undo", { revision: issued })).toBe("alreadyUndone");
    const drafted = await books.write("history.undo", { revision: cancelled });
    const papers = ["invoice cancelled 2856 0", "cancellation settled -2856 0"];
    expect(await papersOf(books)).toEqual([...papers, "invoice draft 2856 0"]);
    await books.done("history.undo", { revision: drafted });
    expect([await papersOf(books), await books.balances()]).toEqual([papers, {}]);
  });

  it("a credit cancels it, and each further undo turns that round", async () => {
    const books = await newBooks(app);
    const invoice = await books.issue({ lines: [work(1000)] });
    let revision = await books.write("invoice.credit", { invoice, amount: 100 });
    for (const open of [1190_00, 1071_00, 1190_00]) {
      revision = await books.write("history.undo", { revision });
      expect((await books.invoice(invoice)).open).toBe(open);
    }
    await books.done("invoice.credit", { invoice, amount: 950 });
    expect(await books.tryTo("history.undo", { revision })).toBe("moreThanLeft");
  });
});

describe("a deposit", () => {
  it("that was credited in full is no longer warned of", async () => {
    const books = await newBooks(app);
    const deposit = await books.issue({ kind: "deposit" });
    const invoice = await books.draft({ suppliedFrom: today });
    const warnings = async () => (await books.done("invoice.get", { invoice })).warnings.length;
    expect(await warnings()).toBe(1);
    await books.done("invoice.credit", { invoice: deposit, percent: 100 });
    expect(await warnings()).toBe(0);
  });

  it("is deducted once it is paid, by one final invoice, which then holds it fast", async () => {
    const books = await newBooks(app);
    const deposit = await books.issue({ kind: "deposit", lines: [work(500)] });
    const draftFinal = () => books.draft({ kind: "final", deposits: [deposit], lines: [work(1000)] });
    const [final, second] = [await draftFinal(), await draftFinal()];
    const paid = await books.write("invoice.mark_paid", { invoice: deposit, amount: 476 });
    expect(await books.tryTo("invoice.issue", { invoice: final })).toBe("missing");
    expect(await books.tryTo("invoice.write_off", { invoice: deposit })).toBe("depositNotLost");
    await books.done("invoice.credit", { invoice: deposit, amount: 100 });
    expect(await books.balances()).toEqual({
      moneyInTransit: 476_00,
      depositsReceived: -400_00,
      outputVat: -76_00,
    });

    expect(await books.done("invoice.issue", { invoice: final })).toMatchObject({ gross: 714 });
    expect(await books.balances()).toEqual({
      moneyInTransit: 476_00,
      receivables: 714_00,
      sales: -1000_00,
      outputVat: -190_00,
    });
    expect(await books.tryTo("invoice.issue", { invoice: second })).toBe("missing");
    expect(await books.tryTo("invoice.cancel", { invoice: deposit })).toBe("depositDeducted");
    expect(await books.tryTo("history.undo", { revision: paid })).toBe("depositDeducted");

    await books.done("invoice.cancel", { invoice: final });
    await books.done("invoice.issue", { invoice: second });
    const { invoice } = await books.done("invoice.credit", { invoice: second, percent: 100 });
    expect([invoice.open, await books.balances()]).toEqual([
      -476,
      { moneyInTransit: 476_00, receivables: -476_00 },
    ]);
  });
});
