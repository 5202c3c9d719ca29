import { matchSurely } from "@prokura/books";
import { anyRole, writing } from "@prokura/core";
import { ibanChecks } from "@prokura/db";
import { releaseFromTransfer } from "@prokura/signoff";
import { sharedFile } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { schemaErrors } from "../invoices/validators/schemas";
import { databaseError, useApp, verdict } from "../runner/support";
import { verdictOf } from "../signoff/support";
import { ago, ibans, newPayer, today } from "./support";

const app = useApp();
const schemas = sharedFile("books/xsd");

/** ER-1 for 119 €, to an IBAN that has been checked. */
async function readyToPay(input = {}) {
  const payer = await newPayer(app);
  await payer.enter({ iban: ibans.usual, reference: "4711", ...input });
  await payer.check();
  return payer;
}

describe("an IBAN", () => {
  it("cannot be paid until a person has checked it", async () => {
    const { enter, prepare, check, owner, join, rows, fileOf } = await newPayer(app);
    await enter({ iban: ibans.usual });
    const early = await prepare();
    expect(early.link.data).toMatchObject({ readyToSubmit: false, missing: ["ibanUnchecked"] });
    expect(await early.press()).toBe("incomplete");
    for (const other of [{ ...owner, via: "agent" }, { ...owner, via: "api" }, await join("advisor")])
      expect(await check(ibans.usual, "Quendel", other)).toBe("forbidden");
    expect(await check(ibans.other)).toBe("conflict");
    expect(await rows("iban_checks")).toEqual([]);

    await check();
    const page = await prepare();
    expect(await verdictOf(fileOf(page))).toBe("notFound");
    expect(await page.press({ passwordGiven: false })).toMatch(/password/i);
    expect(await page.press()).toBe("submitted");
  });

  it("is checked by no action, and no undo reaches its check", async () => {
    const { owner, id, vendor, audit, tryTo } = await readyToPay();
    const row = { companyId: id, vendorId: (await vendor()).id, iban: ibans.other };
    const forging = writing(
      app.platform,
      { actor: owner, roles: anyRole },
      { action: "vendor.update" },
      ({ tx }) => tx.insert(ibanChecks).values(row),
    );
    expect(await databaseError(forging)).toMatch(/only a person/);
    expect(await tryTo("history.undo", { revision: (await audit()).at(-1).revision })).toBe("notRevertible");
  });

  it("stands out once it has changed, also after its check, and outdates an open preview", async () => {
    const { prepare, done, check } = await readyToPay();
    const before = await prepare();
    await done("bill.update", { bill: "ER-1", iban: ibans.other });
    expect(await before.press()).toBe("stalePreview");
    expect((await prepare()).link.data.readyToSubmit).toBe(false);
    await check(ibans.other);
    const { preview } = await prepare();
    expect(preview.transfer.payments[0].account).toMatchObject({
      iban: "DE75 5121 0800 1245 1261 99",
      earlier: { iban: "DE02 5001 0517 0137 0750 30" },
    });
    expect(preview.warnings[0].en).toContain("has changed");
  });

  it("is pointed out where it is the company's own", async () => {
    const { prepare } = await readyToPay({ iban: ibans.own });
    expect((await prepare()).preview.warnings[0].en).toContain("your own account");
  });

  it("is checked for one vendor alone", async () => {
    const { done, prepare } = await readyToPay();
    await done("bill.update", { bill: "ER-1", vendor: "Kranich KG" });
    expect((await prepare()).link.data.missing).toEqual(["ibanUnchecked"]);
  });
});

describe("a transfer", () => {
  it.skipIf(!schemas)("passes its schema whatever names and memos hold", async () => {
    const { enter, check, prepare, fileOf } = await newPayer(app, {
      details: { name: "Größer & Weiß <UG>" },
    });
    const names = [
      'Müller & Söhne ]]> "Bau"',
      "Łódź Żółć sp. z o.o. 🙂",
      "Ærø Café ﬁn",
      "ü".repeat(150),
      "=1+1 </Nm>",
    ];
    for (const [at, vendor] of names.entries()) {
      await enter({
        vendor,
        amount: (at + 1) / 10,
        iban: ibans.usual,
        memo: at % 2 ? "請求書" : `${vendor} 5 €`.slice(-140),
      });
      await check(ibans.usual, vendor);
    }
    const page = await prepare({ executeOn: ago(-3) });
    await page.press();
    const contents = await fileOf(page);
    expect(await schemaErrors(schemas, [{ fileName: "sepa.xml", contents }])).toEqual([]);
    const texts = (tag) =>
      [...contents.matchAll(new RegExp(`<${tag}>([^<]*)<`, "g"))].map(([, text]) => text);
    expect(texts("Nm").slice(2)).toEqual([
      "Mueller + Soehne Bau",
      "Lodz Zolc sp. z o.o.",
      "AEro Cafe fin",
      "ue".repeat(35),
      "1+1 /Nm",
    ]);
    expect(texts("Ustrd")).toEqual(page.preview.transfer.payments.map(({ memo }) => memo));
    expect(texts("Ustrd").join("")).toMatch(/^[\w /?:().,+-]+$/);
    expect([texts("CtrlSum"), texts("Dt")]).toEqual([["1.50", "1.50"], [ago(-3)]]);
  });

  it("takes what is due, and says why it leaves a named bill out", async () => {
    const { enter, prepare, runAs, agent, tryTo } = await readyToPay({ dueOn: ago(-7) });
    await enter({ amount: 2, dueOn: ago(-30) });
    await enter({ amount: 3, dueOn: ago(-30), cashDiscountPercent: 2, cashDiscountDays: 5 });
    await enter({ amount: 4, collected: true });
    await enter({ amount: 5, currency: "USD" });
    await enter({ amount: 6, iban: ibans.swiss });
    await enter({ amount: 7, vendor: "Kranich KG" });
    await runAs(agent, "bill.create", { vendor: "Quendel", amount: 8 });
    const { transfer } = (await prepare()).preview;
    expect(transfer.payments.map(({ amount }) => amount)).toEqual([11900, 294]);
    expect(transfer.leftOut.map(({ reason }) => reason.en)).toEqual(
      [/euros only/, /outside the EEA/, /has an IBAN/].map((words) => expect.stringMatching(words)),
    );
    expect(await tryTo("bill.prepare_payment", { bills: ["ER-4"] })).toBe("nothingToPay");
    expect(await tryTo("bill.prepare_payment", { executeOn: ago(1) })).toBe("dayInPast");
  });

  it("sets off credit notes and the cash discount, and pays nothing until a person says so", async () => {
    const payer = await readyToPay({ amount: 1190, cashDiscountPercent: 2, cashDiscountDays: 3 });
    const { enter, prepare, standing, done, balances } = payer;
    await enter({ amount: 190, creditNote: true, reference: "G-1" });
    expect((await prepare({ without: ["G-1"] })).preview.transfer.total).toBe(116620);
    expect((await prepare({ executeOn: ago(-4) })).preview.transfer.total).toBe(100000);
    const page = await prepare();
    await page.press();
    expect(Object.values((await page.view()).payments)).toEqual([
      {
        state: "prepared",
        code: `BCD\n002\n1\nSCT\n\nQuendel Bedarf GmbH\n${ibans.usual}\nEUR980.00\n\n\nRechnung 4711 abzgl. Gutschrift G-1, 20,00 EUR Skonto`,
      },
    ]);
    expect(await standing()).toEqual(["open 119000", "open -19000"]);
    await done("bill.mark_paid", { bill: "ER-1" });
    expect(await standing()).toEqual(["paid 0", "paid 0"]);
    expect((await balances()).moneyInTransit).toBe(-98000);
    expect(Object.values((await page.view()).payments)).toEqual([{ state: "paid" }]);
  });

  it("is settled by its row on the statement, with its discount and credit note, and counts once", async () => {
    const payer = await readyToPay({ amount: 1190, cashDiscountPercent: 2, cashDiscountDays: 3 });
    const { enter, prepare, put, inWrite, standing, balances, tryTo } = payer;
    await enter({ amount: 190, creditNote: true });
    const page = await prepare();
    await page.press();
    const [{ endToEndId }] = page.preview.transfer.payments;
    const row = await put({ amount: -98000, party: "", endToEndId });
    await inWrite((context) => matchSurely(context, [row]));
    expect(await standing()).toEqual(["paid 0", "paid 0"]);
    expect(await balances()).toEqual({ otherExpenses: 82353, inputVat: 15647, bank: -98000 });
    expect(await tryTo("bill.delete", { bill: "ER-1" })).toBe("billMatched");
  });

  it("is not needed for a bill whose payment is on the statement already", async () => {
    const { enter, put, standing, balances, audit, done } = await newPayer(app);
    await put({ memo: "Rechnung 2026-4711" });
    await enter({ reference: "2026-4711" });
    expect(await standing()).toEqual(["paid 0"]);
    expect(await balances()).toEqual({ otherExpenses: 10000, inputVat: 1900, bank: -11900 });
    await done("history.undo", { revision: (await audit()).at(-1).revision });
    expect([await standing(), await balances()]).toEqual([[], {}]);
  });

  it("holds its bill until a person releases it", async () => {
    const { enter, prepare, tryTo, rows, owner, agent, join } = await readyToPay();
    await enter({ amount: 5 });
    const [one, both] = [await prepare({ bills: ["ER-1"] }), await prepare()];
    const pressed = await Promise.all([one.press(), one.press()]);
    expect([...pressed, await both.press()]).toEqual(["submitted", "submitted", "stalePreview"]);
    expect(await tryTo("bill.prepare_payment", { bills: ["ER-1"] })).toBe("nothingToPay");
    expect(await tryTo("bill.delete", { bill: "ER-1" })).toBe("inTransfer");
    expect(await tryTo("bill.update", { bill: "ER-1", amount: 1 })).toBe("inTransfer");

    const [{ end_to_end_id: first }, ...others] = await rows("bill_transfers");
    expect([first, others]).toEqual([expect.stringMatching(/^ER-1-[\dA-F]{8}$/), []]);
    const release = async (person) => verdict(await releaseFromTransfer(app.platform, person, first));
    for (const person of [agent, await join("advisor")]) expect(await release(person)).toBe("forbidden");
    expect(await release((await newPayer(app)).owner)).toBe("notFound");
    await releaseFromTransfer(app.platform, owner, first);
    expect((await one.view()).payments).toEqual({ [first]: { state: "released" } });
    const again = await prepare({ bills: ["ER-1"] });
    expect(await again.press()).toBe("submitted");
    expect(again.preview.transfer.payments[0].endToEndId).not.toBe(first);
  });

  it("confirms a draft that is named, and warns of a payment that the statement may have already", async () => {
    const { runAs, agent, check, put, prepare, standing } = await newPayer(app);
    await runAs(agent, "bill.create", { vendor: "Quendel Bedarf GmbH", amount: 119, iban: ibans.usual });
    await check();
    await put({ bookedOn: today });
    const page = await prepare({ bills: ["ER-1"] });
    expect(page.preview.warnings.map(({ en }) => en).join()).toMatch(
      /may have been paid already.*U-1.*Nobody has confirmed/,
    );
    await page.press();
    expect(await standing()).toEqual(["open 11900"]);
  });
});
