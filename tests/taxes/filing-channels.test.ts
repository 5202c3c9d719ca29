import { atDesk } from "@prokura/core";
import { rowsOf } from "@prokura/db";
import { tryElster } from "@prokura/signoff";
import { caseFile, replyOnCase, takeStep, viewCase, viewOwnCase } from "@prokura/signoff/desk";
import { buildEric, canBuildEric, type EricStandIn } from "@prokura/testing";
import { sql } from "drizzle-orm";
import { afterAll, beforeAll, beforeEach, describe, expect, it } from "vitest";
import { withSettings } from "../desk/support";
import { useApp, verdict } from "../runner/support";
import { addStaff } from "../support/staff";
import { april, lastYear, march, newFiler, ticket } from "./filing-support";

const hasEric = canBuildEric();
let eric: EricStandIn | undefined;
const app = useApp(async () => {
  eric = hasEric ? await buildEric() : undefined;
  return { ...eric?.env, PROKURA_LOG_LEVEL: "silent" };
});
afterAll(() => eric?.remove());

describe("a return at the ops desk", () => {
  const staff = { staffId: "" };
  beforeAll(async () => void Object.assign(staff, await addStaff(app.platform.db)));
  const filed = { ...ticket, identifiedBy: "video", identified: "Mara Lindner, Dresden; Personalausweis" };

  async function atTheDesk() {
    const platform = withSettings(app, { opsDesk: true, eric: undefined });
    const filer = await newFiler(app, platform);
    await filer.sell(1000);
    const caseOf = async ({ id }) => (await filer.rows("cases")).find((row) => row.submission_id === id);
    async function staffDo(page, name: string, values = {}) {
      const { id: caseId, version } = await caseOf(page);
      return verdict(await takeStep(platform, staff, { caseId, step: `case.${name}`, version, values }));
    }
    return { filer, caseOf, staffDo };
  }

  it("shows staff the return and its file, and nothing else of the books", async () => {
    const { filer, caseOf } = await atTheDesk();
    await filer.pay(77.77, `USt 03/${lastYear}`);
    const page = await filer.submitted();
    expect([page.preview.way, await page.offered()]).toEqual(["desk", ["reopen"]]);
    expect(JSON.stringify(page.preview.aside)).toContain("77,77");

    const { id } = await caseOf(page);
    expect((await viewCase(app.platform, staff, id)).snapshot.handover.sheet[1].rows).toMatchObject([
      { value: "1000" },
      { value: "190,00" },
    ]);
    expect((await caseFile(app.platform, staff, id, { document: "vat-return-xml" })).fileName).toBe(
      `UStVA-${march}.xml`,
    );
    const seen = (table: string) =>
      atDesk(app.platform.db, staff, (tx) =>
        rowsOf(tx, sql`select * from ${sql.identifier(table)} where company_id = ${filer.id}`),
      );
    for (const table of ["transactions", "postings", "vat_returns", "tax_settings"])
      expect(await seen(table)).toEqual([]);
    const [{ snapshot }] = await seen("submissions");
    expect([snapshot.aside, snapshot.warnings, snapshot.reports]).toEqual([undefined, [], []]);
    expect(Object.keys(snapshot.data).sort()).toEqual(["business", "kennzahlen", "period", "taxNumber"]);
  });

  it("is a case for each period and each correction, and staff file the one that they have open", async () => {
    const { filer, caseOf, staffDo } = await atTheDesk();
    const [first, other] = [await filer.submitted(), await filer.submitted(april)];
    expect(await staffDo(first, "advance", filed)).toBe("done");
    expect([await first.state(), await other.state()]).toEqual(["filed", "ready"]);
    expect((await filer.rows("letters", "delivery_id"))[0].text.en).toContain(`/submissions/${first.id}`);

    await filer.sell(500);
    const correction = await filer.submitted();
    expect(await caseOf(first)).toMatchObject({
      state: "completed",
      passed: { taxFiled: { identifiedBy: "video" } },
    });
    expect(await caseOf(correction)).toMatchObject({ state: "open", milestone: null });
    expect(await staffDo(first, "take_back")).toBe("conflict");
    expect([await correction.step("reopen"), await staffDo(first, "take_back"), await first.state()]).toEqual(
      ["done", "done", "ready"],
    );
  });

  it("can be submitted again once it is sent back, and by oneself once it is declined", async () => {
    const { filer, caseOf, staffDo } = await atTheDesk();
    const first = await filer.submitted();
    const { subject } = await caseOf(first);
    expect([await staffDo(first, "send_back", { message: "Fehlt Vorsteuer?" }), await first.state()]).toEqual(
      ["done", "withdrawn"],
    );
    const reply = async (person, about = subject) =>
      verdict(await replyOnCase(app.platform, person, "vat_return", "Nein.", about));
    expect(await reply(filer.owner, "no such\0case")).toBe("noReplyExpected");
    expect([await reply(await filer.join("advisor")), await reply(filer.owner)]).toEqual([
      "forbidden",
      "done",
    ]);
    expect(await viewOwnCase(app.platform, filer.owner, "vat_return", subject)).toMatchObject({
      message: "Fehlt Vorsteuer?",
      replies: [{ text: "Nein." }],
    });

    const second = await filer.submitted();
    await staffDo(second, "decline", { message: "Keine Kapazität." });
    const third = await filer.submitted();
    expect([third.preview.way, await third.step("record", ticket)]).toEqual(["self", "done"]);
    expect(await filer.rows("cases")).toHaveLength(1);
  });
});

describe.runIf(hasEric)("a return through ERiC", () => {
  const becomes = (page, state: string) => expect.poll(page.state, { timeout: 30_000 }).toBe(state);
  beforeAll(async () => expect((await tryElster(app.platform)).verdict).toBe("works"));
  beforeEach(() => eric.reset());

  it("goes in its envelope, and another period's preview does not disturb it", async () => {
    const filer = await newFiler(app);
    await filer.sell(1000);
    const page = await filer.open();
    await filer.open(april);
    expect([page.preview.way, await page.press()]).toEqual(["elster", "submitted"]);
    await becomes(page, "filed");
    const [xml, another] = await eric.sent();
    expect(xml).toContain(
      "<Verfahren>ElsterAnmeldung</Verfahren><DatenArt>UStVA</DatenArt><Vorgang>send-Auth</Vorgang><HerstellerID>",
    );
    expect(xml).toContain(
      `<Empfaenger id="F">3201</Empfaenger></NutzdatenHeader><Nutzdaten><Anmeldungssteuern xmlns=`,
    );
    expect([xml, another]).toEqual([
      expect.stringContaining("<Kz09>12345</Kz09><Kz81>1000</Kz81><Kz83>190.00</Kz83>"),
      undefined,
    ]);
    expect((await filer.filing()).filed.proof).toMatch(/^et\d+$/);
  });

  it("shows an objection at its Kennzahl, and is then handed in by oneself", async () => {
    await eric.on("validate", { rules: { "Steuerfall[1]/Umsatzsteuervoranmeldung[1]/Kz83[1]": "Falsch" } });
    const { preview } = await (await newFiler(app)).open();
    expect(preview).toMatchObject({ way: "self", elster: { errors: [{ path: "83", message: "Falsch" }] } });
  });

  it("is neither replaced nor corrected while nobody knows whether it arrived", async () => {
    const filer = await newFiler(app);
    await eric.on("send", { code: 610101283 });
    const first = await filer.submitted();
    await becomes(first, "uncertain");
    await filer.sell(500);
    expect((await filer.open()).link.data.missing).toEqual(["outcomeUnknown"]);
    await first.step("record", ticket);
    await eric.reset();
    await becomes(await filer.submitted(), "filed");
    expect(await eric.sent()).toEqual([expect.stringContaining("<Kz09>12345</Kz09><Kz10>1</Kz10>")]);
  });

  it("is not sent for a year whose test case ELSTER has not taken", async () => {
    const filer = await newFiler(app);
    const page = await filer.open();
    await filer.query(sql`delete from elster_trials where data_version = ${`UStVA_${lastYear}`}`);
    expect(await filer.query(sql`select from elster_trials`)).toHaveLength(3);
    expect([await page.press(), (await filer.open()).preview.way]).toEqual(["stalePreview", "self"]);
  });
});
