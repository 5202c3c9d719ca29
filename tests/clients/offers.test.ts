import { addDays, dayOf } from "@prokura/core";
import { offers } from "@prokura/db";
import { decide, readInbox } from "@prokura/signoff";
import { beforeEach, describe, expect, it } from "vitest";
import { newSender } from "../invoices/mail-support";
import { threeDays } from "../invoices/support";
import { useAppWithMail } from "../signoff/support";

const { app } = useAppWithMail();
const today = dayOf(new Date());
const year = Number(today.slice(0, 4));
const numbered = (sequence, inYear = year) => `AN-${inYear}-${String(sequence).padStart(4, "0")}`;
const first = numbered(1);
const books = { description: "Handbuch", quantity: 3, price: 33.33, rate: 7 };

let business: Awaited<ReturnType<typeof newSender>>;
const offer = (input = {}) => business.done("offer.create", { client: "Acme", lines: [threeDays], ...input });
const refusal = async (action, input) => (await business.run(action, input)).problems?.[0].code;
const convert = (input = {}) => business.done("offer.convert", { offer: first, ...input });
const issue = ({ invoice }) => business.done("invoice.issue", { invoice });

/** Offers as an earlier year left them. */
const store = (count) =>
  app.platform.db.unsafeOwner.insert(offers).values(
    Array.from({ length: count }, (_, index) => ({
      ...{ companyId: business.id, clientId: business.client.id, terms: { lines: [] }, gross: 100 },
      ...{ number: numbered(index + 1, 2020), year: 2020, sequence: index + 1 },
      ...{ issuedOn: "2020-05-04", validUntil: "2020-06-03" },
    })),
  );

beforeEach(async () => {
  business = await newSender(app);
});

describe("an offer", () => {
  it("gets the year's next number, even beside others, and is valid for thirty days", async () => {
    await store(3);
    const made = await Promise.all([1, 2, 3, 4].map(() => offer()));
    expect(made.map(({ number }) => number).sort()).toEqual([1, 2, 3, 4].map((one) => numbered(one)));
    expect(made[0]).toMatchObject({
      status: "open",
      gross: 2856,
      validUntil: addDays(today, 30),
      missing: [],
    });
  });

  it("is found by its number as typed, and a running number of two years is a question", async () => {
    await offer();
    for (const typed of [first, `an ${year}/1`, "Angebot Nr. 1", 1]) {
      expect((await business.done("offer.get", { offer: typed })).number).toBe(first);
    }
    await store(1);
    const [problem] = (await business.run("offer.get", { offer: "1" })).problems;
    expect(problem.choices.map(({ value }) => value)).toEqual([first, numbered(1, 2020)]);
    expect((await business.done("offer.get", { offer: "2020-1" })).status).toBe("expired");
    expect(await refusal("offer.get", { offer: "RE-1" })).toBe("unknownOffer");
  });

  it("keeps its date and its list's columns in step with its terms", async () => {
    await offer({ issuedOn: addDays(today, -3) });
    const changeLines = [{ position: 1, quantity: "2,5" }];
    await business.done("offer.update", { offer: first, issuedOn: null, currency: "USD", changeLines });
    const [listed] = (await business.done("offer.list")).offers;
    expect(listed).toMatchObject({ gross: 2380, currency: "USD", validUntil: addDays(today, 27) });
  });

  it("changes no more once it is answered, until it is opened again", async () => {
    await offer();
    await business.done("offer.update", { offer: first, status: "abgelehnt" });
    expect(await refusal("offer.update", { offer: first, discount: 10 })).toBe("offerAnswered");
    expect((await business.done("offer.update", { offer: first, status: "open", discount: 10 })).net).toBe(
      2160,
    );
  });

  it("is neither deleted nor undone once it has been sent", async () => {
    const { revision } = await business.run("offer.create", { client: "Acme", lines: [threeDays] });
    await business.send("offer.prepare_send", { offer: first });
    expect(await refusal("offer.delete", { offer: first })).toBe("offerSent");
    expect(await refusal("history.undo", { revision })).toBe("offerSent");
    expect(await business.rows("offers")).toHaveLength(1);
  });

  it("leaves no mail waiting in the inbox when it is deleted", async () => {
    await offer();
    await business.done("offer.prepare_send", { offer: first });
    const waiting = async () => (await readInbox(app.platform, business.owner.userId)).previews;
    expect(await waiting()).toHaveLength(1);
    await business.done("offer.delete", { offer: first });
    expect(await waiting()).toEqual([]);
  });

  it.each(["offer.delete", "offer.convert"])(
    "is not touched by a card of %s for its predecessor",
    async (action) => {
      await offer();
      const { proposalId } = await business.runAs({ ...business.owner, via: "agent" }, action, {
        offer: first,
      });
      await business.done("offer.delete", { offer: first });
      expect((await offer({ subject: "Anderes" })).number).toBe(first);
      await decide(app.platform, business.owner, { proposalId, decision: "approve" });
      expect(await business.rows("offers")).toMatchObject([{ status: "open" }]);
      expect(await business.rows("invoices")).toEqual([]);
    },
  );

  it("is read by an advisor, and by no other company", async () => {
    const { id } = await offer();
    const advisor = await business.join("advisor");
    expect((await business.runAs(advisor, "offer.get", { offer: id })).outcome).toBe("done");
    expect((await business.runAs(advisor, "offer.convert", { offer: id })).problems[0].code).toBe(
      "forbidden",
    );
    const other = await newSender(app);
    expect((await other.run("offer.get", { offer: id })).problems[0].code).toBe("notFound");
    expect((await other.done("offer.list")).offers).toEqual([]);
  });
});

describe("billing an offer", () => {
  it("makes one draft without the offer's dates and texts, and no second", async () => {
    const { id } = await offer({ discount: 5, closing: "Wir freuen uns auf Ihren Auftrag." });
    const results = await Promise.all([1, 2].map(() => business.run("offer.convert", { offer: first })));
    expect(results.map(({ problems }) => problems?.[0].code).sort()).toEqual(["alreadyConverted", undefined]);
    const [draft] = await business.rows("invoices");
    expect(draft).toMatchObject({ status: "draft", kind: "invoice", offer_id: id });
    expect(Object.keys(draft.terms).sort()).toEqual(["discount", "intro", "lines"]);
    expect(await business.rows("offers")).toMatchObject([{ status: "accepted", gross: draft.gross }]);
    expect(await refusal("offer.update", { offer: first, status: "declined" })).toBe("offerBilled");
    expect(await refusal("offer.delete", { offer: first })).toBe("offerBilled");
  });

  it("is possible again once the invoice is cancelled, unless a new draft has taken its place", async () => {
    await offer();
    await business.done("invoice.cancel", { invoice: (await issue(await convert())).id });
    await business.done("invoice.cancel", { invoice: (await issue(await convert())).id, newDraft: true });
    expect(await refusal("offer.convert", { offer: first })).toBe("alreadyConverted");
  });

  it("in deposits and a final invoice comes to the offer's net at each rate", async () => {
    const { net } = await offer({ lines: [threeDays, books], discount: 3 });
    const deposit = await convert({ percent: "30 %" });
    expect(deposit.lines).toMatchObject([
      { rate: 19, net: 698.4 },
      { rate: 7, net: 29.1 },
    ]);
    expect(await refusal("offer.convert", { offer: first })).toBe("depositNotIssued");
    await issue(deposit);
    expect(await refusal("offer.convert", { offer: first, kind: "invoice" })).toBe("depositsToDeduct");
    expect(await refusal("offer.convert", { offer: first, percent: 71 })).toBe("depositAboveOffer");
    const second = await issue(await convert({ amount: "1.000" }));
    for (const invoice of [deposit.invoice, second.id]) await business.done("invoice.mark_paid", { invoice });
    const final = await convert();
    expect(final).toMatchObject({ kind: "final", missing: [] });
    expect(Math.round(100 * (final.net + deposit.net + 1000))).toBe(Math.round(100 * net));
    expect(await refusal("offer.convert", { offer: first, percent: 1 })).toBe("alreadyConverted");
  });

  it.each([
    [{ kind: "final" }, "noDeposits"],
    [{ kind: "deposit" }, "depositNeeded"],
    [{ percent: 10, amount: 10 }, "depositNeeded"],
    [{ kind: "invoice", percent: 10 }, "notADeposit"],
  ])("refuses %j", async (input, code) => {
    await offer();
    expect(await refusal("offer.convert", { offer: first, ...input })).toBe(code);
  });
});

describe("the list of offers", () => {
  it("pages without gaps, with the totals of all pages by currency", async () => {
    await store(12);
    await offer({ currency: "USD" });
    const page = await business.done("offer.list");
    const rest = await business.done("offer.list", { after: page.next });
    const older = Array.from({ length: 12 }, (_, index) => numbered(12 - index, 2020));
    expect([...page.offers, ...rest.offers].map(({ number }) => number)).toEqual([first, ...older]);
    expect(rest).toMatchObject({
      next: undefined,
      totals: [
        { currency: "EUR", count: 12, gross: 12 },
        { currency: "USD", count: 1, gross: 2856 },
      ],
    });
    expect((await business.done("offer.list", { from: "1.1.2021", client: "Acme" })).offers).toHaveLength(1);
    expect((await business.done("offer.list", { status: "accepted" })).offers).toEqual([]);
    expect(await refusal("offer.list", { after: "2027-13-45_x" })).toBe("unknownPage");
  });

  it("says so where there are too many to add up", async () => {
    await store(1001);
    expect(await business.done("offer.list")).toMatchObject({
      totals: undefined,
      notice: { en: expect.stringContaining("more than 1.000") },
    });
  });
});
