import { clientsRoom, findClient, previewClientImport } from "@prokura/books";
import { readHistory } from "@prokura/core";
import { decide, signoffJobs } from "@prokura/signoff";
import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { twenty, useApp, verdict } from "../runner/support";
import { withClients } from "./support";

const app = useApp();
const names = (result) => result.data.clients.map(({ name }) => name);
const stored = async (company) =>
  (await company.rows("clients", "number")).map(({ number, name }) => [number, name]);

async function withInvoices(company, number: number, ...invoices: [open: number, dueOn: string][]) {
  for (const [open, dueOn] of invoices) {
    await company.query(sql`
      insert into invoices (company_id, client_id, status, terms, gross, gross_euros, open, open_euros, number, series, sequence, issued_on, due_on, paper)
      select company_id, id, 'open', '{"lines":[]}', ${open}, ${open}, ${open}, ${open}, ${`RE-${open}`}, 'RE-', ${open}, '2020-01-01', ${dueOn}, '{}'
      from clients where company_id = ${company.id} and number = ${number}`);
  }
}

describe("adding a client", () => {
  it("numbers those who are added at once without a clash", async () => {
    const company = await withClients(app);
    const results = await twenty((index) => company.run("client.create", { name: `Kunde ${index}` }));
    expect(results.map(({ data }) => data.number).toSorted()).toEqual(
      results.map((_, index) => 10001 + index),
    );
  });

  it("warns of a namesake, and not of a different name", async () => {
    const company = await withClients(app, { name: "Müller GmbH", city: "Köln" });
    const warnings = async (name) => (await company.run("client.create", { name })).report.remarks;
    expect(await warnings("Müller Bau GmbH")).toEqual([]);
    expect((await warnings("MUELLER gmbh"))[0].en).toContain("Müller GmbH · Köln · no. 10001");
  });

  it("gives an authority XRechnung, and checks its Leitweg-ID", async () => {
    const company = await withClients(app);
    const add = (buyerReference) =>
      company.run("client.create", { name: "Stadt Elbtal", kind: "authority", buyerReference });
    expect((await add("04011000-1234512345-07")).problems).toMatchObject([{ field: "buyerReference" }]);
    expect((await add("04011000-1234512345-06")).data).toMatchObject({ format: "xrechnung" });
  });

  it("is not for an advisor, who may look", async () => {
    const company = await withClients(app, "Acme GmbH");
    const advisor = await company.join("advisor");
    expect(verdict(await company.runAs(advisor, "client.create", { name: "Elbtal" }))).toBe("forbidden");
    await expect(previewClientImport(app.platform, advisor, Buffer.from("Name\nElbtal"))).rejects.toThrow(
      "forbidden",
    );
    expect(names(await company.runAs(advisor, "client.list"))).toEqual(["Acme GmbH"]);
  });
});

describe("the list", () => {
  it("pages through all clients by name, and through a search's hits, each once", async () => {
    const all = Array.from({ length: 23 }, (_, index) => `${index % 2 ? "Ö" : "o"}${index + 10} Bau Bauer`);
    const company = await withClients(app, ...all.toReversed());
    for (const search of [undefined, "bau", "Bauher"]) {
      const pages = await Promise.all([1, 2, 3].map((page) => company.run("client.list", { search, page })));
      expect(pages.flatMap(names)).toEqual(all);
      expect(pages.map(({ data }) => data.nextPage)).toEqual([2, 3, undefined]);
    }
    expect((await company.run("client.list")).data.total).toBe(23);
  });

  it("follows a change, its undo and a deletion", async () => {
    const company = await withClients(app, { name: "Acme GmbH", city: "Dresden" });
    const found = async (search) => names(await company.run("client.list", { search }));
    const { revision } = await company.run("client.update", { client: "Acme", city: "Leipzig" });
    expect([await found("dresden"), await found("leipzig")]).toEqual([[], ["Acme GmbH"]]);
    await company.run("history.undo", { revision });
    expect([await found("dresden"), await found("leipzig")]).toEqual([["Acme GmbH"], []]);
    await company.run("client.delete", { client: "Acme" });
    expect(await company.rows("client_words", "word")).toEqual([]);
  });
});

describe("one client", () => {
  it("shows what is open and overdue, and the latest invoices", async () => {
    const company = await withClients(app, "Acme GmbH", "Elbtal AG");
    await withInvoices(company, 10001, [119_050, "2020-01-15"], [20_000, "2999-01-01"]);
    await withInvoices(company, 10002, [700, "2020-01-15"]);
    const { data } = await company.run("client.get", { client: "acme" });
    expect(data).toMatchObject({
      openEuros: 1390.5,
      overdueEuros: 1190.5,
      latestInvoices: [{ gross: 200 }, { gross: 1190.5 }],
    });
    expect(await company.read((context) => clientsRoom.openRecord(context, data.id))).toMatchObject({
      input: { client: "10001" },
    });
    const stranger = await withClients(app);
    expect(verdict(await stranger.run("client.get", { client: data.id }))).toBe("notFound");
  });

  it("keeps a VAT ID and a country that fit each other", async () => {
    const company = await withClients(app, { name: "Donau OG", vatId: "atu 1234 5678" });
    const change = (input) => company.run("client.update", { client: "Donau", ...input });
    expect(verdict(await change({ country: "DE" }))).toBe("vatIdOfOtherCountry");
    expect((await change({ phone: "+43 1 234567" })).data).toMatchObject({
      country: "AT",
      vatId: "ATU12345678",
    });
    expect((await change({ country: "DE", vatId: null })).data.vatId).toBeUndefined();
  });

  it("gets no new documents while archived, and can be brought back", async () => {
    const company = await withClients(app, "Acme GmbH");
    const forDocument = async () =>
      (await company.read((context) => findClient(context, "Acme"))).problems?.[0].code;
    await company.run("client.archive", { client: "Acme" });
    expect(await forDocument()).toBe("clientArchived");
    expect(names(await company.run("client.list", { search: "acme" }))).toEqual([]);
    expect(names(await company.run("client.list", { archived: true, search: "amce" }))).toEqual([
      "Acme GmbH",
    ]);
    await company.run("client.archive", { client: "Acme", to: "back" });
    expect(await forDocument()).toBeUndefined();
  });

  it("comes back from deletion under a new number, if theirs has been given to another", async () => {
    const company = await withClients(app, "Acme GmbH");
    const { revision } = await company.run("client.delete", { client: "Acme" });
    await company.run("client.create", { name: "Kranich KG" });
    expect(verdict(await company.run("history.undo", { revision }))).toBe("done");
    expect(await stored(company)).toEqual([
      [10001, "Kranich KG"],
      [10002, "Acme GmbH"],
    ]);
  });

  it("is not deleted once there are documents", async () => {
    const company = await withClients(app, "Acme GmbH");
    await withInvoices(company, 10001, [100, "2020-01-15"]);
    const [problem] = (await company.runAs(company.agent, "client.delete", { client: "Acme" })).problems;
    expect(problem.message.en).toMatch(/there are invoices.*Archive/);
    expect(verdict(await company.run("client.delete", { client: "Acme" }))).toBe("clientInUse");
  });

  it("is not mistaken for another while a card waits", async () => {
    const company = await withClients(app, "Acme GmbH", "Elbtal AG");
    const propose = async (client) =>
      (await company.runAs(company.agent, "client.delete", { client })).proposalId;
    const approve = async (proposalId) =>
      (await decide(app.platform, company.owner, { proposalId, decision: "approve" })).status;
    const [stale, sound] = [await propose("Acme"), await propose("Elbtal")];
    await company.run("client.update", { client: "Acme", name: "Kranich GmbH" });
    await company.run("client.create", { name: "Acme AG" });
    expect([await approve(stale), await approve(sound)]).toEqual(["outdated", "done"]);
    expect(await stored(company)).toEqual([
      [10001, "Kranich GmbH"],
      [10003, "Acme AG"],
    ]);
  });
});

describe("an import", () => {
  const preview = (company, ...lines: string[]) =>
    previewClientImport(app.platform, company.owner, Buffer.from(lines.join("\n")));
  const many = Array.from({ length: 600 }, (_, index) => `Firma Nr. ${index}`);

  it("stores what its preview showed, once, and keeps no file", async () => {
    const company = await withClients(app, "Acme GmbH");
    const file = ["Kundennummer;Firma", "10500;Elbtal AG", ";acme", "10001;Kranich KG"];
    const { upload, added } = await preview(company, ...file);
    expect(await stored(company)).toHaveLength(1);
    expect((await company.run("client.import", { upload })).data).toMatchObject({ added: 2, skipped: 1 });
    expect((await stored(company)).slice(1)).toEqual(
      added.map(({ number, details }) => [number, details.name]),
    );
    expect(verdict(await company.run("client.import", { upload }))).toBe("conflict");
    expect(await preview(company, ...file)).toMatchObject({ added: [] });
    expect(await company.rows("client_uploads")).toEqual([]);
  });

  it("does nothing once its preview is out of date", async () => {
    const company = await withClients(app);
    const { upload } = await preview(company, "Name", "Elbtal AG", "Kranich KG");
    await company.run("client.create", { name: "Kranich KG" });
    expect(verdict(await company.run("client.import", { upload }))).toBe("conflict");
    expect(await stored(company)).toHaveLength(1);
  });

  it("keeps a file that nobody imports for a day from its preview", async () => {
    const [left, renewed] = [await withClients(app), await withClients(app)];
    for (const company of [left, renewed]) {
      await preview(company, "Name", "Elbtal AG");
      await company.query(
        sql`update client_uploads set created_at = now() - interval '25 hours' where company_id = ${company.id}`,
      );
    }
    await preview(renewed, "Name", "Kranich KG");
    await signoffJobs.find(({ name }) => name === "purge-deleted").run(app.platform, { payload: {} });
    expect(await left.rows("client_uploads")).toEqual([]);
    expect(await renewed.rows("client_uploads")).toHaveLength(1);
  });

  it("is one short entry in the history, and one Undo", async () => {
    const company = await withClients(app, "Acme GmbH");
    const { revision } = await company.run("client.import", {
      upload: (await preview(company, "Name", ...many)).upload,
    });
    const [{ records }] = await company.read((context) => readHistory(context, { limit: 1 }));
    expect(records.map(({ lines }) => lines[0].after.en)).toEqual([...many.slice(0, 5), "595"]);
    expect(verdict(await company.run("history.undo", { revision }))).toBe("done");
    expect(await stored(company)).toEqual([[10001, "Acme GmbH"]]);
  });

  it("is not undone once one of its clients has an invoice, and names them", async () => {
    const company = await withClients(app);
    const { revision } = await company.run("client.import", {
      upload: (await preview(company, "Name", "Acme", "Elbtal")).upload,
    });
    await withInvoices(company, 10002, [100, "2020-01-15"]);
    expect((await company.run("history.undo", { revision })).problems[0].message.en).toMatch(
      /^Elbtal cannot/,
    );
    expect(await stored(company)).toHaveLength(2);
  });

  it("leads the chat to the page", async () => {
    const company = await withClients(app);
    const [problem] = (await company.runAs(company.agent, "client.import")).problems;
    expect(problem.page.url).toContain(`/companies/${company.id}/clients/import`);
  });
});
