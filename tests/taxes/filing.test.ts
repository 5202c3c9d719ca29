import { readHistory } from "@prokura/core";
import { companies } from "@prokura/db";
import { deleteCompany } from "@prokura/signoff";
import { eq, sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { firstLook } from "../../packages/books/src/bank/categorising/core/first-look";
import { loadBusiness } from "../../packages/books/src/bank/categorising/load/business";
import { useApp, verdict } from "../runner/support";
import { verdictOf } from "../signoff/support";
import { april, lastYear, march, newFiler, rowsOf, ticket } from "./filing-support";

const app = useApp();
const reference = `201/123/12340 USt 03/${lastYear}`;

async function withReturn() {
  const filer = await newFiler(app);
  await filer.sell(1000);
  return { filer, first: await filer.submitted() };
}

describe("a return that one hands in oneself", () => {
  it("gives its file only after Submit with the password, and is filed only on a person's word", async () => {
    const filer = await newFiler(app);
    await filer.sell(1000);
    const page = await filer.open();
    expect(page.link.data).toMatchObject({ readyToSubmit: true, missing: [] });
    expect(rowsOf(page.preview.aside.reports[0])).toMatchObject({
      "To pay": "190,00 €",
      Reference: reference,
    });
    expect(await verdictOf(page.xml())).toBe("notFound");
    expect(await page.press({ passwordGiven: false })).not.toBe("submitted");
    expect(await filer.rows("vat_returns")).toEqual([]);

    expect([await page.press(), await page.state()]).toEqual(["submitted", "ready"]);
    expect(await filer.rows("vat_returns")).toMatchObject([
      { kennzahlen: { 81: 100_000, 83: 19_000 }, is_correction: false },
    ]);
    expect(await page.xml()).toContain(
      "<Zeitraum>03</Zeitraum><Steuernummer>3201012312340</Steuernummer><Kz81>1000</Kz81><Kz83>190.00</Kz83></",
    );
    expect(await page.file("vat-return")).toMatchObject({
      fileName: `UStVA-${march}.pdf`,
      contentType: "application/pdf",
    });
    expect(await filer.rows("deliveries")).toEqual([]);
    expect([await page.step("record", ticket), await page.state()]).toEqual(["done", "filed"]);
    expect(JSON.stringify(await filer.read((context) => readHistory(context, {})))).toContain(
      `March ${lastYear}`,
    );
  });

  it("can be nil", async () => {
    const filer = await newFiler(app);
    expect(await (await filer.submitted()).xml()).toContain("</Steuernummer><Kz83>0.00</Kz83></");
    expect((await filer.filing()).balance.status).toBe("nil");
  });

  it("waits for what is missing, and is no advisor's to submit", async () => {
    const filer = await newFiler(app);
    const advisor = await filer.join("advisor");
    expect(await (await filer.open()).press({ person: advisor })).toBe("notFound");
    await filer.put({ bookedOn: `${march}-02` });
    await app.platform.db.unsafeOwner
      .update(companies)
      .set({ taxNumber: null })
      .where(eq(companies.id, filer.id));
    const page = await filer.open();
    expect([page.link.data.missing, await page.press()]).toEqual([
      ["taxNumber", "uncategorized"],
      "incomplete",
    ]);
  });

  it("is submitted once from two tabs, and its link then leads to the receipt", async () => {
    const filer = await newFiler(app);
    const [one, other] = [await filer.open(), await filer.open()];
    expect(await Promise.all([one.press(), other.press()])).toEqual(["submitted", "submitted"]);
    expect(await filer.open()).toMatchObject({ id: one.id, link: { data: { readyToSubmit: false } } });
    await one.step("record", ticket);
    expect((await filer.open()).id).toBe(one.id);
    expect(await filer.rows("vat_returns")).toHaveLength(1);
  });

  it("refuses a preview that the books have overtaken, but not for another month's sale", async () => {
    const filer = await newFiler(app);
    const stale = await filer.open();
    await filer.sell(100);
    expect(await stale.press()).toBe("stalePreview");
    const fresh = await filer.open();
    await filer.sell(100, april);
    expect(await fresh.press()).toBe("submitted");
  });

  it("is final in the database, and kept when the company is deleted", async () => {
    const { filer, first } = await withReturn();
    const ours = sql`where company_id = ${filer.id}`;
    await expect(filer.query(sql`update vat_returns set payable = 0 ${ours}`)).rejects.toThrow();
    await expect(filer.query(sql`delete from vat_returns ${ours}`)).rejects.toThrow();
    await first.step("record", ticket);
    expect(
      verdict(await deleteCompany(app.platform, filer.owner, { confirmed: true, passwordGiven: true })),
    ).toBe("done");
    expect(await filer.rows("vat_returns")).toEqual([]);
    expect(await filer.rows("retained_submissions")).toMatchObject([
      {
        submission: { snapshot: { data: { kennzahlen: { 83: 19_000 } } } },
        delivery: { proof: ticket.proof },
      },
    ]);
    expect(await filer.query(sql`select from retained_files where submission_id = ${first.id}`)).toHaveLength(
      2,
    );
  });
});

describe("a later change", () => {
  it("replaces a return that was never handed in", async () => {
    const { filer, first } = await withReturn();
    await filer.sell(500);
    const second = await filer.submitted();
    expect(second.preview.aside.warnings[0].en).toContain("replaces one that is not recorded as handed in");
    expect(await second.xml()).toContain("</Steuernummer><Kz81>1500</Kz81>");
    expect([await first.state(), (await first.view()).isSuperseded, await first.offered()]).toEqual([
      "withdrawn",
      true,
      [],
    ]);
  });

  it("corrects one that was, with the whole figures, and asks only for the difference", async () => {
    const { filer, first } = await withReturn();
    await filer.pay(190, reference);
    await filer.sell(500);
    const replacement = await filer.open();
    await first.step("record", ticket);
    expect(await replacement.press()).toBe("notFound");

    const second = await filer.submitted();
    expect(await second.xml()).toContain("<Kz10>1</Kz10><Kz81>1500</Kz81><Kz83>285.00</Kz83>");
    const changes = second.preview.reports[0].table.rows.map(({ cells }) => cells[3].en.replace(/\s€/, ""));
    expect(changes).toEqual(["500,00", "95,00"]);
    expect(rowsOf((await filer.filing()).toPay)).toMatchObject({
      "Paid so far": "190,00 €",
      "To pay": "95,00 €",
    });
    expect([await first.state(), await first.offered()]).toEqual(["filed", ["correct"]]);
  });

  it("that is undone leaves nothing to correct", async () => {
    const { filer, first } = await withReturn();
    await first.step("record", ticket);
    const sale = await filer.sell(500);
    const second = await filer.submitted();
    await filer.write("transaction.delete", { transaction: sale.id });
    expect((await filer.open()).link.data.missing).toEqual(["nothingToCorrect"]);
    expect([await second.step("reopen"), (await filer.open()).id]).toEqual(["done", first.id]);
    expect(await first.offered()).toEqual(["correct", "take_back"]);
  });
});

describe("the payment", () => {
  it("is matched by its reference or its amount, and a person's correction can be undone", async () => {
    const { filer } = await withReturn();
    const standing = async () => {
      const { balance, payments, strays } = await filer.filing();
      return [balance.status, payments.map(({ by }) => by), strays.length];
    };
    expect(await standing()).toEqual(["open", [], 0]);
    await filer.pay(100, reference);
    expect(await standing()).toEqual(["partlyPaid", ["reference"], 0]);
    const { id: transaction } = await filer.pay(90);
    expect(await standing()).toEqual(["paid", ["reference", "amount"], 0]);

    await filer.write("transaction.update", { transaction, vatPeriod: "keine" });
    expect(await standing()).toEqual(["partlyPaid", ["reference"], 1]);
    const revision = await filer.write("transaction.update", { transaction, vatPeriod: `März ${lastYear}` });
    expect(await standing()).toEqual(["paid", ["reference", "person"], 0]);
    await filer.write("history.undo", { revision });
    expect(await standing()).toEqual(["partlyPaid", ["reference"], 1]);

    expect(await filer.tryTo("transaction.update", { transaction, vatPeriod: `${lastYear}` })).toBe(
      "notAReturnPeriod",
    );
    const sale = await filer.sell(1, april);
    expect(await filer.tryTo("transaction.update", { transaction: sale.id, vatPeriod: march })).toBe(
      "paysNoVat",
    );
  });

  it("is a refund where the return says so", async () => {
    const filer = await newFiler(app);
    await filer.sell(-1000);
    await filer.submitted();
    expect(rowsOf((await filer.filing()).toPay)).toEqual({ "You get back": "190,00 €" });
    await filer.pay(-190, "ERSTATTUNG");
    expect((await filer.filing()).balance).toMatchObject({ status: "paid", paid: -19_000 });
  });

  it("with our reference is categorised surely, whatever the bank calls the payee", async () => {
    const business = await (await newFiler(app)).read(loadBusiness);
    const verdictOn = (amount: number, memo: string) =>
      firstLook({ number: 1, bookedOn: `${april}-10`, party: "LHK Sachsen", amount, memo }, business).guarded;
    expect(verdictOn(-19_000, reference)).toMatchObject({
      isSure: true,
      parts: [{ category: "vatPayments" }],
    });
    expect([verdictOn(19_000, reference), verdictOn(-19_000, `USt 03/${lastYear}`)]).toEqual([
      undefined,
      undefined,
    ]);
  });
});
