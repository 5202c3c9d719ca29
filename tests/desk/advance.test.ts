import { anyRole, readHistory, reading } from "@prokura/core";
import { users } from "@prokura/db";
import { viewRoadmap } from "@prokura/formation";
import { dismissDelivery, resendDelivery, takeStep } from "@prokura/signoff/desk";
import { eq, sql } from "drizzle-orm";
import { beforeAll, describe, expect, it } from "vitest";
import { twenty, verdict } from "../runner/support";
import { openPage, useAppWithMail } from "../signoff/support";
import { addStaff } from "../support/staff";
import { facts, submittedCase, withSettings } from "./support";

const { app, mail } = useAppWithMail({ PROKURA_OPS_DESK: "on" });
const staff = { staffId: "" };
beforeAll(async () => void Object.assign(staff, await addStaff(app.platform.db)));

const to = (address) => mail.messages.filter(({ recipients }) => recipients.includes(address));
const notary = "notariat@example.com";

describe("Submit", () => {
  it("brings the case to the desk and sends nothing", async () => {
    const { company, page, row, own } = await submittedCase(app, staff);
    expect(page.preview).toMatchObject({
      staff: "check",
      ready: { button: { en: expect.stringContaining("service team") } },
    });
    expect(await row()).toMatchObject({
      state: "open",
      milestone: null,
      turn: "staff",
      assignee_id: staff.staffId,
    });
    expect(await company.rows("deliveries")).toEqual([]);
    expect(await page.view()).toMatchObject({ delivery: undefined, isStaffs: true, canRetry: false });
    expect(await own()).toMatchObject({ isHeld: true, isEditable: false });
  });

  it("mails the notary itself where staff only follow, and they do not mail it again", async () => {
    const { page, advanceTo, settled } = await submittedCase(
      app,
      staff,
      withSettings(app, { opsDesk: false }),
    );
    expect(page.preview.staff).toBe("follow");
    await page.reaches("sent");
    await advanceTo("withNotary");
    await settled();
    expect(to(notary)).toHaveLength(1);
  });

  it("is refused if the way has changed since the preview", async () => {
    const { company, step, settled } = await submittedCase(app, staff);
    await step("send_back", { message: "Stimmt der Name?" });
    await settled();
    const page = await openPage(app.platform, company);
    expect(await page.press({ on: withSettings(app, { opsDesk: false }) })).toBe("stalePreview");
  });
});

describe("milestones", () => {
  it("each mail the founder once, in their language, and carry the facts over", async () => {
    const { company, row, advanceTo, step, settled } = await submittedCase(app, staff);
    await app.platform.db.unsafeOwner
      .update(users)
      .set({ locale: "en" })
      .where(eq(users.id, company.owner.userId));
    await advanceTo("completed");
    await settled();

    expect(await row()).toMatchObject({ state: "completed", turn: null, follow_up_on: null });
    expect(await company.row()).toMatchObject({
      register_court: "Amtsgericht Dresden",
      register_number: "HRB 12345",
    });
    expect(
      to(company.founder.email)
        .map(({ subject }) => subject.split(":")[0])
        .sort(),
    ).toEqual(["Capital deposited", "Completed", "Notarised", "Registered", "With the notary"]);
    expect(to(notary).map(({ replyTo, attachments }) => [replyTo, attachments.length])).toEqual([
      [company.founder.email, 3],
    ]);
    expect(await step("advance")).toBe("conflict");
    const [latest] = await reading(app.platform, { actor: company.owner, roles: anyRole }, (context) =>
      readHistory(context, { limit: 1 }),
    );
    expect(latest).toMatchObject({ action: "case.advance", by: { en: "Service team" }, undo: "never" });
    expect(verdict(await company.run("history.undo", { revision: latest.revision }))).toBe("notRevertible");
  });

  it("need their facts, in a possible order", async () => {
    const { row, advanceTo, step, settled } = await submittedCase(app, staff);
    await advanceTo("withNotary");
    expect(await step("advance")).toBe("answerNeeded");
    expect(await step("advance", { notarisedOn: "1.1.2999" })).toBe("dateOutOfRange");
    await advanceTo("deposited");
    expect(await step("advance", { ...facts.registered, registeredOn: "1.11.2026" })).toBe("entryBeforeDeed");
    expect(await step("advance", { ...facts.registered, registerNumber: "HRA 1" })).toBe("notHrb");
    expect((await row()).milestone).toBe("deposited");
    await settled();
  });

  it("are passed once when twenty presses name the same version", async () => {
    const { company, caseId, row, events, settled } = await submittedCase(app, staff);
    const other = await addStaff(app.platform.db, "Ole Hansen");
    const press = { caseId, step: "case.advance", version: (await row()).version };
    const results = await twenty((index) => takeStep(app.platform, index % 2 ? staff : other, press));
    await company.query(sql`update staff set deactivated_at = now() where user_id = ${other.staffId}`);
    await settled();
    expect(results.map(verdict).sort()).toEqual([...Array(19).fill("conflict"), "done"]);
    expect(await events()).toEqual(["submitted", "advanced"]);
    expect(mail.messages).toHaveLength(2);
  });

  it("can be taken back with their facts, and passing one again mails nobody twice", async () => {
    const { company, row, own, advanceTo, step, settled } = await submittedCase(app, staff);
    await advanceTo("registered");
    await settled();
    for (const _ of Array(4)) expect(await step("take_back")).toBe("done");
    expect(await row()).toMatchObject({ milestone: null, passed: {}, turn: "staff" });
    expect(await company.row()).toMatchObject({ notarised_on: null, register_number: null });
    expect(await step("take_back")).toBe("conflict");
    await advanceTo("registered");
    await step("take_back", { correction: "Die Nummer war die eines anderen." });
    await settled();
    expect(to(notary)).toHaveLength(1);
    expect(to(company.founder.email)).toHaveLength(5);
    expect(to(company.founder.email).at(-1).text).toContain("Die Nummer war die eines anderen.");
    expect((await own()).message).toBe("Die Nummer war die eines anderen.");
  });

  it("keep back the mail of one that was taken back, and send the right one later", async () => {
    const { company, advanceTo, step, settled } = await submittedCase(app, staff);
    await advanceTo("withNotary");
    await settled();
    mail.reset();
    mail.failNext("refuse");
    await step("advance", { notarisedOn: "1.11.2026" });
    await settled();
    await step("take_back");
    const held = (await company.rows("deliveries")).find(({ topic }) => topic?.endsWith("notarised"));
    expect(held).toMatchObject({ state: "not_sent", cause: "obsolete" });
    expect(verdict(await resendDelivery(app.platform, staff, held.id))).toBe("nothingToRetry");
    await step("advance", { notarisedOn: "2.11.2026" });
    await settled();
    expect(mail.messages.map(({ text }) => /\d\d\.11\.2026/.exec(text)?.[0])).toEqual(["02.11.2026"]);
  });

  it("wait in the outbox where there is no mail server, and nothing is said to be sent", async () => {
    const { company, advanceTo, view } = await submittedCase(
      app,
      staff,
      withSettings(app, { smtp: undefined }),
    );
    expect((await view()).steps[0]).toMatchObject({ label: { en: "Record: With the notary" } });
    await advanceTo("withNotary");
    const [letter, ...others] = await company.rows("deliveries");
    expect([letter.state, others]).toEqual(["not_sent", []]);
    expect(verdict(await resendDelivery(app.platform, staff, letter.id))).toBe("queued");
    expect((await mail.waitFor(1))[0].recipients).toEqual([company.founder.email]);
  });
});

describe("a delivery that went wrong", () => {
  it.each([
    ["refuse", "failed"],
    ["drop", "uncertain"],
  ])("(%s) calls staff back to the case, and goes again once on their word", async (fault, state) => {
    const { company, page, row, advanceTo, view, settled } = await submittedCase(app, staff);
    mail.failNext(fault, fault);
    await advanceTo("withNotary");
    await settled();
    const [{ today }] = await company.query(sql`select (now() at time zone 'Europe/Berlin')::date as today`);
    expect((await row()).follow_up_on).toEqual(today);
    expect((await view()).mails).toMatchObject([
      { state, needsPerson: true },
      { state, needsPerson: true },
    ]);
    expect(await page.view()).toMatchObject({ delivery: { state }, canRetry: false });

    mail.reset();
    const { id } = await page.delivery();
    const results = await twenty(() => resendDelivery(app.platform, staff, id));
    await page.reaches("sent");
    expect(results.map(verdict).filter((one) => one === "queued")).toHaveLength(1);
    expect(to(notary)).toHaveLength(1);
  });
});

describe("a change of notary", () => {
  const other = { name: "Notar Dr. Weiß", email: "weiss@example.com" };

  it("before the check sends only to the new one", async () => {
    const { step, advanceTo, settled, page } = await submittedCase(app, staff);
    expect(await step("redirect", { ...other, email: notary })).toBe("sameRecipient");
    expect(await step("redirect", other)).toBe("done");
    await settled();
    expect(to(other.email)).toEqual([]);
    await advanceTo("withNotary");
    await settled();
    expect([to(notary).length, to(other.email).length]).toEqual([0, 1]);
    expect(to(other.email)[0].text).toContain("zunächst gewählt");
    expect(await page.view()).toMatchObject({ recipient: other, delivery: { state: "sent" } });
  });

  it("afterwards sends at once, and not after the deed", async () => {
    const { step, advanceTo, settled } = await submittedCase(app, staff);
    await advanceTo("withNotary");
    await settled();
    await step("redirect", other);
    await settled();
    expect([to(notary).length, to(other.email).length]).toEqual([1, 1]);
    await advanceTo("notarised");
    expect(await step("redirect", { ...other, email: "dritte@example.com" })).toBe("conflict");
    await settled();
  });
});

describe("where staff only follow", () => {
  const roadmapTurn = async (company) =>
    (
      await reading(app.platform, { actor: company.owner, roles: anyRole }, (context) =>
        viewRoadmap(context, { sendsMail: true }),
      )
    ).steps[0].turn;

  it("both sides are told that the founder hands the package over", async () => {
    const { company, view } = await submittedCase(
      app,
      staff,
      withSettings(app, { opsDesk: false, smtp: undefined }),
    );
    expect((await roadmapTurn(company)).isOwn).toBe(true);
    expect((await view()).steps[0].consequence.en).toContain("the founder hands the package");
  });

  it("a mail that failed is sent with the milestone, which is not just recorded", async () => {
    mail.failNext("refuse");
    const { page, view, advanceTo, settled } = await submittedCase(
      app,
      staff,
      withSettings(app, { opsDesk: false }),
    );
    await page.reaches("failed");
    expect((await view()).steps[0].label.en).toMatch(/^Send to/);
    await advanceTo("withNotary");
    await settled();
    expect(to(notary)).toHaveLength(1);
  });
});

it("asks the notary for no draft once the founder has recorded the deed", async () => {
  const { company, view, advanceTo } = await submittedCase(app, staff);
  await company.run("roadmap.mark_step", { step: "notary", notarisedOn: "2026-11-02" });
  expect(await view()).toMatchObject({
    whyFinal: expect.anything(),
    steps: { 0: { label: { en: "Record: With the notary" } } },
  });
  await advanceTo("withNotary");
  expect(await company.rows("deliveries")).toEqual([]);
});

it("dismisses an uncertain letter without forgetting that it may have arrived", async () => {
  const { company, advanceTo, step, settled } = await submittedCase(app, staff);
  await advanceTo("withNotary");
  await settled();
  mail.reset();
  mail.failNext("drop");
  await advanceTo("notarised");
  await settled();
  const { id } = (await company.rows("deliveries")).find(({ state }) => state === "uncertain");
  expect(verdict(await dismissDelivery(app.platform, staff, id))).toBe("done");
  expect(verdict(await resendDelivery(app.platform, staff, id))).toBe("nothingToRetry");
  await step("take_back");
  await advanceTo("notarised");
  await settled();
  expect(mail.messages).toHaveLength(1);
});
