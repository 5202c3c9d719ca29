import { createStaff, listCompanies } from "@prokura/accounts";
import { dayOf, sum } from "@prokura/core";
import {
  cases,
  closedMonths,
  companies,
  deliveries,
  filings,
  flowRecords,
  imports,
  notaries,
  ownAccounts,
  postings,
  proposals,
  receiptLinks,
  roadmapMarks,
  rowsOf,
  transactions,
  users,
  vatReturns,
} from "@prokura/db";
import { importNotaries } from "@prokura/formation";
import { authenticatorCode } from "@prokura/testing";
import { eq, sql } from "drizzle-orm";
import { describe, expect, test } from "vitest";
import { fillDemo } from "../../apps/cli/src/demo";
import { useApp, verdict } from "../runner/support";
import { openPage, readyCompany, useAppWithMail } from "../signoff/support";
import { pastPassword } from "./support";

const signUp = (app, email) =>
  app.auth.api.signUpEmail({ body: { name: "Mara Lindner", email, password: "a long password" } });
/** Looks real to the check, and is never mailed. */
const realAddress = (mailbox) => `${mailbox}@prokura.internal`;
const slow = { timeout: 300_000 };

describe("where someone has tried Prokura out, with a mail server and no ops desk", () => {
  const { app, mail } = useAppWithMail();
  const rows = (table) => app.platform.db.unsafeOwner.select().from(table);

  test("there is a case at every stage, each login works, and no mail is sent", slow, async () => {
    await signUp(app, realAddress("mara"));
    const real = await createStaff(app.platform, { name: "Ines Brandt", email: realAddress("ines") });
    const logins = await fillDemo(app, { force: false });

    const all = await rows(cases);
    expect(new Set(all.map(({ state, milestone }) => (state === "open" ? milestone : state)))).toEqual(
      new Set([
        null,
        "returned",
        "withNotary",
        "notarised",
        "deposited",
        "registered",
        "completed",
        "withdrawn",
        "declined",
      ]),
    );
    expect(all.filter(({ followUpOn }) => followUpOn && followUpOn < dayOf(new Date()))).toHaveLength(1);
    expect(all.map(({ assigneeId }) => assigneeId)).not.toContain(real.id);
    expect(await rows(proposals)).toMatchObject([
      { action: "incorporation.reopen", status: "pending", caseId: expect.any(String) },
    ]);
    const withoutCase = (await rows(flowRecords)).filter(
      ({ id }) => !all.some(({ subject }) => subject === id),
    );
    expect(withoutCase.map(({ flow, stage }) => `${flow} ${stage}`).sort()).toEqual([
      "corporate_tax draft",
      "freelancer_tax submitted",
      "incorporation draft",
      "incorporation draft",
      "trade draft",
      "trade submitted",
    ]);
    const filed = new Set((await rows(filings)).map(({ kind, way, state }) => `${kind} ${way} ${state}`));
    expect([...filed].sort()).toEqual([
      "freelancer_tax self filed",
      "trade desk ready",
      "trade self ready",
      "vat_return self filed",
    ]);
    expect([(await rows(notaries)).length, (await rows(roadmapMarks)).length]).toEqual([5, 4]);
    for (const { name } of await rows(companies)) if (name) expect(name).toMatch(/^(Muster|Beispiel) /);

    const idle = sql`select from pgboss.job where state < 'completed' and start_after <= now() and name not like '\\_\\_%'`;
    await expect.poll(() => rowsOf(app.platform.db.unsafeOwner, idle), { timeout: 30_000 }).toEqual([]);
    expect(new Set((await rows(deliveries)).map(({ state }) => state))).toEqual(new Set(["not_sent"]));
    expect(mail.messages).toEqual([]);
    expect(await rows(imports).orderBy(imports.name)).toMatchObject([
      { name: "Ausgaben.csv", status: "mapping" },
      { name: "Umsätze.csv", status: "waiting", count: 2 },
    ]);
    expect(await rows(receiptLinks)).toHaveLength(1);
    expect(new Set((await rows(transactions)).map(({ status }) => status))).not.toContain("new");

    const [{ companyId, id }] = await rows(ownAccounts);
    expect((await rows(postings)).filter(({ ownAccountId }) => ownAccountId === id)).toMatchObject([
      { amount: 500_00 },
    ]);
    const returns = (await rows(vatReturns)).sort((one, other) => one.startsOn.localeCompare(other.startsOn));
    const paid = (await rows(transactions)).filter(({ parts }) => parts[0]?.category === "vatPayments");
    expect(returns[0].payable).toBeGreaterThan(0);
    expect(sum(paid.map(({ amount }) => -amount))).toBe(sum(returns.map(({ payable }) => payable)));
    const closed = (await rows(closedMonths)).filter((one) => one.companyId === companyId);
    expect(closed.map(({ month }) => month).sort()).toEqual(returns.map(({ startsOn }) => startsOn));

    const roles = {};
    for (const login of logins) {
      expect(login).toMatchObject({ email: expect.stringMatching(/@example\.com$/), apiKey: null });
      const browser = await pastPassword(app, login);
      if (login.totpSecret) await browser.giveCode(authenticatorCode(login.totpSecret));
      const held = await listCompanies(app.platform.db, (await browser.session()).user.id);
      roles[login.role] = [...new Set(held.map(({ role }) => role))];
    }
    expect(roles).toEqual({
      founder: ["owner"],
      owner: ["owner"],
      freelancer: ["owner"],
      advisor: ["advisor"],
      ops: [],
    });
  });

  test("a second run adds a set of its own, and leaves the first as it was", slow, async () => {
    const before = await rows(cases);
    await fillDemo(app, { force: false });
    const after = await rows(cases);
    expect(after).toHaveLength(before.length * 2);
    expect(after).toEqual(expect.arrayContaining(before));
    expect(await rows(notaries)).toHaveLength(5);
  });
});

describe("where Prokura is in use", () => {
  // As the command runs where no server does.
  const app = useApp(undefined, { work: false });
  const owner = () => app.platform.db.unsafeOwner;
  async function expectRefusal() {
    const before = await owner().$count(users);
    expect(await fillDemo(app, { force: false }).catch(verdict)).toBe("inUse");
    expect(await owner().$count(users)).toBe(before);
  }

  test("a fourth real account stops it", async () => {
    for (const mailbox of ["a", "b", "c", "d"]) await signUp(app, realAddress(mailbox));
    await expectRefusal();
    await owner().delete(users);
  });

  test("so does one real submission", async () => {
    const company = await readyCompany(app);
    await owner()
      .update(users)
      .set({ email: realAddress("mara") })
      .where(eq(users.id, company.founder.userId));
    expect(await (await openPage(app.platform, company)).press()).toBe("submitted");
    await expectRefusal();
  });

  test("forced, it still adds no notary to a real directory", slow, async () => {
    await importNotaries(
      app.platform.db,
      Buffer.from(`Name;E-Mail;PLZ;Ort\nIda Weiß;${realAddress("weiss")};01067;Dresden`),
    );
    expect(await fillDemo(app, { force: true })).toHaveLength(5);
    expect(await owner().$count(notaries)).toBe(1);
  });
});
