import { deleteCompany } from "@prokura/signoff";
import { caseFile, takeStep, viewCase } from "@prokura/signoff/desk";
import { beforeAll, describe, expect, it } from "vitest";
import { withSettings } from "../desk/support";
import { newCompany, verdict } from "../runner/support";
import { openPage, useAppWithMail } from "../signoff/support";
import { addStaff } from "../support/staff";
import { berlinNumber, frozen, ticket, useSmallRooms } from "./filing-support";

const { app, mail } = useAppWithMail({ PROKURA_OPS_DESK: "on" });
useSmallRooms(app);
const staff = { staffId: "" };
beforeAll(async () => void Object.assign(staff, await addStaff(app.platform.db)));

const filed = {
  ...ticket,
  identifiedBy: "video",
  identified: "Mara Lindner, Musterweg 1, Berlin; Personalausweis",
};

async function atTheDesk(room = "tax") {
  const company = await newCompany(app);
  const receipt = await frozen(app, company, room);
  const row = async () => (await company.rows("cases"))[0];
  const caseId = (await row()).id;
  const staffDo = async (name, values = {}) =>
    verdict(
      await takeStep(app.platform, staff, {
        caseId,
        step: `case.${name}`,
        version: (await row()).version,
        values,
      }),
    );
  return { ...receipt, company, row, caseId, staffDo };
}

describe("Submit, where staff file", () => {
  it("takes the founder's consent, queues the case and shows staff the same sheet", async () => {
    const { preview, company, row, caseId, status, offered } = await atTheDesk();
    expect(preview).toMatchObject({
      way: "desk",
      ready: { button: { en: "Hand to our service team to file" } },
    });
    expect(preview.declaration.en).toContain("consent");
    expect(await row()).toMatchObject({
      state: "open",
      turn: "staff",
      recipient: { name: "Amt Musterstadt" },
    });
    expect([await status(), await offered(), await company.rows("deliveries")]).toEqual([
      "ready_to_hand_in",
      ["reopen"],
      [],
    ]);
    const view = await viewCase(app.platform, staff, caseId);
    expect(view.snapshot.handover).toEqual(preview.handover);
    expect(view.steps.map(({ id }) => id)).toEqual([
      "case.advance",
      "case.send_back",
      "case.withdraw",
      "case.decline",
    ]);
    expect(await caseFile(app.platform, staff, caseId, { document: "tax-sheet" })).toMatchObject({
      fileName: "Ausfuellhilfe.pdf",
    });
  });

  it("is refused if the preview promised the other way", async () => {
    const company = await newCompany(app);
    await company.run("tax.start");
    await company.run("tax.update", { name: "Nordlicht GmbH" });
    const page = await openPage(withSettings(app, { opsDesk: false }), company, "tax.link");
    expect([page.preview.way, await page.press({ on: app.platform })]).toEqual(["self", "stalePreview"]);
  });
});

describe("staff", () => {
  it("record the filing only with how they identified the person, then the Steuernummer, and mail only the founder", async () => {
    const { company, row, filing, staffDo, status, step } = await atTheDesk();
    expect(await staffDo("advance", ticket)).toBe("answerNeeded");
    expect(await staffDo("advance", filed)).toBe("done");
    expect(await filing()).toMatchObject({ state: "filed", proof: ticket.proof, recorded_by: "desk" });
    expect(await status()).toBe("handed_in");
    const refused = [
      await staffDo("send_back", { message: "?" }),
      await step("reopen"),
      await step("take_back"),
    ];
    expect(refused).toEqual(["conflict", "conflict", "conflict"]);
    expect(await staffDo("advance", { taxNumber: berlinNumber.full })).toBe("done");
    expect([(await row()).state, (await company.row()).tax_number]).toEqual(["completed", berlinNumber.full]);
    const own = () => mail.messages.filter(({ subject }) => subject.includes("Kowa"));
    await expect.poll(own, { timeout: 30_000 }).toHaveLength(2);
    expect(own().flatMap(({ recipients }) => recipients)).toEqual([
      company.founder.email,
      company.founder.email,
    ]);
  });

  it("take each of them back", async () => {
    const { company, filing, staffDo, status } = await atTheDesk();
    await staffDo("advance", filed);
    await staffDo("advance", { taxNumber: berlinNumber.full });
    expect(await staffDo("take_back")).toBe("done");
    expect([(await company.row()).tax_number, (await filing()).state]).toEqual([null, "filed"]);
    expect(await staffDo("take_back")).toBe("done");
    expect([(await filing()).proof, await status()]).toEqual([null, "ready_to_hand_in"]);
  });

  it("send it back with a question, and file the version that follows", async () => {
    const first = await atTheDesk("shop");
    expect(await first.staffDo("send_back", { message: "Stimmt der Name?" })).toBe("done");
    const second = await frozen(app, first.company, "shop", { name: "Nordlicht GmbH" });
    expect(await first.staffDo("advance", filed)).toBe("done");
    expect([(await first.filing()).state, (await second.filing()).state]).toEqual(["ready", "filed"]);
    expect(await first.row()).toMatchObject({ state: "completed", submission_id: second.id });
  });

  it("cannot file what the founder has reopened", async () => {
    const { step, row, staffDo } = await atTheDesk();
    expect(await step("reopen")).toBe("done");
    expect(await row()).toMatchObject({ state: "returned", turn: "founder" });
    expect(await staffDo("advance", filed)).toBe("conflict");
  });

  it("have nothing left to wait for once the founder enters the Steuernummer", async () => {
    const { step, row, staffDo } = await atTheDesk();
    await staffDo("advance", filed);
    expect(await step("set_tax_number", { taxNumber: berlinNumber.local })).toBe("done");
    expect(await row()).toMatchObject({
      state: "completed",
      turn: null,
      passed: { taxNumber: { taxNumber: berlinNumber.full } },
    });
  });
});

it("keeps the proof and the identification when the company is deleted", async () => {
  const { company, staffDo } = await atTheDesk();
  await staffDo("advance", filed);
  expect(
    verdict(await deleteCompany(app.platform, company.owner, { confirmed: true, passwordGiven: true })),
  ).toBe("done");
  expect(await company.rows("filings")).toEqual([]);
  expect(await company.rows("retained_submissions")).toMatchObject([
    {
      keep_until: `${Number(ticket.handedInOn.slice(0, 4)) + 6}-12-31`,
      delivery: { proof: ticket.proof, passed: { taxFiled: filed } },
    },
  ]);
});

it("leaves a founder whom staff have declined to hand it in themselves", async () => {
  const { company, staffDo } = await atTheDesk();
  expect(await staffDo("decline", { message: "Nicht unser Gebiet." })).toBe("done");
  const { kind } = (await company.rows("cases"))[0];
  expect((await openPage(app.platform, company, `${kind}.link`)).preview.way).toBe("self");
});
