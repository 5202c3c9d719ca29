import { anyRole, readHistory, reading } from "@prokura/core";
import { decide, retryDelivery, viewReview } from "@prokura/signoff";
import { decideAtDesk, listReviews, replyOnCase, withdrawOwnCase } from "@prokura/signoff/desk";
import { sql } from "drizzle-orm";
import { beforeAll, describe, expect, it } from "vitest";
import { databaseError, verdict } from "../runner/support";
import { useAppWithMail } from "../signoff/support";
import { addStaff } from "../support/staff";
import { submittedCase, withSettings } from "./support";

const { app, mail } = useAppWithMail({ PROKURA_OPS_DESK: "on" });
const staff = { staffId: "" };
beforeAll(async () => void Object.assign(staff, await addStaff(app.platform.db)));

describe("sending a case back", () => {
  it("unfreezes it, and the resubmission is the same case with what changed", async () => {
    const { company, page, row, step, submit, view, own, settled } = await submittedCase(app, staff);
    const { reference } = await row();
    expect((await view()).changes).toBeUndefined();
    expect(verdict(await company.run("update_capital", { amount: 2000 }))).toBe("frozen");
    expect(await step("send_back")).toBe("answerNeeded");
    expect(await step("send_back", { message: "Wohnt Frau Öztürk-Böhm noch in Leipzig?" })).toBe("done");
    await settled();

    expect(await own()).toMatchObject({
      state: "returned",
      isEditable: true,
      message: expect.stringContaining("Leipzig"),
    });
    expect(mail.messages.map(({ text }) => text.includes("Leipzig"))).toEqual([false]);
    expect(await page.view()).toMatchObject({ isSuperseded: true });
    expect(await step("advance")).toBe("conflict");
    expect((await company.run("get")).data.fromStaff).toContain("Leipzig");
    const reply = async () =>
      verdict(await replyOnCase(app.platform, company.owner, "incorporation", "Nein."));
    expect(await reply()).toBe("done");
    expect((await own()).replies).toMatchObject([{ text: "Nein." }]);
    expect((await view()).timeline[0]).toMatchObject({ text: "Nein.", by: undefined });
    await company.run("update_shareholder", { id: 2, postcode: "01067", city: "Dresden" });
    expect((await (await submit()).view()).reference).toBe(reference);
    expect(await reply()).toBe("noReplyExpected");

    expect(await company.rows("cases")).toMatchObject([
      { reference, state: "open", turn: "staff", message: null },
    ]);
    expect((await view()).changes.map(({ before, after }) => [before.de, after.de])).toEqual([
      ["04229", "01067"],
      ["Leipzig", "Dresden"],
    ]);
  });

  it("is not possible after the deed, when closing it leaves the answers frozen", async () => {
    const { company, row, step, advanceTo, settled } = await submittedCase(app, staff);
    await advanceTo("notarised");
    await settled();
    expect(await step("send_back", { message: "?" })).toBe("conflict");
    expect(await step("decline", { message: "Keine Rückmeldung." })).toBe("done");
    expect([(await row()).turn, (await company.record()).stage]).toEqual([null, "submitted"]);
    expect(await step("take_back")).toBe("done");
    expect(await row()).toMatchObject({ state: "open", milestone: "notarised", turn: "founder" });
    await settled();
  });

  it("keeps back a mail to the notary that had failed", async () => {
    mail.failNext("refuse");
    const { company, page, step, settled } = await submittedCase(
      app,
      staff,
      withSettings(app, { opsDesk: false }),
    );
    await page.reaches("failed");
    await step("withdraw", { message: "Wie besprochen." });
    await settled();
    expect(await page.delivery()).toMatchObject({ state: "not_sent", cause: "obsolete" });
    expect(verdict(await retryDelivery(app.platform, company.owner, page.id))).toBe("nothingToRetry");
    expect((await company.record()).stage).toBe("draft");
  });

  it("is the only change that the database allows to a submitted record", async () => {
    const { company } = await submittedCase(app, staff);
    const { id } = await company.record();
    const change = app.platform.db.unsafeOwner.transaction(async (tx) => {
      await tx.execute(sql`select set_config('prokura.unfreezing', ${id}, true)`);
      await tx.execute(sql`update flow_records set stage = 'draft', answers = '{}' where id = ${id}`);
    });
    expect(await databaseError(change)).toContain("these rows are final");
  });
});

it("lets the founder withdraw until staff have sent it on", async () => {
  const { company, row, submit, advanceTo, settled } = await submittedCase(app, staff);
  const withdraw = async (person = company.owner) =>
    verdict(await withdrawOwnCase(app.platform, person, "incorporation"));
  expect(await withdraw(company.agent)).toBe("forbidden");
  expect(await withdraw(await company.join("advisor"))).toBe("forbidden");
  expect(await withdraw()).toBe("done");
  expect([(await row()).state, (await company.record()).stage]).toEqual(["withdrawn", "draft"]);
  await submit();
  await advanceTo("withNotary");
  expect(await withdraw()).toBe("notHeld");
  await settled();
});

describe("incorporation.reopen", () => {
  async function asked() {
    const scene = await submittedCase(app, staff);
    await scene.advanceTo("withNotary");
    await scene.settled();
    const ask = async () =>
      (await scene.company.runAs(scene.company.agent, "reopen", { reason: "Mehr Kapital" })).proposalId;
    const proposalId = await ask();
    const rule = async (decision, id = proposalId) =>
      verdict(await decideAtDesk(app.platform, staff, { proposalId: id, decision, reason: "Gern" }));
    return { ...scene, proposalId, ask, rule };
  }

  it("waits for staff, and for nobody in the company", async () => {
    const { company, proposalId, ask, rule, row, settled } = await asked();
    const twin = await ask();
    for (const person of [company.owner, await company.join("owner")]) {
      expect(verdict(await decide(app.platform, person, { proposalId, decision: "approve" }))).toBe(
        "forbidden",
      );
    }
    expect((await viewReview(app.platform, company.owner, proposalId)).card).toMatchObject({
      status: "pending",
      waitsFor: [{ en: "Service team" }],
    });
    expect((await listReviews(app.platform, staff)).map(({ id }) => id)).toEqual([proposalId, twin]);

    expect(await rule("approve")).toBe("decided");
    expect(await rule("decline")).toBe("alreadyDecided");
    expect([(await row()).state, (await company.record()).stage]).toEqual(["returned", "draft"]);
    expect(await listReviews(app.platform, staff)).toEqual([]);
    const [entry] = await reading(app.platform, { actor: company.owner, roles: anyRole }, (context) =>
      readHistory(context, { limit: 1 }),
    );
    expect(entry.approval).toMatchObject({ by: { en: "Service team" }, isOwn: false });
    await settled();
    expect(mail.messages.filter(({ subject }) => subject.startsWith("Freigegeben"))).toHaveLength(1);
  });

  it("changes nothing when declined, or once the deed is signed", async () => {
    const { company, rule, ask, advanceTo, events, settled } = await asked();
    expect(await rule("decline")).toBe("decided");
    const again = await ask();
    await advanceTo("notarised");
    expect(await rule("approve", again)).toBe("final");
    expect(verdict(await company.run("reopen", { reason: "Doch" }))).toBe("final");
    expect((await company.record()).stage).toBe("submitted");
    expect(await events()).toEqual(["submitted", "advanced", "reviewDeclined", "advanced"]);
    await settled();
  });

  it("is undone through staff too, and only while the answers are as submitted", async () => {
    const { company, rule, row, settled } = await asked();
    await rule("approve");
    const { revision } = (await company.audit()).at(-1);
    const undo = async () => rule("approve", (await company.run("history.undo", { revision })).proposalId);
    await company.run("update_notary_preferences", { message: "Bitte vormittags" });
    expect(await undo()).toBe("editedSince");
    await company.run("update_notary_preferences", { message: null });
    expect(await undo()).toBe("decided");
    expect(await row()).toMatchObject({ state: "open", milestone: "withNotary" });
    expect((await company.record()).stage).toBe("submitted");
    await settled();
  });
});

it("tells both sides when a resubmission goes back to the first notary, and drops letters that are out of date", async () => {
  const { company, step, own, submit, events } = await submittedCase(
    app,
    staff,
    withSettings(app, { smtp: undefined }),
  );
  await step("redirect", { name: "Notar Dr. Weiß", email: "weiss@example.com" });
  await step("send_back", { message: "?" });
  expect((await own()).namedRecipient).toBe("Notarin Dr. Helene Brandt");
  await submit();
  expect(await events()).toEqual(["submitted", "redirected", "returned", "redirected", "submitted"]);
  expect((await company.rows("deliveries")).map(({ cause }) => cause)).toEqual(["obsolete", "obsolete"]);
});

it("closes a case whose draft is abandoned", async () => {
  const { company, step, row, settled } = await submittedCase(app, staff);
  await step("send_back", { message: "?" });
  await company.run("abandon");
  expect(await row()).toMatchObject({ state: "withdrawn", turn: null });
  await settled();
});

it("does not undo a reopening that stopped the notary's mail", async () => {
  mail.failNext("refuse");
  const { company, page, settled } = await submittedCase(app, staff, withSettings(app, { opsDesk: false }));
  await page.reaches("failed");
  const signOff = async ({ proposalId }) =>
    verdict(await decideAtDesk(app.platform, staff, { proposalId, decision: "approve" }));
  await signOff(await company.run("reopen", { reason: "Adresse falsch" }));
  const { revision } = (await company.audit()).at(-1);
  expect(await signOff(await company.run("history.undo", { revision }))).toBe("heldBack");
  await settled();
});
