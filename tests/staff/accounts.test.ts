import {
  createCompany,
  createStaff,
  deactivateStaff,
  findStaff,
  listStaff,
  reactivateStaff,
} from "@prokura/accounts";
import { atDesk } from "@prokura/core";
import { caseEvents, cases, staff, submissions, users } from "@prokura/db";
import { deleteAccount } from "@prokura/signoff";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { useApp, verdict } from "../runner/support";
import { browserOn, enrolledStaff, newStaff, pastPassword } from "./support";

const app = useApp();
const owner = () => app.platform.db.unsafeOwner;
const outcomeOf = (work) => work.then(() => "done", verdict);

async function caseOf(assigneeId, state) {
  const { companyId } = await app.signUp();
  const subject = { companyId, kind: "incorporation", subject: "" };
  const [submission] = await owner()
    .insert(submissions)
    .values({ ...subject, input: {} })
    .returning();
  const party = { name: "Mara Lindner", email: "mara@example.com" };
  const about = { reference: companyId, title: "Lindner GmbH", sender: party, recipient: party };
  const [made] = await owner()
    .insert(cases)
    .values({ ...subject, ...about, submissionId: submission.id, state, assigneeId })
    .returning();
  return async () => ({
    ...(await owner().select().from(cases).where(eq(cases.id, made.id)))[0],
    events: await owner().select().from(caseEvents).where(eq(caseEvents.caseId, made.id)),
  });
}

test("no field sent to the auth routes makes anyone staff", async () => {
  const browser = browserOn(app);
  const login = { name: "Mara", email: "mara@example.com", password: "a long password" };
  const claims = { twoFactorEnabled: true, staff: true, isStaff: true, role: "admin" };
  await browser.post("/sign-up/email", { ...login, ...claims });
  await browser.post("/sign-up/email", login);
  await browser.post("/update-user", { name: "Mara", ...claims });
  const { user } = await browser.session();
  expect(user.twoFactorEnabled).toBe(false);
  expect(await owner().$count(staff, eq(staff.userId, user.id))).toBe(0);
});

test("an address that has an account is refused, however it is written, and that account is untouched", async () => {
  const [founder, member] = [await app.signUp(), await newStaff(app)];
  const create = (email) =>
    outcomeOf(createStaff(app.platform, { name: "Ines", email: ` ${email.toUpperCase()} ` }));
  expect([await create(founder.email), await create(member.email)]).toEqual(["addressTaken", "alreadyStaff"]);
  expect((await (await pastPassword(app, founder)).session()).user.twoFactorEnabled).toBe(false);
  expect(await outcomeOf(findStaff(app.platform.db, founder.email))).toBe("noSuchStaff");
});

test.each([
  ["ines", "Ines", "invalidEmail"],
  ["ines@example.com", " ", "invalidName"],
  ["ines@example.com", "Ines\nBrandt", "invalidName"],
])("%j with the name %j is refused", async (email, name, code) => {
  expect(await outcomeOf(createStaff(app.platform, { name, email }))).toBe(code);
});

test("deactivating signs a member out, and frees their open cases but not their closed ones", async () => {
  const { db } = app.platform;
  const [member, { id: staffId }] = [await enrolledStaff(app), await newStaff(app)];
  const halfway = await pastPassword(app, member);
  const [open, returned, closed, others] = [
    await caseOf(member.id, "open"),
    await caseOf(member.id, "returned"),
    await caseOf(member.id, "completed"),
    await caseOf(staffId, "open"),
  ];
  expect(await atDesk(db, { staffId }, listStaff)).toContainEqual(
    expect.objectContaining({ id: member.id, openCases: 2 }),
  );

  expect(await deactivateStaff(db, member, { staffId })).toMatchObject({ unassigned: 2 });
  const freed = {
    assigneeId: null,
    version: 2,
    events: [{ kind: "assigned", staffId, detail: { assigneeId: null } }],
  };
  expect([await open(), await returned(), await closed(), await others()]).toMatchObject([
    freed,
    freed,
    { assigneeId: member.id, version: 1 },
    { assigneeId: staffId, version: 1 },
  ]);
  expect(await member.browser.session()).toBeNull();
  expect((await halfway.giveCode(member.nextCode())).status).toBe(401);
  expect((await browserOn(app).givePassword(member)).code).toBe("STAFF_DEACTIVATED");
  expect((await browserOn(app).givePassword({ ...member, password: "not the password" })).code).toBe(
    "INVALID_EMAIL_OR_PASSWORD",
  );
  const names = await atDesk(db, { staffId }, (tx) => tx.select().from(users).where(eq(users.id, member.id)));
  expect(names).toMatchObject([{ name: member.name }]);

  await reactivateStaff(db, member, { staffId });
  expect((await (await pastPassword(app, member)).giveCode(member.nextCode())).status).toBe(200);
});

test("members cannot deactivate themselves, or each other at the same moment", async () => {
  const [one, other] = [await newStaff(app), await newStaff(app)];
  const deactivate = (whom, by) => outcomeOf(deactivateStaff(app.platform.db, whom, { staffId: by.id }));
  expect(await deactivate(one, one)).toBe("ownAccount");
  expect((await Promise.all([deactivate(one, other), deactivate(other, one)])).sort()).toEqual([
    "done",
    "notFound",
  ]);
});

test("the database lets a staff account neither hold a company nor be deleted", async () => {
  const { id } = await newStaff(app);
  await expect(createCompany(app.platform.db, id)).rejects.toHaveProperty(
    "cause.message",
    "A staff account cannot belong to a company",
  );
  const assurance = { confirmed: true, passwordGiven: true, deleting: [] };
  await expect(deleteAccount(app.platform, { userId: id, via: "form" }, assurance)).rejects.toThrow();
  expect(await owner().$count(staff, eq(staff.userId, id))).toBe(1);
});
