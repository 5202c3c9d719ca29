import { companiesWithDraftsDue, makeDraftsUntil } from "@prokura/books";
import { addDays, dayOf } from "@prokura/core";
import { decide } from "@prokura/signoff";
import { sql } from "drizzle-orm";
import { expect, test } from "vitest";
import { useApp, verdict } from "../runner/support";
import { newBusiness, threeDays } from "./support";

const app = useApp();
const today = dayOf(new Date());
const year = Number(today.slice(0, 4)) + 1;
const monthly = { client: "Acme", lines: [threeDays], startsOn: `${year}-01-31` };

const runOn = (day, business) => makeDraftsUntil(app.platform, day, business.id);
const drafts = (business) => business.rows("invoices", "created_at");
const supplies = async (business) =>
  (await drafts(business)).map(
    ({ terms }) => `${terms.suppliedFrom.slice(5)} ${terms.suppliedUntil.slice(5)}`,
  );

test("after months without a run, each draft is made once by the job, up to the end", async () => {
  const business = await newBusiness(app);
  await business.done("invoice.create_recurring", {
    ...monthly,
    startsOn: `${year}-03-31`,
    billed: "afterwards",
    endsOn: `${year}-05-31`,
  });
  const isDue = async (day) => (await companiesWithDraftsDue(app.platform, day)).includes(business.id);
  expect([await isDue(`${year}-03-30`), await isDue(`${year}-03-31`)]).toEqual([false, true]);

  await Promise.all([1, 2, 3].map(() => makeDraftsUntil(app.platform, `${year}-08-01`)));
  expect(await supplies(business)).toEqual(["03-01 03-31", "04-01 04-30", "05-01 05-31"]);
  for (const draft of await drafts(business))
    expect(draft).toMatchObject({ status: "draft", number: null, gross: 2856_00 });
  expect((await business.audit()).slice(-3)).toMatchObject(
    Array(3).fill({ action: "invoice.create", via: "job" }),
  );
  expect(await isDue(`${year}-12-31`)).toBe(false);
  expect(await business.done("invoice.list_recurring")).toMatchObject({ count: 1, running: 0 });
});

test("one that begins today makes its first draft at once", async () => {
  const business = await newBusiness(app);
  await business.done("invoice.create_recurring", {
    client: "Acme",
    description: "Miete",
    price: "1.200",
    every: "week",
  });
  await expect
    .poll(() => drafts(business), { timeout: 30_000 })
    .toMatchObject([{ gross: 1428_00, terms: { suppliedFrom: today, suppliedUntil: addDays(today, 6) } }]);
});

test("a repeated invoice comes again a period later, with all but its dates and exchange rate", async () => {
  const business = await newBusiness(app);
  const lasting = {
    subject: "Betreuung",
    intro: "Guten Tag,\n\nwie vereinbart:",
    discount: 2.5,
    currency: "USD",
    paymentDays: 0,
  };
  const lines = [{ ...threeDays, quantity: 1.125, price: 1234.5, discount: 10, rate: 7 }];
  const invoice = await business.draft({
    ...lasting,
    lines,
    exchangeRate: 1.1,
    issuedOn: addDays(today, -2),
  });
  await business.done("invoice.issue", { invoice });
  const { nextOn } = await business.done("invoice.create_recurring", { invoice, every: "week" });
  expect(nextOn).toBe(addDays(today, 5));

  await runOn(nextOn, business);
  const [model, made] = await drafts(business);
  expect(made.terms).toEqual({
    ...lasting,
    lines: model.terms.lines,
    suppliedFrom: nextOn,
    suppliedUntil: addDays(nextOn, 6),
  });
});

test("an undone draft does not come back, and undoing a schedule that has run stops it", async () => {
  const business = await newBusiness(app);
  const created = await business.run("invoice.create_recurring", monthly);
  await runOn(`${year}-01-31`, business);
  await business.done("history.undo", { revision: (await business.audit()).at(-1).revision });
  await runOn(`${year}-02-01`, business);
  expect(await drafts(business)).toEqual([]);

  await business.done("history.undo", { revision: created.revision });
  await runOn(`${year}-06-01`, business);
  expect(await drafts(business)).toEqual([]);
  expect(await business.rows("recurrences")).toMatchObject([{ stopped_on: today }]);
});

test("while the client is archived the draft waits, and the list says why", async () => {
  const business = await newBusiness(app);
  await business.done("invoice.create_recurring", monthly);
  await business.query(sql`update clients set archived_on = current_date where id = ${business.client.id}`);
  await runOn(`${year}-01-31`, business);
  const obstacle = async () => (await business.done("invoice.list_recurring")).recurrences[0].obstacle?.en;
  expect(await obstacle()).toMatch(/archived/);

  await business.query(sql`update clients set archived_on = null where id = ${business.client.id}`);
  await runOn(`${year}-02-01`, business);
  expect([await obstacle(), (await drafts(business)).length]).toEqual([undefined, 1]);
});

test("two schedules of a client lead to a question, and a stopped one makes nothing", async () => {
  const business = await newBusiness(app);
  await business.done("invoice.create_recurring", monthly);
  await business.done("invoice.create_recurring", {
    ...monthly,
    lines: [{ description: "Hosting", price: 10 }],
  });
  const { problems } = await business.run("invoice.stop_recurring", { client: "Acme" });
  const consulting = problems[0].choices.find(({ label }) => label.en.includes("Beratung"));
  await business.done("invoice.stop_recurring", { recurrence: consulting.value });
  await runOn(`${year}-01-31`, business);
  expect(await drafts(business)).toMatchObject([{ gross: 11_90 }]);
});

test("a card sets up what it showed, or nothing", async () => {
  const business = await newBusiness(app);
  const invoice = await business.draft();
  const ask = () => business.runAs(business.agent, "invoice.create_recurring", { invoice });
  const approve = ({ proposalId }) =>
    decide(app.platform, business.owner, { proposalId, decision: "approve" });
  const stale = await ask();
  await business.done("invoice.update", { invoice, discount: 50 });
  await approve(stale);
  expect(await business.rows("recurrences")).toEqual([]);
  await approve(await ask());
  expect(await business.rows("recurrences")).toMatchObject([{ terms: { discount: 50 } }]);
});

test("a schedule that cannot work is refused, and an advisor sets up none", async () => {
  const business = await newBusiness(app);
  const refusal = (input, actor = business.owner) =>
    business.runAs(actor, "invoice.create_recurring", input).then(verdict);
  expect(await refusal({})).toBe("nothingToRepeat");
  expect(await refusal({ client: "Acme" })).toBe("linesNeeded");
  expect(await refusal({ ...monthly, endsOn: today })).toBe("endBeforeStart");
  expect(await refusal({ ...monthly, startsOn: addDays(today, -400) })).toBe("startTooEarly");
  expect(await refusal(monthly, await business.join("advisor"))).toBe("forbidden");
});
