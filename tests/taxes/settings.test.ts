import { listReturns, readHome, taxCalendarFile, taxDeadlines, workOutReserve } from "@prokura/books";
import { periodKey } from "@prokura/books/period";
import { readHistory } from "@prokura/core";
import { closedMonths } from "@prokura/db";
import { marriedShopkeeper } from "@prokura/testing";
import { describe, expect, it } from "vitest";
import { newBank } from "../bank/support";
import { today, work, year } from "../invoices/ledger-support";
import { newCompany, useApp } from "../runner/support";
import { april, lastYear, march, newFiler, ticket } from "./filing-support";

const app = useApp();
const update = "tax.update_settings";

describe("the tax settings", () => {
  it("store each fact in its one table, tell the history, and are undone together", async () => {
    const books = await newBank(app);
    const draft = await books.draft();
    const given = { smallBusiness: true, method: "ist", tradeTaxRate: "470 %", vatId: "de 136 695 976" };
    const revision = await books.write(update, given);
    expect(await books.rows("tax_settings")).toMatchObject([
      { vat_terms: { [year]: { method: "ist" } }, trade_tax_rate: 470 },
    ]);
    expect(await books.rows("billing_settings")).toMatchObject([{ small_business: true }]);
    expect([(await books.row()).vat_id, (await books.invoice(draft)).gross]).toEqual([
      "DE136695976",
      2400_00,
    ]);

    const later = await books.write(update, { frequency: "monatlich" });
    const history = JSON.stringify(await books.read((context) => readHistory(context, {})));
    for (const label of ["When VAT falls due", "VAT returns"])
      expect(history).toContain(`${label} from ${year}`);
    for (const one of [later, revision]) await books.write("history.undo", { revision: one });
    expect([await books.rows("tax_settings"), (await books.invoice(draft)).gross]).toEqual([[], 2856_00]);
    expect(await books.done("tax.get_settings")).toMatchObject({ assumed: { method: "soll" } });
  });

  it("refuse what does not fit, and store nothing", async () => {
    const books = await newBank(app);
    const unfit = [
      [{ chart: "skr04" }, "notForLegalForm"],
      [{ specialPayment: 500 }, "noSpecialPayment"],
      [{ smallBusiness: true, fromYear: year + 1 }, "appliesAtOnce"],
      [{ tradeTaxRate: "4,7" }, "outOfRange"],
      [{ taxNumber: "DE136695976" }, "wrongKindOfNumber"],
    ] as const;
    for (const [input, code] of unfit) expect(await books.tryTo(update, input)).toBe(code);
    expect(await books.rows("tax_settings")).toEqual([]);
  });

  it("offer what the questionnaire said, until it is stated", async () => {
    const company = await newCompany(app);
    for (const [action, given] of marriedShopkeeper) await company.run(`freelancer_tax.${action}`, given);
    await company.run("freelancer_tax.update_vat", { accounting: "cash" });
    await company.run("company.update", { name: "Teeladen", legalForm: "soleTrader" });
    const { offers, settings } = (await company.run("tax.get_settings", {})).data;
    expect([settings.method, offers[0].command.input.method]).toEqual([undefined, "ist"]);
    await company.run(update, offers[0].command.input);
    expect(JSON.stringify((await company.rows("tax_settings"))[0].vat_terms)).toContain('"method":"ist"');
    expect((await company.run("tax.get_settings", {})).data.offers).toEqual([]);
  });

  it("suggest an eleventh on the card, and keep a submitted month when the frequency changes", async () => {
    const filer = await newFiler(app);
    await filer.sell(11_000);
    const { rows } = await filer.card(update, { hasExtension: true });
    expect(rows["Applies from the year"]).toBe(String(year));
    expect(JSON.stringify((await filer.rows("proposals"))[0].card)).toMatch(/for \d{4}: 190\s€, an eleventh/);

    await filer.submitted();
    await filer.write(update, { frequency: "quarterly", fromYear: lastYear });
    const periods = (await filer.read((context) => listReturns(context, `${lastYear}-06-30`))).map(
      ({ period }) => periodKey(period),
    );
    expect(periods).toEqual(["01", "02", "03", "Q2"].map((one) => `${lastYear}-${one}`));
  });

  it("leave a closed month as it is, also by Undo", async () => {
    const filer = await newFiler(app);
    const revision = await filer.write(update, { method: "ist", fromYear: lastYear });
    await app.platform.db.unsafeOwner
      .insert(closedMonths)
      .values({ companyId: filer.id, month: `${lastYear}-01-01`, vatMethod: "ist", revision });
    expect(await filer.tryTo(update, { method: "soll", fromYear: lastYear })).toBe("periodClosed");
    expect(await filer.tryTo("history.undo", { revision })).toBe("periodClosed");
    await filer.write(update, { method: "soll" });
    expect((await filer.rows("tax_settings"))[0].vat_terms).toEqual({
      [lastYear]: { method: "ist", frequency: "monthly" },
      [year]: { method: "soll" },
    });
  });
});

describe("deadlines and the reserve", () => {
  it("follow a return from due to filed, paid and in need of correction", async () => {
    const filer = await newFiler(app);
    await filer.write(update, { startsOn: `${march}-01` });
    await filer.sell(1000);
    const day = `${april}-28`;
    const waiting = async () =>
      (await filer.read((context) => taxDeadlines(context, day)))
        .filter(({ isWaiting }) => isWaiting)
        .map(({ kind, amount, isOverdue }) => [kind, amount, isOverdue]);
    const reserve = () => filer.read((context) => workOutReserve(context, {}, today));

    expect(await waiting()).toEqual([["vatReturn", 190_00, true]]);
    expect((await filer.read(readHome)).tasks[0]).toMatchObject({
      path: `/taxes/vat/${march}`,
      isUrgent: true,
    });
    const { years, ...totals } = await reserve();
    expect(years[0]).toMatchObject({ profit: 1000_00, taxes: { tradeTax: 140_00 } });
    expect(totals).toMatchObject({ forVat: 190_00, setAside: 190_00 + years[0].tax });

    await (await filer.submitted()).step("record", ticket);
    expect(await waiting()).toEqual([["vatPayment", 190_00, true]]);
    await filer.pay(190);
    const { id } = await filer.put({ amount: -100_00, party: "Stadtkasse" });
    await filer.write("transaction.categorize", { transaction: id, category: "tradeTax" });
    expect((await reserve()).setAside).toBe(years[0].tax - 100_00);
    expect([await waiting(), (await reserve()).forVat]).toEqual([[], 0]);
    await filer.sell(100);
    expect(await waiting()).toEqual([["vatCorrection", undefined, undefined]]);

    const { deadlines } = await filer.done("tax.list_deadlines");
    expect(deadlines[0].when.en).toBe("Overdue");
    const file = await filer.read((context) => taxCalendarFile(context, "en"));
    expect(file).toContain("SUMMARY:Deadline: Corporate tax prepayment");
    expect(file).not.toContain("Corrected");
  });

  it("keep VAT out of a freelancer's profit", async () => {
    const books = await newBank(app, { details: { legalForm: "freelancer" } });
    const { id } = await books.put({ amount: 11_900_00, party: "Kunde" });
    await books.write("transaction.categorize", { transaction: id, category: "sales", vat: "vat19" });
    const { years, forVat } = await books.read((context) =>
      workOutReserve(context, { expectedProfit: "50.000" }, today),
    );
    expect([years.at(-1).profit, years.at(-1).accrued, forVat]).toEqual([
      10_000_00,
      Math.round(years.at(-1).tax / 5),
      1900_00,
    ]);
  });

  it("warn a Kleinunternehmer at home, and on the card of the invoice that crosses the limit", async () => {
    const books = await newBank(app, {
      details: { legalForm: "freelancer" },
      settings: { smallBusiness: true },
    });
    await books.write(update, { foundedIn: year });
    await books.done("invoice.mark_paid", { invoice: await books.issue({ lines: [work(20_000)] }) });
    await books.issue({ lines: [work(4000)] });
    const card = async (price) => {
      const invoice = await books.draft({ lines: [work(price)], suppliedFrom: today });
      return books.card("invoice.issue", { invoice });
    };
    expect((await card(1000)).rows.Note ?? "").not.toContain("limit");
    const crossing = await card(1001);
    expect(crossing.rows.Note).toContain("you cross the Kleinunternehmer limit of 25.000 €");
    expect(await crossing.approve()).toBe("done");
    expect((await books.read(readHome)).tasks).toContainEqual(
      expect.objectContaining({ path: "/reports/reserve" }),
    );
    expect((await books.done("tax.estimate")).smallBusiness.received).toBe("20.000,00\u00a0€");
  });
});
