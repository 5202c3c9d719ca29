import { changeSharing, listShared, newConversation, readShared, readSharing } from "@prokura/agent";
import { conversationEvents, conversationLooks, conversationShares, members, staff } from "@prokura/db";
import { deleteAccount } from "@prokura/signoff";
import { say } from "@prokura/testing";
import { eq, sql } from "drizzle-orm";
import { describe, expect, it } from "vitest";
import { guidedApp, modelApp, openChat } from "../agent/support";
import { openDesk } from "./support";

const [guided, model] = [await guidedApp(), await modelApp()];
const change = (app, { member, conversationId }, change) =>
  changeSharing(app.platform, member, { conversationId, change });

async function talk(app, words) {
  const chat = await openChat(app, "en", await app.signUp("Thekla Rübsam"));
  model.standIn.always(() => say("I see."));
  await chat.type("I want to found a GmbH");
  await chat.type(words);
  return chat;
}

it("is neither offered nor possible without active staff", async () => {
  const chat = await talk(guided, "Hello");
  expect((await readSharing(guided.platform, chat.member, chat.conversationId)).isOffered).toBe(false);
  await expect(change(guided, chat, "share")).rejects.toThrow("noSupport");
});

describe.each([
  ["guided mode", guided],
  ["a model's chat", model.app],
])("in %s", (_, app) => {
  it("staff see the turns, but no word and no trace of whose they are", async () => {
    const [desk, chat] = [await openDesk(app), await talk(app, "The company is called Zwirbelwerk GmbH")];
    const [{ id }] = await chat.traces();
    await desk.list();
    const seen = await desk.everything();
    expect(seen).toContain(id);
    const { companyId, userId, email } = chat.founder;
    for (const secret of ["Zwirbelwerk", "Rübsam", email, companyId, userId, chat.conversationId])
      expect(seen).not.toContain(secret);
    await expect(readShared(app.platform, desk.staff, chat.conversationId)).rejects.toThrow("notFound");
  });

  it("sharing opens that one conversation, each look is recorded, and withdrawing closes it", async () => {
    const [desk, chat] = [await openDesk(app), await talk(app, "The company is called Offenwerk GmbH")];
    const other = await openChat(app, "en", chat.founder);
    await other.type("Geheimwerk");
    expect(await change(app, chat, "share")).toMatchObject({ isShared: true, lastReadAt: null });
    expect((await listShared(app.platform, desk.staff)).rows).toMatchObject([
      { sender: { name: "Thekla Rübsam" }, isRead: false },
    ]);

    await readShared(app.platform, desk.staff, chat.conversationId);
    const { events, turns, looks } = await readShared(app.platform, desk.staff, chat.conversationId);
    expect(turns.map((turn) => events.find(({ seq }) => seq === turn.seq).event.text.en)).toEqual([
      "I want to found a GmbH",
      "The company is called Offenwerk GmbH",
    ]);
    expect(looks).toMatchObject([{ name: "Ines Brandt" }, { name: "Ines Brandt" }]);
    expect((await desk.list()).rows.slice(0, 2).map((row) => row.conversationId)).toEqual([
      null,
      chat.conversationId,
    ]);
    expect(await desk.everything()).not.toContain(other.conversationId);

    expect(await change(app, chat, "withdraw")).toMatchObject({
      isShared: false,
      lastReadAt: expect.any(Date),
    });
    await expect(readShared(app.platform, desk.staff, chat.conversationId)).rejects.toThrow("notFound");
    expect(await desk.everything()).not.toMatch(new RegExp(`Offenwerk|Rübsam|${chat.member.companyId}`));
  });
});

describe("a shared conversation", () => {
  const { db } = guided.platform;
  async function shared() {
    const [desk, chat] = [await openDesk(guided), await talk(guided, "Hello")];
    await change(guided, chat, "share");
    const read = () => readShared(guided.platform, desk.staff, chat.conversationId);
    await read();
    return { desk, chat, read };
  }

  it("shows no text to a query that records no look, and cannot be changed by staff", async () => {
    const { desk, chat, read } = await shared();
    expect(await desk.query(sql`select * from conversation_events`)).toEqual([]);
    for (const table of ["conversation_looks", "conversation_shares", "conversation_events", "traces"])
      expect(await desk.query(sql`delete from ${sql.identifier(table)} returning 1`)).toEqual([]);
    expect((await read()).events).toHaveLength((await chat.events()).length);
  });

  it("is closed to staff who were deactivated", async () => {
    const { desk, read } = await shared();
    await db.unsafeOwner
      .update(staff)
      .set({ deactivatedAt: new Date() })
      .where(eq(staff.userId, desk.staff.staffId));
    await expect(read()).rejects.toThrow("notFound");
    const scope = { userId: desk.staff.staffId, desk: true };
    expect(await db.transaction(scope, (tx) => tx.$count(conversationShares))).toBe(0);
  });

  it("stays closed to a fellow member and a stranger, who cannot withdraw it either", async () => {
    const { chat, read } = await shared();
    const [stranger, fellow] = [await guided.signUp(), await guided.signUp()];
    const { companyId } = chat.member;
    await db.unsafeOwner.insert(members).values({ companyId, userId: fellow.userId, role: "owner" });
    for (const { userId, companyId } of [stranger, { ...fellow, companyId: chat.member.companyId }]) {
      const member = { userId, companyId, via: "form" };
      for (const table of [conversationEvents, conversationShares, conversationLooks])
        expect(await db.transaction({ ...member, desk: true }, (tx) => tx.$count(table))).toBe(0);
      await expect(change(guided, { ...chat, member }, "withdraw")).rejects.toThrow("notFound");
      await change(
        guided,
        { member, conversationId: await newConversation(guided.platform, member) },
        "withdrawEarlier",
      );
    }
    expect((await read()).conversationId).toBe(chat.conversationId);
  });

  it.each(["agent", "api"])("is not something that can be asked for through %s", async (via) => {
    const chat = await openChat(guided);
    await expect(change(guided, { ...chat, member: { ...chat.member, via } }, "share")).rejects.toThrow(
      "forbidden",
    );
  });

  it("can still be withdrawn from a new chat", async () => {
    const { chat, read } = await shared();
    const next = await openChat(guided, "en", chat.founder);
    expect(await readSharing(guided.platform, next.member, next.conversationId)).toMatchObject({
      isShared: false,
      earlier: 1,
    });
    expect((await change(guided, next, "withdrawEarlier")).earlier).toBe(0);
    await expect(read()).rejects.toThrow("notFound");
  });

  it("ends when its person leaves the company", async () => {
    const { chat, read } = await shared();
    await db.unsafeOwner.delete(members).where(eq(members.userId, chat.member.userId));
    await expect(read()).rejects.toThrow("notFound");
  });

  it.each([true, false])("goes with the account (the company stays: %s)", async (stays) => {
    const { chat, read } = await shared();
    const { companyId, ...holder } = chat.member;
    if (stays)
      await db.unsafeOwner
        .insert(members)
        .values({ companyId, userId: (await guided.signUp()).userId, role: "owner" });
    const assurance = { deleting: [companyId], confirmed: true, passwordGiven: true };
    expect(await deleteAccount(guided.platform, holder, assurance)).toEqual({ outcome: "done" });
    await expect(read()).rejects.toThrow("notFound");
    expect(await db.unsafeOwner.$count(conversationLooks, eq(conversationLooks.companyId, companyId))).toBe(
      0,
    );
  });
});
