import { addDays, dayOf } from "@prokura/core";
import { retryDelivery, submissionDocument, submissionPackage } from "@prokura/signoff";
import { extractText } from "unpdf";
import { describe, expect, it } from "vitest";
import { newCompany, twenty, verdict } from "../runner/support";
import { openPage, useAppWithMail, verdictOf } from "../signoff/support";
import { addStaff } from "../support/staff";
import { berlinNumber, frozen, historyOf, ticket, useSmallRooms } from "./filing-support";

const { app } = useAppWithMail();
useSmallRooms(app);
const today = dayOf(new Date());

async function ready(room = "tax") {
  const company = await newCompany(app);
  return { company, ...(await frozen(app, company, room)) };
}

describe("the preview of a registration", () => {
  it("has the consequences, enclosures and limits, and a button that names the way", async () => {
    const { preview } = await ready();
    expect(preview).toMatchObject({
      way: "self",
      asksPassword: true,
      reports: [{ remarks: [{ en: "Binds for five years" }] }],
      handover: { enclosures: [{ de: "Gesellschaftsvertrag" }] },
      ready: { button: { en: "Finish and hand it in myself" } },
    });
    expect(preview.handover.limits[1].en).toContain("not tax advice");
    expect(preview.ready.letter).toBeUndefined();
  });

  it("is refused while an answer or the password is missing", async () => {
    const company = await newCompany(app);
    await company.run("tax.start");
    const early = await openPage(app.platform, company, "tax.link");
    expect([early.link.data.readyToSubmit, early.preview.ready, await early.press()]).toEqual([
      false,
      undefined,
      "incomplete",
    ]);
    await company.run("tax.update", { name: "Nordlicht GmbH" });
    const page = await openPage(app.platform, company, "tax.link");
    expect([page.link.data.readyToSubmit, await page.press({ passwordGiven: false })]).toEqual([
      true,
      "passwordNeeded",
    ]);
    expect(await company.rows("filings")).toEqual([]);
  });
});

describe("Submit", () => {
  it("freezes the answers, mails nothing and opens no case, though there is a mail server and staff", async () => {
    await addStaff(app.platform.db);
    const { company, id, filing, status, press } = await ready();
    expect(await press()).toBe("submitted");
    expect(await company.rows("filings")).toHaveLength(1);
    expect(await filing()).toMatchObject({ way: "self", state: "ready", handed_in_on: null });
    expect(await status()).toBe("ready_to_hand_in");
    expect(verdict(await company.run("tax.update", { name: "Anders GmbH" }))).toBe("frozen");
    expect(verdict(await retryDelivery(app.platform, company.owner, id))).toBe("nothingToRetry");
    expect([await company.rows("deliveries"), await company.rows("cases")]).toEqual([[], []]);
    expect(await company.rows("submissions")).toMatchObject([{ handed_over: false }]);
  });

  it("stores the sheet, and a PDF that says it is not the filing", async () => {
    const { company, id } = await ready();
    const [{ snapshot }] = await company.rows("submissions");
    expect(snapshot.handover.sheet[0].rows).toEqual([
      { label: "Firma", value: "Kowalski Bau GmbH", original: "Kowałski Bau GmbH" },
    ]);
    const { bytes } = await submissionDocument(app.platform, company.owner, id, "tax-sheet");
    const { text } = await extractText(new Uint8Array(bytes), { mergePages: true });
    for (const part of [
      "Ausfüllhilfe",
      "kein Nachweis der Abgabe",
      "Kowalski",
      "Kowałski",
      "Gesellschaftsvertrag",
    ])
      expect(text).toContain(part);
    expect(await verdictOf(submissionPackage(app.platform, company.owner, id))).toBe("notFound");
  });
});

describe("recording that it was handed in", () => {
  it("takes a day and a proof, once, and is in the history beyond Undo", async () => {
    const { company, step, filing, status, offered } = await ready();
    expect(await offered()).toEqual(["record", "reopen"]);
    const verdicts = await twenty(() => step("record", ticket));
    expect(verdicts.filter((one) => one !== "conflict")).toEqual(["done"]);
    expect(await filing()).toMatchObject({
      state: "filed",
      handed_in_on: today,
      proof: ticket.proof,
      recorded_by: "self",
    });
    expect(await status()).toBe("handed_in");
    const entry = (await company.audit()).at(-1);
    expect(entry).toMatchObject({ action: "filing.record", via: "form", user_id: company.owner.userId });
    expect(JSON.stringify(await historyOf(app, company))).toContain(ticket.proof);
    expect((await company.run("history.undo", { revision: entry.revision })).outcome).toBe("refused");
  });

  it("refuses a missing proof, a day to come and a slip in the year", async () => {
    const { step, filing } = await ready();
    expect(await step("record", { ...ticket, proof: " " })).toBe("answerNeeded");
    expect(await step("record", { ...ticket, handedInOn: addDays(today, 1) })).toBe("dateOutOfRange");
    expect(await step("record", { ...ticket, handedInOn: addDays(today, -365) })).toBe("longBeforeSubmit");
    expect(await filing()).toMatchObject({ state: "ready", proof: null });
  });

  it("is closed to the agent, a key, an advisor and another company", async () => {
    const { company, step, filing } = await ready();
    const others = [
      company.agent,
      { ...company.owner, via: "api" },
      await company.join("advisor"),
      (await newCompany(app)).owner,
    ];
    const verdicts = [];
    for (const who of others) verdicts.push(await step("record", ticket, who));
    expect(verdicts).toEqual(["forbidden", "forbidden", "notFound", "notFound"]);
    expect(await filing()).toMatchObject({ state: "ready" });
  });

  it("can be corrected and taken back", async () => {
    const { step, filing, status } = await ready("shop");
    await step("record", ticket);
    expect(await step("set_tax_number", { taxNumber: berlinNumber.full })).toBe("conflict");
    expect(await step("correct", { ...ticket, proof: "GW 17/27" })).toBe("done");
    expect(await filing()).toMatchObject({ state: "filed", proof: "GW 17/27" });
    expect(await step("take_back")).toBe("done");
    expect(await filing()).toMatchObject({
      state: "ready",
      proof: null,
      handed_in_on: null,
      recorded_by: null,
    });
    expect(await status()).toBe("ready_to_hand_in");
  });
});

describe("reopening", () => {
  it("makes a draft again, and leaves the old sheet as it was, with nothing to record on it", async () => {
    const first = await ready();
    expect(await first.step("reopen")).toBe("done");
    expect(await first.status()).toBe("ready_to_submit");
    const second = await frozen(app, first.company, "tax", { name: "Nordlicht GmbH" });
    const old = await first.view();
    expect(old).toMatchObject({
      isSuperseded: true,
      filing: { steps: [] },
      reference: (await second.view()).reference,
    });
    expect(old.handover.sheet[0].rows[0].value).toBe("Kowalski Bau GmbH");
    expect([await first.step("record", ticket), await first.step("reopen")]).toEqual([
      "conflict",
      "conflict",
    ]);
    expect(await second.step("record", ticket)).toBe("done");
    expect(await second.status()).toBe("handed_in");
  });

  it("is over once it is handed in", async () => {
    const { company, step } = await ready();
    await step("record", ticket);
    expect(await step("reopen")).toBe("conflict");
    expect(await company.record()).toMatchObject({ stage: "submitted" });
  });
});

describe("the Steuernummer", () => {
  it("is checked, placed in its Land by the tax office, and goes to the settings", async () => {
    const { company, step, offered } = await ready();
    expect(await step("set_tax_number", { taxNumber: berlinNumber.local })).toBe("conflict");
    await step("record", ticket);
    expect(await step("set_tax_number", { taxNumber: "DE136695976" })).not.toBe("done");
    expect(await step("set_tax_number", { taxNumber: berlinNumber.local })).toBe("done");
    expect(await company.row()).toMatchObject({ tax_number: berlinNumber.full });
    expect(await offered()).toEqual(["set_tax_number", "remove_tax_number", "correct"]);
    expect(await step("remove_tax_number")).toBe("done");
    expect(await company.row()).toMatchObject({ tax_number: null });
  });

  it("is not removed from settings that hold another by now", async () => {
    const { company, step } = await ready();
    await step("record", ticket);
    await step("set_tax_number", { taxNumber: berlinNumber.local });
    expect(verdict(await company.run("company.update", { taxNumber: "9181081508155" }))).toBe("done");
    await step("remove_tax_number");
    expect(await company.row()).toMatchObject({ tax_number: "9181081508155" });
  });
});
