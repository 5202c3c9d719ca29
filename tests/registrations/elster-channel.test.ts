import { appendFile } from "node:fs/promises";
import { dayOf, reading, viewFlow } from "@prokura/core";
import { deleteCompany, submissionDocument, takeFilingStep, tryElster } from "@prokura/signoff";
import {
  buildEric,
  canBuildEric,
  type EricStandIn,
  existingGmbh,
  freelanceTranslator,
  marriedShopkeeper,
} from "@prokura/testing";
import { sql } from "drizzle-orm";
import { afterAll, beforeEach, describe, expect, it } from "vitest";
import { sendThroughElster } from "../../packages/signoff/src/elster/send";
import { type Company, useApp, verdict } from "../runner/support";
import { openPage, verdictOf } from "../signoff/support";
import { answered } from "./elster-support";

describe.runIf(canBuildEric())("ELSTER", () => {
  let eric: EricStandIn;
  const app = useApp(async () => {
    eric = await buildEric();
    return { ...eric.env, PROKURA_LOG_LEVEL: "silent" };
  });
  afterAll(() => eric.remove());
  beforeEach(async () => {
    await eric.reset();
    expect((await tryElster(app.platform)).verdict).toBe("works");
    await eric.reset();
  });

  const preview = (company: Company, room = "freelancer_tax") =>
    openPage(app.platform, company, `${room}.get_submission_link`);
  const calls = async () => (await eric.calls()).filter((name) => name === "EricBearbeiteVorgang").length;
  const wayNow = async () => (await preview(await answered(app))).preview.way;

  async function ready(room = "freelancer_tax") {
    const company = await answered(app, room);
    const page = await preview(company, room);
    const filing = async () => (await company.rows("filings")).find((row) => row.submission_id === page.id);
    return {
      ...page,
      company,
      filing,
      becomes: (state: string) =>
        expect.poll(async () => (await filing()).state, { timeout: 30_000 }).toBe(state),
      offered: async () => (await page.view()).filing.steps.map(({ id }) => id.replace("filing.", "")),
      step: async (name, values = {}) =>
        verdict(
          await takeFilingStep(app.platform, company.owner, {
            submissionId: page.id,
            step: `filing.${name}`,
            values,
          }),
        ),
      runJob: () =>
        sendThroughElster.run(app.platform, {
          payload: { companyId: company.id, submissionId: page.id },
          lastAttempt: false,
        }),
    };
  }

  async function sent(script, state: string) {
    const page = await ready();
    await eric.on("send", script);
    expect(await page.press()).toBe("submitted");
    await page.becomes(state);
    return page;
  }

  describe("is switched on", () => {
    it("by a test case of each form, which has a Testmerker", async () => {
      const { trials } = await tryElster(app.platform);
      expect(trials.map(({ form }) => form).toSorted()).toEqual([
        "ElsterFSE_EUn_202401",
        "ElsterFSE_KapG_202401",
        ...[1, 0].map((ago) => `UStVA_${Number(dayOf(new Date()).slice(0, 4)) - ago}`),
      ]);
      expect((await eric.sent()).map((xml) => xml.includes("<Testmerker>700000004<"))).toEqual(
        Array(4).fill(true),
      );
    });

    it("no longer once a test case has failed, which tells the operator why", async () => {
      await eric.on("send", { code: 610301200, says: "no declaration found for element 'SitzKapGes'" });
      const { verdict, trials } = await tryElster(app.platform);
      expect([verdict, trials[0].problems.at(-1)]).toEqual([
        "broken",
        "no declaration found for element 'SitzKapGes'",
      ]);
      await eric.reset();
      const { preview } = await ready();
      expect([preview.way, preview.elster, await calls()]).toEqual(["self", undefined, 0]);
    });

    it("no longer once the certificate is another, and a preview from before is refused", async () => {
      const page = await ready();
      await appendFile(eric.settings.certificate, "\nrenewed");
      expect([page.preview.way, await page.press(), await wayNow()]).toEqual([
        "elster",
        "stalePreview",
        "self",
      ]);
    });

    it("not by a test that tries a refused PIN twice", async () => {
      await eric.on("send", { code: 610201106 });
      expect([(await tryElster(app.platform)).verdict, await calls(), await wayNow()]).toEqual([
        "broken",
        1,
        "self",
      ]);
    });
  });

  describe("at the preview", () => {
    it("validates the same answers once, and sends nothing", async () => {
      const page = await ready();
      await page.view();
      expect(page.preview).toMatchObject({ way: "elster", elster: { passed: true } });
      expect(page.preview.ready.button.en).toContain("ELSTER");
      expect([await calls(), await eric.sent()]).toEqual([1, []]);
    });

    it("shows errors at their answers, in the form too, until they are mended", async () => {
      const rules = {
        "/KapG[1]/AllgAngaben[1]/Vertreter[2]/StNr[1]": "Fehlt.",
        "/KapG[1]/EOP[1]": "Woanders.",
      };
      await eric.on("validate", { rules });
      const { preview: shown, company } = await ready("corporate_tax");
      expect(shown).toMatchObject({
        way: "self",
        elster: { errors: [{ path: "directors.4.taxNumber" }, { message: "Woanders." }] },
      });
      expect(shown.elster.errors[1].path).toBeUndefined();
      const room = app.platform.catalog.rooms.find(({ id }) => id === "corporate_tax");
      const form = async () =>
        JSON.stringify(
          await reading(app.platform, { actor: company.owner, roles: ["owner"] }, (context) =>
            viewFlow(context, room, room.flow),
          ),
        );
      expect(await form()).toContain("ELSTER, at the last check: Fehlt.");

      await eric.on("validate", "accept");
      await company.run("corporate_tax.update_people", {
        directors: [{ id: 4, taxNumber: "1121081508150" }],
      });
      expect(await form()).not.toContain("Fehlt.");
      expect((await preview(company, "corporate_tax")).preview.way).toBe("elster");
    });

    it.each([[{ rules: { "/EUn[1]": "Nein." } }], ["crash" as const]])(
      "leaves Submit as ready as it was said to be when ERiC answers %j",
      async (script) => {
        await eric.on("validate", script);
        const page = await ready();
        expect([page.link.data.readyToSubmit, page.preview.elster.passed, await page.press()]).toEqual([
          true,
          false,
          "submitted",
        ]);
        expect(await page.filing()).toMatchObject({ way: "self", state: "ready" });
        expect(await page.company.jobs(sendThroughElster.name)).toEqual([]);
      },
    );

    it("asks again after a crash", async () => {
      await eric.on("validate", "crash");
      const page = await ready();
      await eric.on("validate", "accept");
      expect([page.preview.way, (await page.view()).way]).toEqual(["self", "elster"]);
    });

    it("names answers that have no known place, and takes the other way", async () => {
      const { preview: shown } = await preview(await answered(app, "freelancer_tax", marriedShopkeeper));
      expect([shown.way, await calls()]).toEqual(["self", 0]);
      expect(shown.elster.unplaced).toEqual(
        expect.arrayContaining(["person.maritalStatus", "spouse.firstName", "payroll.employees"]),
      );
      expect(shown.elster.text.en).not.toContain("delete it");
    });

    it.each([
      ["freelancer_tax", freelanceTranslator, "update_person", "person"],
      ["corporate_tax", existingGmbh, "update_company", "company"],
    ])("says how %s keeps the way when only an email address is in it", async (room, given, edit, key) => {
      const company = await answered(app, room, given);
      const setEmail = (email) => company.run(`${room}.${edit}`, { [key]: { email } });
      expect(verdict(await setEmail("post@example.com"))).toBe("done");
      expect((await preview(company, room)).preview).toMatchObject({
        way: "self",
        elster: { unplaced: [`${key}.email`], text: { en: expect.stringContaining("delete it") } },
      });
      await setEmail(null);
      expect((await preview(company, room)).preview.way).toBe("elster");
    });
  });

  describe("after Submit", () => {
    it.each(["freelancer_tax", "corporate_tax"])(
      "sends %s once, and keeps ticket and protocol",
      async (room) => {
        const page = await ready(room);
        expect(await Promise.all([page.press(), page.press()])).toEqual(["submitted", "submitted"]);
        await page.becomes("filed");
        await page.runJob();
        expect(await eric.sent()).toEqual([expect.not.stringContaining("Testmerker")]);
        expect(await page.filing()).toMatchObject({
          way: "elster",
          recorded_by: "elster",
          proof: expect.stringMatching(/^et\d+$/),
          attempts: 1,
        });
        expect((await page.company.audit()).at(-1)).toMatchObject({ action: "filing.record", via: "job" });
        expect(await page.offered()).toEqual(["set_tax_number"]);

        const [{ kind }] = (await page.view()).documents;
        const { bytes } = await submissionDocument(app.platform, page.company.owner, page.id, kind);
        expect(Buffer.from(bytes).toString()).toBe("%PDF-1.4 protocol of the stand-in");
        const stranger = await answered(app, room, []);
        expect(await verdictOf(submissionDocument(app.platform, stranger.owner, page.id, kind))).toBe(
          "notFound",
        );
      },
    );

    it.each([
      [{ code: 610101283 }, "timeout"],
      ["crash", "crash"],
    ])("leaves %j to a person, who is told", async (script, cause) => {
      const page = await sent(script, "uncertain");
      await page.runJob();
      expect([(await page.filing()).cause, await eric.sent()]).toEqual([cause, [expect.any(String)]]);
      expect(await page.offered()).toEqual(["record", "not_arrived"]);
      expect([await page.step("send_again"), await page.step("reopen")]).toEqual(["conflict", "conflict"]);
      expect(await page.company.rows("letters", "delivery_id")).toMatchObject([
        { subject: { en: expect.stringContaining("do not know") } },
      ]);

      expect(await page.step("record", { handedInOn: dayOf(new Date()), proof: "et0815" })).toBe("done");
      expect(await page.filing()).toMatchObject({ state: "filed", recorded_by: "self", proof: "et0815" });
    });

    it("sends again only on a person's word that it did not arrive", async () => {
      const page = await sent({ code: 610101283 }, "uncertain");
      await eric.on("send", "accept");
      expect(await page.step("not_arrived")).toBe("done");
      expect(await page.offered()).toEqual(["record", "send_again", "reopen"]);
      expect((await Promise.all([page.step("send_again"), page.step("send_again")])).toSorted()).toEqual([
        "conflict",
        "done",
      ]);
      await page.becomes("filed");
      expect(await eric.sent()).toHaveLength(2);
    });

    it("is unknown again once a record is taken back, and so cannot go out twice", async () => {
      const page = await sent({ code: 610101283 }, "uncertain");
      expect(await page.step("record", { handedInOn: dayOf(new Date()), proof: "et0815" })).toBe("done");
      expect(await page.step("take_back")).toBe("done");
      expect(await page.filing()).toMatchObject({ state: "uncertain", proof: null, recorded_by: null });
      expect((await page.view()).filing.trouble.text.en).toContain("You have taken the record back.");
      expect(await page.offered()).toEqual(["record", "not_arrived"]);
      expect([await page.step("send_again"), await page.step("reopen")]).toEqual(["conflict", "conflict"]);
      await page.runJob();
      expect(await eric.sent()).toHaveLength(1);
    });

    it("has stored that it is sending while ERiC works, and a job that finds it so sends nothing", async () => {
      const page = await sent({ code: 610101278 }, "rejected");
      let seen = "";
      const send = async () => {
        seen = (await page.filing()).state;
        throw new Error("The server ends here.");
      };
      await page.company.query(sql`update filings set state = 'queued' where submission_id = ${page.id}`);
      const run = { payload: { companyId: page.company.id, submissionId: page.id }, lastAttempt: false };
      await expect(
        sendThroughElster.run(
          Object.create(app.platform, { eric: { value: { ...app.platform.eric, send } } }),
          run,
        ),
      ).rejects.toThrow("ends here");
      await eric.reset();
      await page.runJob();
      expect([seen, await calls()]).toEqual(["sending", 0]);
      expect(await page.filing()).toMatchObject({ state: "uncertain", cause: "interrupted" });
    });

    it("sends nothing for a company that has been deleted", async () => {
      const page = await sent({ code: 610101278 }, "rejected");
      await page.company.query(sql`update filings set state = 'queued' where submission_id = ${page.id}`);
      const assurance = { confirmed: true, passwordGiven: true };
      expect(verdict(await deleteCompany(app.platform, page.company.owner, assurance))).toBe("done");
      await eric.reset();
      await page.runJob();
      expect(await calls()).toBe(0);
    });

    it("lets the founder reopen what was rejected", async () => {
      const page = await sent(
        { rules: { "/EUn[1]/Betrieb[1]/BetrBeginn[1]": "Liegt in der Zukunft." } },
        "rejected",
      );
      expect((await page.filing()).errors).toMatchObject([
        { path: "work.startsOn", message: "Liegt in der Zukunft." },
      ]);
      expect([await page.offered(), await page.step("reopen")]).toEqual([["record", "reopen"], "done"]);
      expect((await page.company.record()).stage).toBe("draft");
    });

    it.each([610201106, 610201107])("tries a PIN that gets %i once, and switches off", async (code) => {
      const page = await sent({ code }, "rejected");
      await eric.reset();
      expect(await page.step("send_again")).toBe("done");
      await expect.poll(async () => (await page.filing()).cause, { timeout: 30_000 }).toBe("switchedOff");
      expect([await wayNow(), await calls()]).toEqual(["self", 0]);
    });
  });
});
