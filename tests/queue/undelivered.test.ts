import type { Staff } from "@prokura/core";
import { cases, caseWords, deliveries } from "@prokura/db";
import { deleteCompany } from "@prokura/signoff";
import { listUndelivered, readQueue, retryUndelivered } from "@prokura/signoff/queue";
import { eq } from "drizzle-orm";
import { beforeAll, beforeEach, expect, it } from "vitest";
import { type Company, newCompany, verdict } from "../runner/support";
import { openPage, readyCompany, useAppWithMail } from "../signoff/support";
import { addStaff } from "../support/staff";
import { addLetter, daysAgo } from "./support";

const { app, mail } = useAppWithMail();
let staff: Staff;
let company: Company;
beforeAll(async () => {
  [staff, company] = [await addStaff(app.platform.db), await newCompany(app)];
});
beforeEach(async () => {
  await app.platform.db.unsafeOwner.delete(deliveries);
});

const list = (after?, on = app.platform) => listUndelivered(on, staff, after);
const letter = (values?) =>
  addLetter(app.platform.db, company.id, { recipientId: company.owner.userId, ...values });
const retry = async ({ id }, mayArriveTwice = false, by = staff) =>
  verdict(await retryUndelivered(app.platform, by, { deliveryId: id, mayArriveTwice }));

it.each([
  ["failed", "EENVELOPE 550", "failed", "refused the recipient's"],
  ["failed", "EENVELOPE 451", "failed", "try later"],
  ["failed", "EAUTH 535", "failed", "refused the login"],
  ["failed", "EMESSAGE 552", "failed", "too large"],
  ["failed", "ESOCKET", "failed", "could not be reached"],
  ["failed", "unknown", "failed", "did not take"],
  ["uncertain", "ECONNECTION", "uncertain", "connection broke"],
  ["sending", null, "uncertain", "crash"],
  ["queued", "ESOCKET", "stalled", "has not moved"],
  ["not_sent", null, "not_sent", "No mail server"],
])(
  "lists a letter left %s by %s, with the cause in words and nothing of its text",
  async (state, cause, shown, words) => {
    await letter({ state, cause, attempts: 2, updatedAt: daysAgo(1) });
    const { mails } = await list();
    expect(mails).toMatchObject([
      {
        state: shown,
        cause: { en: expect.stringContaining(words) },
        attempts: 2,
        canRetry: true,
        to: null,
        case: null,
      },
    ]);
    expect(JSON.stringify(mails)).not.toContain("Vertraulich");
  },
);

it("leaves out what is sent, under way or obsolete", async () => {
  for (const state of ["sent", "queued", "sending"]) await letter({ state });
  await letter({ state: "not_sent", cause: "obsolete" });
  expect(await list()).toMatchObject({ mails: [], total: { count: 0 } });
});

it("offers no retry without a mail server", async () => {
  await letter({ state: "not_sent" });
  const without = { ...app.platform, settings: { ...app.platform.settings, smtp: undefined } };
  expect((await list(undefined, without)).mails).toMatchObject([{ canRetry: false }]);
});

it("pages through all of them, the latest first", async () => {
  const made = [];
  for (let days = 0; days < 53; days++) made.push((await letter({ updatedAt: daysAgo(days) })).id);
  const first = await list();
  const second = await list(first.next);
  expect([...first.mails, ...second.mails].map(({ id }) => id)).toEqual(made);
  expect(second).toMatchObject({ next: undefined, total: { count: 53 } });
});

it("sends an uncertain one again only once that is confirmed, and only for staff", async () => {
  const uncertain = await letter({ state: "sending", attempts: 1, updatedAt: daysAgo(1) });
  expect(await retry(uncertain)).toBe("mayArriveTwice");
  expect(await retry(uncertain, true, { staffId: company.owner.userId })).toBe("notFound");
  expect(await retry(uncertain, true)).toBe("queued");
  expect(await mail.waitFor(1, 30_000)).toMatchObject([{ recipients: [company.founder.email] }]);
  expect((await list()).mails).toEqual([]);
});

it("follows a Submit whose mail was refused into both lists, and out of them with its company", async () => {
  const { platform } = app;
  const founders = await readyCompany(app, "Jürgen Łaska");
  const page = await openPage(platform, founders);
  mail.failNext("refuse");
  await page.press();
  await page.reaches("failed");

  const { rows } = await readQueue(platform, staff, { whose: "mine", turn: "ours", q: "juergen rösterei" });
  const { mails } = await list();
  expect(mails).toMatchObject([
    {
      what: { en: "Request to the notary" },
      to: "notariat@example.com",
      case: { id: rows[0].id },
      codes: "EENVELOPE 550",
    },
  ]);
  expect(await retry(mails[0])).toBe("queued");
  await page.reaches("sent");

  await deleteCompany(platform, founders.owner, { confirmed: true, passwordGiven: true });
  for (const table of [cases, caseWords])
    expect(await platform.db.unsafeOwner.$count(table, eq(table.companyId, founders.id))).toBe(0);
});
