import { readHome, readInvoiceFilter, readInvoices } from "@prokura/books";
import { addDays, anyRole, dayOf, reading, sum } from "@prokura/core";
import { invoiceSums, invoices } from "@prokura/db";
import { deleteCompany } from "@prokura/signoff";
import { eq } from "drizzle-orm";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { verdict } from "../runner/support";
import { useAppWithMail } from "../signoff/support";
import { newSender } from "./mail-support";
import { acme, newBusiness } from "./support";

const { app, mail } = useAppWithMail();
const today = dayOf(new Date());
const daysAgo = (days) => addDays(today, -days);
const read = (actor, work) => reading(app.platform, { actor, roles: anyRole }, work);

describe("against a plain scan", () => {
  const statuses = ["draft", "open", "open", "paid", "cancelled", "writtenOff", "settled"];
  const age = fc.oneof(fc.nat(40), fc.nat(800));
  const invoice = fc.record({
    client: fc.nat(2),
    status: fc.constantFrom(...statuses),
    age,
    term: fc.constantFrom(0, 14, 30),
    gross: fc.constantFrom(7_00, -7_00, 12_00, 1190_00, 2856_01),
    series: fc.constantFrom("RE-#", "GS-#"),
    /** What becomes of it afterwards. A draft is deleted instead of cancelled. */
    fate: fc.constantFrom(undefined, undefined, "open", "paid", "cancelled"),
  });
  const searches = {
    re: (row, name) => row.series === "RE-#" || name.startsWith("Reuter"),
    acme: (_, name) => name.startsWith("Acme"),
    7: (row) => row.sequence === 7 || Math.abs(row.gross) === 7_00,
    "gs 12": (row) => row.number === "GS-0012",
    "002": (row) => Boolean(row.number?.includes("002")),
    "2.856,01 €": (row) => row.gross === 2856_01,
  };
  const filter = fc.record(
    {
      status: fc.constantFrom("all", "draft", "open", "overdue", "paid", "cancelled", "writtenOff"),
      client: fc.nat(2),
      from: age,
      to: fc.nat(30),
      search: fc.constantFrom(...Object.keys(searches)),
    },
    { requiredKeys: [] },
  );

  test("the kept sums give its totals, and the pages its rows, once each and in order", {
    timeout: 240_000,
  }, async () => {
    const db = app.platform.db.unsafeOwner;
    const property = fc.asyncProperty(
      fc.array(invoice, { minLength: 40, maxLength: 60 }),
      fc.array(filter, { minLength: 30, maxLength: 30 }),
      async (planned, filters) => {
        const business = await newBusiness(app);
        const clients = [business.client];
        for (const name of ["Acme Nord AG", "Reuter KG"])
          clients.push(await business.addClient({ ...acme, name, email: null }));
        const issuedAs = ({ age, term, series, gross }, sequence, status) => ({
          status,
          series,
          sequence,
          number: series.replace("#", String(sequence).padStart(4, "0")),
          issuedOn: daysAgo(age),
          dueOn: daysAgo(age - term),
          openEuros: status === "open" ? Math.abs(gross) : 0,
        });
        const values = planned.map((one, index) => ({
          companyId: business.id,
          clientId: clients[one.client].id,
          terms: { lines: [] },
          gross: one.gross,
          grossEuros: one.gross - 1,
          // In Germany this is already the next day.
          createdAt: new Date(`${daysAgo(one.age + 1)}T23:30Z`),
          ...(one.status !== "draft" && issuedAs(one, index + 1, one.status)),
        }));
        const stored = await db.insert(invoices).values(values).returning();
        for (const [index, one] of planned.entries()) {
          const isIt = eq(invoices.id, stored[index].id);
          if (one.status === "draft" && one.fate === "cancelled") await db.delete(invoices).where(isIt);
          else if (one.fate)
            await db
              .update(invoices)
              .set(issuedAs(one, index + 1, one.fate))
              .where(isIt);
        }
        const all = await db.select().from(invoices).where(eq(invoices.companyId, business.id));
        expect(await db.$count(invoiceSums, eq(invoiceSums.count, 0))).toBe(0);

        for (const { status = "all", client, search, ...ages } of filters) {
          const [from, to] = [ages.from, ages.to].map((days) =>
            days === undefined ? undefined : daysAgo(days),
          );
          if (from > to) continue;
          const clientId = clients[client]?.id;
          const expected = all.filter((row) => {
            const day = row.issuedOn ?? dayOf(row.createdAt);
            const isOverdue = row.status === "open" && row.dueOn < today;
            return (
              (status === "all" || status === row.status || (status === "overdue" && isOverdue)) &&
              !(day < from || day > to || (clientId && clientId !== row.clientId)) &&
              (!search || searches[search](row, clients.find(({ id }) => id === row.clientId).name))
            );
          });
          const isByDue = status === "overdue" && !from && !to;
          const keyOf = (row) =>
            row.number
              ? `${isByDue ? row.dueOn : row.issuedOn} ${row.number}`
              : `draft ${row.createdAt.toJSON()} ${row.id}`;
          const keys = expected.map(keyOf).sort();
          const counted = expected.filter((row) => status === "draft" || row.status !== "draft");

          const listed = [];
          let after = "";
          do {
            const given = { status, client: clientId, from, to, search, after };
            const page = await read(business.owner, async (context) =>
              readInvoices(context, await readInvoiceFilter(context, given), 9),
            );
            expect(page.totals[status], JSON.stringify(given)).toEqual({
              count: expected.length,
              gross: sum(counted.map((row) => row.grossEuros)),
              open: sum(counted.map((row) => row.openEuros)),
            });
            listed.push(...page.invoices.map(({ id }) => keyOf(all.find((row) => row.id === id))));
            after = page.next;
          } while (after);
          expect(listed).toEqual(isByDue ? keys : keys.reverse());
        }
      },
    );
    await fc.assert(property, { seed: 7, numRuns: 5, endOnFailure: true });
  });
});

async function busy() {
  const business = await newBusiness(app);
  async function issue(age, input = {}) {
    const invoice = await business.draft({ issuedOn: daysAgo(age), ...input });
    await business.done("invoice.issue", { invoice });
    return invoice;
  }
  const [late, refunded] = [await issue(20), await issue(0)];
  await business.done("invoice.mark_paid", { invoice: late, amount: 856 });
  await business.done("invoice.mark_paid", { invoice: refunded });
  await business.done("invoice.cancel", { invoice: refunded });
  await issue(0, { currency: "USD", exchangeRate: 1.19 });
  await business.draft();
  return { ...business, late, refunded };
}

test("the action totals in euros what was issued, paid and cancelled, for this company alone", async () => {
  const [business, other] = [await busy(), await newBusiness(app)];
  const { data, report } = await business.runAs(await business.join("advisor"), "invoice.list");
  expect(data).toMatchObject({ count: 5, totalEuros: { gross: 5256, open: 4400, overdue: 2000 } });
  expect(data.invoices.map(({ status }) => status.en.replace(/\s/g, " "))).toEqual([
    "Draft",
    "Open",
    "Cancellation",
    "2.856,00 € to refund",
    "6 days overdue",
  ]);
  expect(report.table.rows.at(-1).url).toContain(`/invoices/${business.late}`);
  expect(await business.done("invoice.list", { status: "überfällig", client: "acme" })).toMatchObject({
    count: 1,
    url: expect.stringContaining(`/invoices?status=overdue&client=${business.client.id}`),
  });
  expect(await other.done("invoice.list", { search: "RE" })).toMatchObject({ count: 0, invoices: [] });
});

test("what cannot be read is refused in words, and odd searches find nothing", async () => {
  const business = await newBusiness(app);
  const inputs = [
    { from: today, to: daysAgo(1) },
    { after: "2027-02-30_RE" },
    { client: "Niemand" },
    { status: "x" },
  ];
  expect(await Promise.all(inputs.map((input) => business.run("invoice.list", input).then(verdict)))).toEqual(
    ["periodReversed", "unknownPage", "unknownClient", "notAnOption"],
  );
  await business.done("invoice.issue", { invoice: await business.draft() });
  for (const search of ["%", `"'\\{`, "9".repeat(40), "🙂"])
    expect(await business.done("invoice.list", { search })).toMatchObject({ count: 0 });
});

test("home names what is to be done, the money that moved and what falls due", async () => {
  const business = await busy();
  const home = () => read(business.owner, readHome);
  // Which tax dates are near depends on the day. `tests/taxes/settings.test.ts` has those.
  const isOfInvoicing = ({ path }) => !/^\/(taxes|reports)/.test(path);
  expect((await home()).tasks.filter(isOfInvoicing).map(({ words }) => words.en.replace(/\s/g, " "))).toEqual(
    [
      "One invoice is overdue",
      "2 open invoices have not been sent from here",
      "One draft has not been issued yet",
      "2.856,00 € is to be refunded to Acme GmbH",
    ],
  );
  const { revision } = await business.run("invoice.mark_paid", { invoice: business.refunded });
  expect((await home()).months.at(-1)).toMatchObject({ received: 3712_00, spent: 2856_00 });
  await business.done("history.undo", { revision });
  await business.done("offer.create", {
    client: "Acme",
    description: "Plan",
    price: 1,
    validUntil: daysAgo(-3),
  });
  const { months, deadlines } = await home();
  expect([months.length, months.at(-1).spent]).toEqual([12, 0]);
  expect(deadlines.filter(isOfInvoicing).map(({ day, path }) => [day, path.split("/")[1]])).toEqual([
    [daysAgo(-3), "offers"],
    [daysAgo(-14), "invoices"],
  ]);
});

test("home tells a bookkeeper, and no advisor, what is missing before a first invoice", async () => {
  const business = await newBusiness(app, { details: { street: null }, settings: { smallBusiness: null } });
  const paths = async (actor) => (await read(actor, readHome)).tasks.map(({ path }) => path);
  expect(await paths(business.owner)).toEqual(["/settings", "/invoices/settings"]);
  expect(await paths(await business.join("advisor"))).toEqual([]);
});

test("a failed mail is marked in the list and at home, until the invoice has gone out", async () => {
  const business = await newSender(app);
  const invoice = await business.draft();
  await business.done("invoice.issue", { invoice });
  const standing = async () => [
    (await business.done("invoice.list")).invoices[0].mail.en,
    ...(await read(business.owner, readHome)).tasks.map(({ words }) => words.en),
  ];
  mail.failNext("refuse");
  await business.send("invoice.prepare_send", { invoice }, "failed");
  expect(await standing()).toEqual(["Sending failed", `An email to ${acme.email} did not go out`]);
  await business.send("invoice.prepare_send", { invoice }, "sent");
  expect(await standing()).toEqual(["Sent"]);
});

test("a deleted company leaves no sums behind", async () => {
  const business = await busy();
  expect(await business.rows("invoice_sums", "span")).not.toEqual([]);
  const assurance = { confirmed: true, passwordGiven: true };
  expect(verdict(await deleteCompany(app.platform, business.owner, assurance))).toBe("done");
  expect([await business.rows("invoice_sums", "span"), await business.rows("payment_sums", "month")]).toEqual(
    [[], []],
  );
});
