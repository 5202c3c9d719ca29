import { heldOut } from "@prokura/catalog";
import { anyRole, reading } from "@prokura/core";
import { describe, expect, it } from "vitest";
import { guidedApp, openChat, patiently } from "../agent/support";
import { acme, newBusiness } from "./support";

const app = await guidedApp();

async function atTheChat(locale = "en") {
  const business = await newBusiness(app);
  const chat = await openChat(app, locale, business.founder);
  chat.open("invoices");
  const issue = async (input = {}) =>
    business.done("invoice.issue", { invoice: await business.draft(input) });
  const lastCard = async () => (await chat.proposals()).at(-1);
  return { business, chat, issue, lastCard };
}

const the = (type, events) => events.findLast((event) => event.type === type);

describe("writing an invoice", () => {
  it("asks only for the description, and goes on to the card and the link", async () => {
    const { business, chat, lastCard } = await atTheChat();
    expect(the("form", await chat.type("bill Acme three days at 800"))).toMatchObject({
      filled: { client: "Acme GmbH", quantity: "3", unit: "day", price: "800" },
      asks: ["description"],
    });
    expect(await business.rows("invoices")).toEqual([]);

    const made = the("report", await chat.type("Strategy workshop"));
    const [draft] = await business.rows("invoices");
    expect(draft.terms.lines).toEqual([
      { description: "Strategy workshop", quantity: 3, unit: "day", price: 80000, rate: 19 },
    ]);
    expect(made).toMatchObject({ isNew: true, report: { url: expect.stringContaining(draft.id) } });

    chat.open("invoices", draft.id);
    expect(the("guide", await chat.type("send it")).text).toContain("still a draft");
    await chat.type("issue it");
    await chat.decide((await lastCard()).id, "approve");
    await expect
      .poll(async () => (await chat.events("report")).at(-1).report.title, patiently)
      .toBe("Invoice issued");
    expect((await chat.events("report")).at(-1).isNew).toBe(false);
    expect(the("link", await chat.type("send it"))).toMatchObject({ readyToSubmit: true });
    expect(await business.rows("submissions")).toMatchObject([{ subject: draft.id, submitted_at: null }]);
  });

  it("never picks between namesakes, and keeps the sentence for the one who is picked", async () => {
    const { business, chat } = await atTheChat("de");
    await business.addClient({ name: "Müller GmbH", city: "Kiel" });
    const second = await business.addClient({ name: "Müller GmbH", city: "Jena" });
    const { buttons } = the("guide", await chat.type("Rechnung an Müller über 12 Stunden Beratung à 95 €"));
    expect(buttons.map(({ label }) => label)).toEqual([
      expect.stringContaining("Kiel"),
      expect.stringContaining("Jena"),
    ]);
    expect(await business.rows("invoices")).toEqual([]);

    expect(the("user", await chat.press(buttons[1].command)).text).toBe(buttons[1].label);
    expect(await business.rows("invoices")).toMatchObject([
      {
        client_id: second.id,
        terms: { lines: [{ description: "Beratung", quantity: 12, unit: "hour", price: 9500 }] },
      },
    ]);
  });

  it("offers to add a client whom nobody knows, and then writes their invoice", async () => {
    const { business, chat } = await atTheChat();
    chat.open("clients", business.client.id);
    const { buttons } = the("guide", await chat.type("invoice Acme Logistics 5h support at 90"));
    await chat.press(buttons.at(-1).command);
    const added = (await business.rows("clients", "number")).at(-1);
    expect(added.name).toBe("Acme Logistics");
    expect(await business.rows("invoices")).toMatchObject([
      { client_id: added.id, terms: { lines: [{ price: 9000 }] } },
    ]);
  });

  it("gives a refused form back with all that was typed into it", async () => {
    const { chat } = await atTheChat();
    for (const text of ["Write an invoice", "Zebra", "Logo design"]) await chat.type(text);
    const reply = await chat.type("500");
    expect(the("activity", reply).failed).toBe(true);
    expect(the("form", reply).filled).toEqual({ client: "Zebra", description: "Logo design", price: "500" });
  });

  it("changes the open draft, but not for a sentence about another", async () => {
    const { business, chat } = await atTheChat();
    chat.open("invoices", await business.draft());
    for (const text of [
      "make it 4 days",
      "füg noch Anfahrt 45 € hinzu",
      "Zahlungsziel 30 Tage",
      "create a new invoice for 900 euros",
    ])
      await chat.type(text);
    expect(await business.rows("invoices")).toMatchObject([
      {
        terms: {
          paymentDays: 30,
          lines: [
            { quantity: 4, price: 80000 },
            { description: "Anfahrt", price: 4500 },
          ],
        },
      },
    ]);
  });
});

describe("finding the invoice", () => {
  it("goes by number or client before the open record", async () => {
    const { business, chat, issue, lastCard } = await atTheChat();
    await business.addClient({ ...acme, name: "Nordwind KG" });
    const [ofAcme, ofNordwind] = [await issue(), await issue({ client: "Nordwind" })];
    chat.open("invoices", ofNordwind.id);
    for (const [text, action, input] of [
      ["Acme has paid", "invoice.mark_paid", { invoice: ofAcme.number }],
      [
        "they paid 1,000 in cash",
        "invoice.mark_paid",
        { invoice: ofNordwind.number, amount: "1,000", method: "cash" },
      ],
      [`stornier ${ofAcme.number}`, "invoice.cancel", { invoice: ofAcme.number }],
      ["credit 10%", "invoice.credit", { invoice: ofNordwind.number, percent: "10" }],
    ]) {
      await chat.type(text);
      expect(await lastCard()).toMatchObject({ action, input, status: "pending" });
    }
    expect(the("guide", await chat.type("Zebra has paid")).text).toContain("no client “Zebra”");
    expect(the("report", await chat.type("who owes me money")).report.table.rows).toHaveLength(2);
    expect(await chat.proposals()).toHaveLength(4);
  });

  it("asks which of a client's open invoices, unless the amount tells", async () => {
    const { chat, issue, lastCard } = await atTheChat();
    const [, small] = [await issue(), await issue({ lines: [{ description: "Logo", price: 100 }] })];
    expect(the("guide", await chat.type("Acme hat bezahlt")).buttons).toHaveLength(2);
    await chat.type("Acme hat 119 € überwiesen");
    expect((await lastCard()).input).toEqual({ invoice: small.number, amount: "119" });
  });

  it("answers a question without proposing anything", async () => {
    const { chat, issue } = await atTheChat();
    chat.open("invoices", (await issue()).id);
    expect(the("report", await chat.type("has Acme paid?")).isNew).toBeUndefined();
    expect(the("article", await chat.type("how do I cancel an invoice?")).slug).toBe("correcting-an-invoice");
    await chat.type("don't cancel it");
    expect(await chat.proposals()).toEqual([]);
  });

  it("knows no record of another company", async () => {
    const [{ chat }, other] = [await atTheChat(), await newBusiness(app)];
    chat.open("invoices", await other.draft());
    expect(JSON.stringify(await chat.type("issue it"))).toContain("no draft");
    expect(await chat.proposals()).toEqual([]);
  });
});

it("claims no held-out message for an action that it was not written for", async () => {
  const { business } = await atTheChat();
  const { recognise } = app.platform.catalog.rooms.find(({ id }) => id === "invoices");
  const claims = await reading(app.platform, { actor: business.owner, roles: anyRole }, async (context) => {
    const found = [];
    for (const { label, text } of heldOut("test"))
      found.push({ label, text, id: await recognise(context, { text, open: {} }) });
    return found.filter(({ id }) => id);
  });
  expect(claims.length).toBeGreaterThan(5);
  expect(claims.filter(({ id, label }) => id !== label)).toEqual([]);
});
