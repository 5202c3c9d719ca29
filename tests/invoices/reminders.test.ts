import { dayOf, formatAmount } from "@prokura/core";
import { recordByHand, viewMails } from "@prokura/signoff";
import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { verdict } from "../runner/support";
import { useAppWithMail } from "../signoff/support";
import { daysAgo, newSender, overdueBy, type Sender, textOf } from "./mail-support";
import { acme } from "./support";

const { app, mail } = useAppWithMail();
const remind = "invoice.prepare_reminder";
const year = Number(dayOf(new Date()).slice(0, 4));
const baseRates = Object.fromEntries(
  [year - 1, year].flatMap((one) => [
    [`${one}-01-01`, 1],
    [`${one}-07-01`, 1],
  ]),
);
let business: Sender;
beforeEach(async () => {
  business = await newSender(app, { settings: { baseRates } });
});
afterEach(() => vi.useRealTimers());

const demandOf = async ({ id }) =>
  (await business.rows("submissions")).find((row) => row.id === id).snapshot.data.demand;
const warningsOf = ({ preview }) => preview.warnings.map(({ en }) => en).join(" ");

it("is only for an amount that is open and overdue", async () => {
  const paid = await business.issue(overdueBy(5));
  await business.done("invoice.mark_paid", { invoice: paid });
  const missing = [];
  for (const invoice of [await business.draft(), await business.issue(overdueBy(0)), paid])
    missing.push(...(await business.done(remind, { invoice })).missing);
  expect(missing).toEqual(["notIssued", "notOverdue", "nothingOpen"]);
  expect(verdict(await business.run(remind, { allDue: true }))).toBe("nothingDue");
});

it("rises in three stages, with the stored invoice each time and the flat fee once", async () => {
  const invoice = await business.issue(overdueBy(60));
  const pages = [];
  for (let count = 0; count < 3; count++) pages.push(await business.send(remind, { invoice }));
  expect(mail.messages.map(({ subject }) => subject.split(" zur ")[0])).toEqual([
    "Zahlungserinnerung",
    "1. Mahnung",
    "Letzte Mahnung",
  ]);
  const demands = await Promise.all(pages.map(demandOf));
  expect(demands.map(({ total, interest }) => total - interest)).toEqual([2_856_00, 2_896_00, 2_896_00]);
  expect(demands[2].periods[0]).toMatchObject({ rate: 10, owed: 2_856_00 });

  const [letter, enclosed] = mail.messages[2].attachments;
  expect(Buffer.from(enclosed.bytes).equals((await business.storedFile(invoice)).bytes)).toBe(true);
  const total = formatAmount(demands[2].total, { alwaysCents: true });
  expect(await textOf(letter.bytes)).toContain(`Zu zahlen ${total} €`);
  expect(mail.messages[2].text).toContain(total);
  expect(await business.rows("invoices")).toMatchObject([{ status: "open" }]);
  expect(Number((await business.rows("invoices"))[0].open)).toBe(2_856_00);
  expect((await business.sendings(invoice)).map(({ stage }) => stage)).toEqual([1, 2, 3]);
  expect(warningsOf(await business.open(remind, { invoice }))).toContain(
    "final notice has been sent already",
  );
});

it.each([
  ["refuse", "failed"],
  ["drop", "uncertain"],
])("does not count one that the server would %s, until a person says that it went", async (fault, state) => {
  const invoice = await business.issue(overdueBy(10));
  mail.failNext(fault);
  const first = await business.send(remind, { invoice }, state);
  const again = await business.open(remind, { invoice });
  expect(again.preview.title.en).toMatch(/^Payment reminder/);
  expect(warningsOf(again)).toContain("does not count");
  await recordByHand(app.platform, business.owner, { submissionId: first.id, isSent: true });
  expect((await again.view()).title.en).toMatch(/^First notice/);
});

it("gives a reminder that went by hand four days to arrive before default begins", async () => {
  const invoice = await business.issue(overdueBy(10));
  const first = await business.send(remind, { invoice, byHand: true }, "not_sent");
  await recordByHand(app.platform, business.owner, { submissionId: first.id, isSent: true });
  const from = daysAgo(-5);
  vi.useFakeTimers({ toFake: ["Date"], now: new Date(`${daysAgo(-8)}T12:00Z`) });
  const second = await business.send(remind, { invoice, byHand: true, interest: false }, "not_sent");
  expect((await demandOf(second)).inDefault).toEqual({ ground: "reminder", from });
});

it("warns of characters that the PDF cannot show, before issuing and before a reminder", async () => {
  await business.done("client.update", { client: "10001", name: "Łódź 李 GmbH" });
  const invoice = await business.draft(overdueBy(10));
  const notes = async () => JSON.stringify((await business.done("invoice.get", { invoice })).warnings);
  expect(await notes()).toContain("“李” as [U+674E]");
  expect(await notes()).not.toContain("Ł");
  await business.done("invoice.issue", { invoice });
  expect(warningsOf(await business.open(remind, { invoice }))).toContain("“李” as [U+674E]");
});

it("goes stale with a payment, and then asks for the rest", async () => {
  const invoice = await business.issue(overdueBy(10));
  const page = await business.open(remind, { invoice });
  await business.done("invoice.mark_paid", { invoice, amount: 856 });
  expect(await page.press()).toBe("stalePreview");
  expect(await business.rows("deliveries")).toEqual([]);
  expect((await page.view()).mail.text).toMatch(/Bitte zahlen Sie 2\.000,00\s€ bis/);
});

describe("interest", () => {
  it("does not run from a due date that was not agreed", async () => {
    const invoice = await business.issue(overdueBy(10));
    const page = await business.open(remind, { invoice, interest: true });
    expect(warningsOf(page)).toContain("not in default yet");
    expect(page.preview.reports).toEqual([]);
    const agreed = await demandOf(await business.send(remind, { invoice, dueDateAgreed: true }));
    expect(agreed).toMatchObject({ inDefault: { ground: "agreedDate" }, fee: 40_00 });
    expect((await demandOf(await business.send(remind, { invoice }))).inDefault).toEqual(agreed.inDefault);
  });

  it("is five points for a consumer, without the fee, on what was open each day", async () => {
    const client = await business.addClient({ ...acme, name: "Kai Berger", kind: "consumer" });
    const invoice = await business.issue({ client: client.id, ...overdueBy(40) });
    await business.done("invoice.mark_paid", { invoice, amount: 856, paidOn: daysAgo(20) });
    const { periods, fee } = await demandOf(
      await business.send(remind, { invoice, interest: true, dueDateAgreed: true }),
    );
    expect(fee).toBe(0);
    expect(periods.find(({ until }) => until === daysAgo(20))).toMatchObject({ owed: 2_856_00, rate: 6 });
    expect(periods.at(-1)).toMatchObject({ owed: 2_000_00, until: daysAgo(0) });
  });

  it("asks for a base rate that is not known, and can be left out", async () => {
    const invoice = await business.issue({ issuedOn: "2022-10-04", suppliedFrom: "2022-10-04" });
    const asked = await business.done(remind, { invoice, interest: true });
    expect(asked).toMatchObject({ readyToSubmit: false, missing: ["baseRate"] });
    expect(asked.notes[0].says[0].en).toContain("base rate from 01.07.2022");
    expect(await demandOf(await business.send(remind, { invoice, interest: false }))).toMatchObject({
      total: 2_856_00,
    });
  });
});

it("finds all that are due, and leaves out those whose deadline runs or that had the last notice", async () => {
  const [last, reminded, fresh] = [
    await business.issue(overdueBy(30)),
    await business.issue(overdueBy(20)),
    await business.issue(overdueBy(10)),
  ];
  await business.issue({ paymentDays: 60 });
  for (const invoice of [last, last, last, reminded])
    await business.send(remind, { invoice, interest: false });
  const due = async () => {
    const ids = (await business.done(remind, { allDue: true })).url.match(/[\da-f-]{36}/g).slice(1);
    return (await viewMails(app.platform, business.owner, ids)).map(({ subject }) => subject);
  };
  expect(await due()).toEqual([fresh]);
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 15 * 24 * 3600 * 1000 });
  expect(await due()).toEqual([reminded, fresh]);
});
