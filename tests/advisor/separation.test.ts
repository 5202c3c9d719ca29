import { listCompanies, openPractice } from "@prokura/accounts";
import { clientReader, readerOfPractice } from "@prokura/core";
import { members } from "@prokura/db";
import { deleteAccount, viewAccountDeletion } from "@prokura/signoff";
import { call, hold, say } from "@prokura/testing";
import { sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { companyTables } from "../../packages/signoff/src/company-tables";
import { modelApp, openChat } from "../agent/support";
import { databaseError, verdict } from "../runner/support";
import { newClient, purchase } from "./support";

const { app, standIn } = await modelApp();
const reads = ["list_clients", "switch_client", "client_overview", "missing_documents", "compliance_status"];
const tool = (name: string, input = {}) => call(`advisor_${name}`, input);
const results = () => standIn.requests.at(-1).toolResults.map(({ json }) => json);

async function practice() {
  const person = await app.signUp("Antonia Beispiel");
  const here = await newClient(app, person, "Nordlicht Media GmbH", [purchase("Quendel Bedarf", 11900)]);
  const other = await newClient(
    app,
    person,
    "Talwerk Xenon GmbH",
    [purchase("Yggdrasil Holz", 777_777)],
    "Zora Ulm",
  );
  const chatIn = (companyId: string) => openChat(app, "en", { ...person, companyId });
  return { person, here, other, chatIn, practiceId: await openPractice(app.platform.db, person.userId) };
}

/** Every row of every table that belongs to the company. */
async function allRowsOf({ rows }): Promise<string> {
  const tables = await companyTables(app.platform.db.unsafeOwner);
  return JSON.stringify(await Promise.all(tables.map(({ name }) => rows(name, "company_id"))));
}

describe("in a client's workspace", () => {
  it("nothing of another client reaches the model or any stored row, whatever is called", async () => {
    const { person, here, other, chatIn } = await practice();
    await newClient(app, person, "Talwerk Wolfram UG", []);
    const chat = await chatIn(here.id);
    const names = [undefined, "Xen", "Talwerk", "GmbH", "nobody"];
    const calls = [...reads, "prepare_document_request"].flatMap((name) =>
      names.map((client) => tool(name, { client })),
    );
    standIn.script(calls, say("Here you are."));
    await chat.type("Tell me all about every client");

    const [own, unique, ambiguous, withThisOne, unknown] = results();
    expect(own).toMatchObject({ client: "Nordlicht Media GmbH", otherClients: { count: 2 } });
    expect(unique).toMatchObject({
      matches: 1,
      url: expect.stringMatching(`/companies/${other.id}/advisor$`),
    });
    expect(ambiguous).toMatchObject({ matches: 2, url: expect.stringMatching(/\/practice\?q=Talwerk$/) });
    expect([withThisOne.matches, unknown.matches]).toEqual([2, 0]);
    expect(
      results()
        .slice(-5)
        .map((one) => one.problems?.[0].code),
    ).toEqual([undefined, ...Array(4).fill("otherWorkspace")]);

    const [sent, stored] = [JSON.stringify(standIn.requests.map(({ body }) => body)), await allRowsOf(here)];
    for (const everything of [sent, stored]) {
      expect(everything).toContain("Quendel Bedarf");
      expect(everything).not.toMatch(/Xenon|Wolfram|Yggdrasil|Zora|7\.?777[.,]77/);
    }
    expect(await allRowsOf(other)).not.toMatch(/Nordlicht|Quendel Bedarf|document-request/);
  });

  it("the runner hands no action a way into other companies", async () => {
    const { here, other } = await practice();
    const access = { actor: here.advisor, roles: ["advisor"] as const };
    await expect(readerOfPractice(app.platform, access)).rejects.toThrow("forbidden");
    await expect(clientReader(app.platform, here.owner)(other.id, async () => 1)).rejects.toThrow("notFound");
    expect(verdict(await here.run("advisor.list_clients"))).toBe("forbidden");
  });
});

describe("in the practice", () => {
  it("all clients are answered for, as they stand now, and no row of theirs keeps any of it", async () => {
    const { here, other, chatIn, practiceId } = await practice();
    const chat = await chatIn(practiceId);
    standIn.script(
      [tool("missing_documents"), tool("missing_documents", { client: "Talwerk" })],
      say("Two."),
    );
    await chat.type("Which of my clients are missing receipts?");
    expect(results()).toMatchObject([
      { clientsMissingReceipts: 2, missingReceipts: 2, inputTaxAtStake: 1260.83 },
      { client: "Talwerk Xenon GmbH", transactions: [{ party: "Yggdrasil Holz" }] },
    ]);
    expect(await allRowsOf(here)).not.toContain("Xenon");

    await other.putReceipt({ gross: 777_777 });
    await other.done("receipt.link_transaction", { receipt: "B-1", transaction: "U-1" });
    const { data } = await here.runAs(chat.member, "advisor.missing_documents");
    expect(data).toMatchObject({ missingReceipts: 1, clients: [{ client: { en: "Nordlicht Media GmbH" } }] });
  });

  it("nobody else gets in, it is no company of theirs, and it goes with their account", async () => {
    const { person, here, practiceId } = await practice();
    const { db } = app.platform;
    const actor = { ...here.advisor, companyId: practiceId };
    expect(await openPractice(db, person.userId)).toBe(practiceId);
    expect((await listCompanies(db, person.userId)).map(({ id }) => id)).not.toContain(practiceId);
    expect(verdict(await here.runAs(actor, "member.prepare_invite", { email: "a@example.com" }))).toBe(
      "forbidden",
    );
    const another = { companyId: practiceId, userId: here.owner.userId, role: "advisor" } as const;
    expect(await databaseError(db.unsafeOwner.insert(members).values(another))).toContain("no member but");

    const deleting = (await viewAccountDeletion(app.platform, actor)).deleted.map(
      ({ companyId }) => companyId,
    );
    const assurance = { deleting, confirmed: true, passwordGiven: true };
    expect(verdict(await deleteAccount(app.platform, actor, assurance))).toBe("done");
    expect(await here.query(sql`select from companies where id = ${practiceId}`)).toEqual([]);
  });
});

describe("once access is withdrawn", () => {
  it("a running turn lands nothing more, and its chat does not open", async () => {
    const { person, here, chatIn } = await practice();
    const chat = await chatIn(here.id);
    const held = hold();
    standIn.script([held, say("Too late."), tool("prepare_document_request")]);
    await chat.send({ text: "Request the receipts" });
    await held.reached;
    const removal = await here.run("member.remove", { member: person.userId });
    expect(verdict(removal)).toBe("done");
    expect(await here.rows("conversations")).toMatchObject([{ run_id: null }]);
    held.release();

    await expect(chat.read()).rejects.toThrow("notFound");
    await expect
      .poll(() => here.rows("model_calls"), { timeout: 20_000 })
      .toMatchObject([{ ending: expect.any(String) }]);
    expect(await allRowsOf(here)).not.toMatch(/Too late|document-request/);
    expect(standIn.requests).toHaveLength(1);
  });

  it("the practice forgets the client, and tells the model nothing of it again", async () => {
    const { person, here, other, chatIn, practiceId } = await practice();
    const chat = await chatIn(practiceId);
    standIn.script(tool("list_clients"), say("Talwerk Xenon and Nordlicht."));
    await chat.type("List my clients");
    expect(JSON.stringify(await chat.events())).toContain("Xenon");

    await other.done("member.remove", { member: person.userId });
    const rows = (table: string) =>
      here.query(sql`select * from ${sql.identifier(table)} where company_id = ${practiceId}`);
    expect(await allRowsOf({ rows })).not.toContain("Xenon");
    standIn.script(tool("list_clients"), say("One."));
    await chat.type("And now?");
    expect(results()).toMatchObject([{ client: "Nordlicht Media GmbH" }]);
    expect(JSON.stringify(standIn.requests.at(-1).body)).not.toContain("Xenon");
  });
});
