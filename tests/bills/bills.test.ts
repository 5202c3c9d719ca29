import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { openChat } from "../agent/support";
import { useApp, verdict } from "../runner/support";
import { ago, ibans, newPayer, today } from "./support";

const app = useApp();

describe("entering a bill", () => {
  it("books what a person enters, and adds the vendor", async () => {
    const { enter, balances, vendor, bills } = await newPayer(app);
    await enter({
      amount: "1.297,00 €",
      at7: 107,
      category: "Bürobedarf",
      paymentDays: 14,
      iban: "de02 5001 0517 0137 0750 30",
    });
    expect(await balances()).toEqual({ office: 110000, inputVat: 19700, payables: -129700 });
    expect(await vendor()).toMatchObject({ number: 70001, iban: ibans.usual, iban_from: "typed" });
    expect(await bills()).toMatchObject([{ number: 1, status: "open", issued_on: today, due_on: ago(-14) }]);
  });

  it("keeps the agent's as a draft until a card confirms it", async () => {
    const { runAs, agent, balances, standing, card, vendor } = await newPayer(app);
    await runAs(agent, "bill.create", { vendor: "Quendel", amount: 119, iban: ibans.usual });
    expect([await standing(), await balances()]).toEqual([["draft 11900"], {}]);
    expect((await vendor()).iban_from).toBe("assistant");
    const { rows, approve } = await card("bill.update", {
      bill: "ER-1",
      confirm: true,
      category: "software",
    });
    expect(rows).toMatchObject({ Total: "119,00 €", Category: "Software" });
    expect(await approve()).toBe("done");
    expect(await balances()).toEqual({ software: 10000, inputVat: 1900, payables: -11900 });
  });

  it("takes a receipt's values once, and keeps its stated tax when the category changes", async () => {
    const { putReceipt, done, tryTo, balances } = await newPayer(app);
    await putReceipt({ rates: [{ rate: 19, net: 9999, tax: 1901 }] });
    await done("bill.create", { receipt: "B-1" });
    await done("bill.update", { bill: "ER-1", category: "goods", confirm: true });
    expect(await balances()).toEqual({ goods: 9999, inputVat: 1901, payables: -11900 });
    expect(await tryTo("bill.create", { receipt: "B-1" })).toBe("duplicateBill");
  });

  it("refuses a number twice however it is typed, and warns of a twin without one", async () => {
    const { enter, tryTo } = await newPayer(app);
    await enter({ reference: "RE 2026/17" });
    expect(await tryTo("bill.create", { vendor: "quendel", amount: 5, reference: "re-2026-17" })).toBe(
      "duplicateBill",
    );
    expect((await enter({ reference: "RE 2026/18" })).warnings).toEqual([]);
    expect((await enter()).warnings[0].en).toMatch(/^ER-3 is like ER-[12]/);
  });

  it.each([
    [{ amount: 0 }, "amount"],
    [{ dueOn: ago(3) }, "dueOn"],
    [{ cashDiscountPercent: 2 }, "cashDiscountUntil"],
    [{ at7: 120 }, "at7"],
    [{ prepaid: 120 }, "prepaid"],
    [{ category: "sales" }, "category"],
    [{ iban: "DE89370400440532013001" }, "iban"],
    [{ currency: "USD" }, "vendorCountry"],
  ])("names the field at fault in %j, and stores nothing", async (input, field) => {
    const { run, rows } = await newPayer(app);
    const { problems } = await run("bill.create", { vendor: "Quendel", amount: 119, ...input });
    expect([problems[0].field, await rows("vendors")]).toEqual([field, []]);
  });

  it("owes the VAT on a service from abroad, which a small business cannot deduct", async () => {
    for (const [smallBusiness, charged] of [
      [false, { software: 10000, inputVat: 1900 }],
      [true, { software: 11900 }],
    ] as const) {
      const { enter, done, balances } = await newPayer(app, { settings: { smallBusiness } });
      await done("vendor.create", { name: "Wolkenwerk Ltd", vatId: "IE1234567X", category: "software" });
      await enter({ vendor: "Wolkenwerk", amount: 100 });
      expect(await balances()).toEqual({ ...charged, outputVat: -1900, payables: -10000 });
    }
  });
});

describe("recording a payment", () => {
  it("lowers cost and input tax by the cash discount", async () => {
    const { enter, done, balances, standing } = await newPayer(app);
    await enter({ cashDiscountPercent: 2, cashDiscountDays: 10 });
    await done("bill.mark_paid", { bill: "Quendel", cashDiscount: true });
    expect(await balances()).toEqual({ otherExpenses: 9800, inputVat: 1862, moneyInTransit: -11662 });
    expect(await standing()).toEqual(["paid 0"]);
  });

  it("needs the euros of a foreign bill, and books the difference of the rate", async () => {
    const { enter, done, tryTo, balances } = await newPayer(app);
    await enter({
      amount: "$110",
      currency: "USD",
      exchangeRate: 1.1,
      vendorCountry: "US",
      category: "lodging",
    });
    expect(await tryTo("bill.mark_paid", { bill: "ER-1" })).toBe("eurosNeeded");
    expect(await tryTo("bill.mark_paid", { bill: "ER-1", euros: 1020 })).toBe("eurosImplausible");
    await done("bill.mark_paid", { bill: "ER-1", euros: 102 });
    expect(await balances()).toEqual({ lodging: 10000, exchangeLosses: 200, moneyInTransit: -10200 });
  });

  it("refuses what does not fit the payments", async () => {
    const { enter, done, tryTo } = await newPayer(app);
    await enter();
    await done("bill.mark_paid", { bill: "ER-1", amount: 100 });
    expect(await tryTo("bill.mark_paid", { bill: "ER-1", amount: 20 })).toBe("moreThanOpen");
    expect(await tryTo("bill.mark_paid", { bill: "ER-1", amount: 1, cashDiscount: true })).toBe(
      "discountTooLarge",
    );
    expect(await tryTo("bill.update", { bill: "ER-1", amount: 99 })).toBe("paidMore");
    expect(await tryTo("bill.update", { bill: "ER-1", creditNote: true })).toBe("paidMore");
    expect(await tryTo("vendor.delete", { vendor: "Quendel" })).toBe("vendorInUse");
  });

  it("does not run a card whose bill has changed since", async () => {
    const { enter, done, card, standing } = await newPayer(app);
    await enter();
    const { approve } = await card("bill.mark_paid", { bill: "ER-1" });
    await done("bill.update", { bill: "ER-1", amount: 1190 });
    expect([await approve(), await standing()]).toEqual(["outdated", ["open 119000"]]);
  });

  it("keeps what is open equal to the payables through any edits, payments and undos", async () => {
    const { enter, run, bills, balances } = await newPayer(app);
    const euros = fc.integer({ min: 1, max: 50_000 }).map((cents) => cents / 100);
    const step = fc.oneof(
      fc.tuple(
        fc.constant("bill.mark_paid"),
        fc.record({ amount: euros, cashDiscount: fc.boolean() }, { requiredKeys: [] }),
      ),
      fc.tuple(
        fc.constant("bill.update"),
        fc.record({ amount: euros, at7: euros, prepaid: euros }, { requiredKeys: [] }),
      ),
      fc.tuple(fc.constant("history.undo"), fc.nat()),
    );
    const story = fc.asyncProperty(
      euros,
      fc.boolean(),
      fc.array(step, { minLength: 3, maxLength: 6 }),
      async (amount, creditNote, steps) => {
        const { bill } = await enter({ amount, creditNote, cashDiscountPercent: 3, cashDiscountDays: 5 });
        const revisions = [];
        for (const [action, input] of steps) {
          const isUndo = typeof input === "number";
          const { revision } = await run(
            action,
            isUndo ? { revision: revisions[input % revisions.length] } : { bill, ...input },
          );
          if (revision) revisions.push(revision);
          const [{ gross, open, parts }] = await bills();
          expect(parts.reduce((total, part) => total + part.amount, 0)).toBe(Number(gross));
          expect(open / gross >= 0 && open / gross <= 1).toBe(true);
          expect(Number(open) + ((await balances()).payables ?? 0)).toBe(0);
        }
        expect(verdict(await run("bill.delete", { bill }))).toBe("done");
        expect(await balances()).toEqual({});
      },
    );
    await fc.assert(story, { seed: 8, numRuns: 12 });
  });
});

it("lists what is unpaid by due date, page by page, with sums for each currency", async () => {
  const { enter, done } = await newPayer(app);
  for (let at = 1; at <= 12; at++)
    await enter({ amount: at, issuedOn: ago(30), dueOn: ago(at - 10), reference: `Q-${at}` });
  await enter({ currency: "USD", amount: 20, dueOn: ago(-60) });
  await done("bill.mark_paid", { bill: "q 1" });
  const first = await done("bill.list", { status: "open" });
  const second = await done("bill.list", { status: "open", after: first.next });
  const numbers = ({ bills }) => bills.map(({ bill }) => Number(bill.slice(3)));
  expect([numbers(first), numbers(second), second.next]).toEqual([
    [12, 11, 10, 9, 8, 7, 6, 5, 4, 3],
    [2, 13],
    undefined,
  ]);
  expect(first.open).toEqual({ EUR: 77, USD: 20 });
  expect(numbers(await done("bill.list", { status: "overdue" }))).toEqual([12, 11]);
  expect(await done("bill.list", { vendor: "Quendel", status: "paid" })).toMatchObject({
    billed: { EUR: 1 },
  });
  expect(numbers(await done("bill.list", { search: "q-7" }))).toEqual([7]);
  expect((await done("vendor.list", { search: "quen" })).vendors).toMatchObject([
    { number: 70001, openEuros: 77 },
  ]);
});

it("guided mode lists, records and prepares to pay from plain sentences", async () => {
  const { enter, founder, rows, standing } = await newPayer(app);
  await enter({ iban: ibans.usual, cashDiscountPercent: 2, cashDiscountDays: 10 });
  const chat = await openChat(app, "en", founder);
  chat.open("bills");
  const reply = async (text, type) => {
    const events = await chat.type(text);
    return events.find((event) => event.type === type) ?? events;
  };
  expect(await reply("Which bills are still to be paid?", "report")).toMatchObject({
    report: { title: "Bills: Open" },
  });
  const form = await reply(
    "Eingangsrechnung von Druckerei Albers über 595 Euro erfassen, zahlbar in 14 Tagen",
    "form",
  );
  expect(form).toMatchObject({ action: "bill.create" });
  await chat.press({ action: form.action, input: { ...form.carried, ...form.filled } });
  expect((await rows("bills", "number"))[1]).toMatchObject({ status: "draft", due_on: ago(-14) });
  expect(await reply("Überweisung für ER-1 vorbereiten", "none")).toContainEqual(
    expect.objectContaining({ type: "link" }),
  );
  expect(await rows("submissions")).toMatchObject([{ kind: "transfer", submitted_at: null }]);
  await chat.type("Eingangsrechnung ER-1 habe ich heute mit Skonto bezahlt");
  const [card] = await chat.proposals();
  await chat.decide(card.id, "approve");
  expect(await standing()).toEqual(["paid 0", "draft 59500"]);
});
