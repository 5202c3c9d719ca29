import { anyRole, localize, readHistory, reading } from "@prokura/core";
import { decide } from "@prokura/signoff";
import { describe, expect, it } from "vitest";
import { newCompany, useApp, verdict } from "../runner/support";
import { ida, submit, submitWithEntities } from "./owners-support";
import { submitFounding } from "./support";

const app = useApp();
const [lukasz, sebnem, kranich, fuchsbau] = ["1", "2", "4", "5"];

async function founded(submitting = submitWithEntities) {
  const company = await newCompany(app);
  await submitting(app, company);
  const list = async () => localize(await company.run("roadmap.list_beneficial_owners"), "en");
  return {
    ...company,
    list,
    owners: async () => (await list()).data.owners.map(({ name, extent }) => [name, extent]),
    set: (entity, holder, stake, more = {}) =>
      company.run("roadmap.set_holder", { entity, holder, stake, ...more }),
    remove: (entity, holder) => company.run("roadmap.remove_holder", { entity, holder }),
    undo: ({ revision }) => company.run("history.undo", { revision }),
    async reopen() {
      const { proposalId } = await company.run("incorporation.reopen", { reason: "Andere Gesellschafter" });
      await decide(app.platform, company.owner, { proposalId, decision: "approve" });
      expect(await company.record()).toMatchObject({ stage: "draft" });
    },
  };
}

describe("what to report", () => {
  it("is the founders with their details, where all shareholders are people", async () => {
    const { list, set } = await founded(submitFounding);
    const { data, report } = await list();
    expect(data).toMatchObject({ outcome: "found", missing: [], owners: [{ extent: "60,0 %" }, {}] });
    expect(data.owners[1]).toEqual({
      name: "Şebnem Öztürk-Böhm",
      birthDate: "1992-11-23",
      city: "Leipzig",
      country: "DE",
      nationalities: ["DE", "TR"],
      interest: "Share of the capital: 40,0 % directly",
      extent: "40,0 %",
    });
    expect(report.remarks.join()).toContain("Votes or control by agreement can differ");
    expect(verdict(await set(lukasz, sebnem, "60"))).toBe("noEntities");
  });

  it("is incomplete until every entity's control is known, and adds a founder's stakes up", async () => {
    const { list, set } = await founded();
    expect((await list()).data).toMatchObject({
      outcome: "incomplete",
      owners: [],
      missing: [expect.stringContaining("100 % of Kranich"), expect.stringContaining("100 % of Fuchsbau")],
    });
    await set("fuchsbau ug", "Şebnem Öztürk-Böhm", "50,01");
    await set(kranich, ida.holder, "50 %", ida);
    expect((await list()).data).toMatchObject({
      outcome: "incomplete",
      missing: [expect.stringContaining("50 % of Kranich")],
    });
    await set(kranich, "Ida Sommer", "2/3", { birthDate: "3.4.1975", city: "Graz" });
    expect((await list()).data).toMatchObject({
      outcome: "found",
      owners: [
        {
          extent: "40,0 %",
          interest: "Share of the capital: 20,0 % directly and 20,0 % indirectly through Fuchsbau UG",
        },
        { name: "Ida Sommer", birthDate: "1975-04-03", extent: "40,0 %" },
      ],
      missing: ["Still missing for Ida Sommer: Country of residence, All nationalities."],
    });
  });

  it("is the directors where nobody qualifies, with the reason and a warning of the expected rule", async () => {
    const { list, set, remove } = await founded();
    await set(fuchsbau, "dispersed", "100");
    await set(kranich, sebnem, "half");
    await set(kranich, ida.holder, "1/2", ida);
    const { data, report } = await list();
    const director = { name: "Łukasz Wiśniewski", interest: expect.stringContaining("director") };
    expect(data).toMatchObject({
      outcome: "noneExists",
      owners: [director],
      expectedAdditions: ["Şebnem Öztürk-Böhm"],
    });
    expect(report.remarks.at(-1)).toMatch(/10\.07\.2027.*add Şebnem Öztürk-Böhm.*not verified/);
    await remove(kranich, "Ida Sommer");
    await set(kranich, "untraceable", "50");
    expect((await list()).data).toMatchObject({ outcome: "noneIdentified", owners: [director] });
  });
});

describe("entering holders", () => {
  it("follows a chain, removes it as one, and brings it back with Undo", async () => {
    const { set, remove, undo, owners, rows, owner } = await founded();
    await set(kranich, "newEntity", "51", { entityName: "Seestern AG" });
    await set("Seestern AG", ida.holder, "51", ida);
    expect(await owners()).toEqual([["Ida Sommer", "40,0 %"]]);
    const removal = await remove(kranich, "Seestern AG");
    expect([await rows("holders"), await rows("holdings")]).toEqual([[], []]);
    const [entry] = await reading(app.platform, { actor: owner, roles: anyRole }, (context) =>
      readHistory(context, { limit: 1 }),
    );
    expect(localize(entry.records, "en")).toContainEqual(
      expect.objectContaining({
        title: "Owners of Seestern AG",
        lines: [expect.objectContaining({ label: "Ida Sommer", before: "51 %" })],
      }),
    );
    await undo(removal);
    expect(await owners()).toEqual([["Ida Sommer", "40,0 %"]]);
  });

  it("keeps someone who still holds another stake", async () => {
    const { set, remove, undo, rows } = await founded();
    const first = await set(kranich, ida.holder, "60", ida);
    await set(fuchsbau, "Ida Sommer", "60");
    expect(verdict(await undo(first))).toBe("editedSince");
    await remove(kranich, "Ida Sommer");
    expect(await rows("holders")).toMatchObject([{ details: { firstName: "Ida" } }]);
    expect(await rows("holdings")).toMatchObject([{ entity: fuchsbau, stake: "3/5" }]);
  });

  it("never takes two people of one name for one, or one for two", async () => {
    const { set, owners } = await founded();
    const namesake = { firstName: "Lukasz Jan", lastName: "Wisniewski" };
    const twin = { firstName: "Łukasz", lastName: "Wiśniewski" };
    expect((await set(kranich, "newPerson", "60", twin)).problems).toMatchObject([
      { code: "namesake", choices: [{ value: lukasz }] },
    ]);
    expect(verdict(await set(kranich, "newPerson", "60", { ...twin, birthDate: "1.1.1990" }))).toBe(
      "namesake",
    );
    expect(verdict(await set(kranich, "newPerson", "60", namesake))).toBe("namesake");
    await set(kranich, "newPerson", "60", { ...twin, birthDate: "5.5.1960" });
    expect(await owners()).toEqual([["Łukasz Wiśniewski", "40,0 %"]]);
    const [{ choices }] = (await set(fuchsbau, "Łukasz Wiśniewski", "60")).problems;
    expect(choices.map(({ label }) => label.en)).toEqual(
      expect.arrayContaining(["Łukasz Wiśniewski (01.01.1990)", "Łukasz Wiśniewski (05.05.1960)"]),
    );
  });

  it("refuses what cannot be true, by Undo as well, and stores nothing of it", async () => {
    const { set, remove, undo, rows } = await founded();
    await set(kranich, fuchsbau, "60");
    const before = await rows("holdings");
    const refused = [
      await set(fuchsbau, kranich, "10"),
      await set(fuchsbau, fuchsbau, "10"),
      await set(kranich, ida.holder, "40,01", ida),
      await set(kranich, "newPerson", "10"),
      await set(kranich, lukasz, "10", { birthDate: "2.2.1992" }),
      await set(kranich, lukasz, undefined),
      await set(lukasz, sebnem, "10"),
      await set(undefined, sebnem, "10"),
      await set(kranich, "constructor", "10"),
      await remove(fuchsbau, lukasz),
    ];
    expect(refused.map(verdict).join(" ")).toBe(
      "circularHolding circularHolding stakesExceedWhole nameNeeded detailDoesNotApply stakeNeeded notAnOption notAnOption notAnOption noHolders",
    );
    expect([await rows("holders"), await rows("holdings")]).toEqual([[], before]);
    const removal = await remove(kranich, fuchsbau);
    await set(kranich, lukasz, "70");
    expect(verdict(await undo(removal))).toBe("stakesExceedWhole");
  });

  it("does not write over a stake that was changed since it was seen", async () => {
    const { set, run } = await founded();
    const { revision } = await set(kranich, lukasz, "60");
    await set(kranich, lukasz, "70");
    const input = { entity: kranich, holder: lukasz, stake: "80" };
    expect(verdict(await run("roadmap.set_holder", input, { seen: revision }))).toBe("conflict");
  });
});

it("keeps entries across a reopening, and asks again for the stake of a founder who has left", async () => {
  const company = await founded();
  const { set, run, list, owners, remove } = company;
  await set(kranich, ida.holder, "100", ida);
  await set(fuchsbau, sebnem, "100");
  await company.reopen();
  await run("remove_shareholder", { id: 2 });
  await run("update_shareholder", { id: 4, nominal: "60%", entityName: "Kranich Holding GmbH" });
  await submit(app, company);
  expect(await owners()).toEqual([["Ida Sommer", "60,0 %"]]);
  expect((await list()).data).toMatchObject({
    outcome: "incomplete",
    entities: [
      { name: "Kranich Holding GmbH" },
      { holders: [{ name: "No longer part of the incorporation" }] },
    ],
  });
  await remove(fuchsbau, sebnem);
  await set(fuchsbau, lukasz, "100");
  expect((await list()).data.outcome).toBe("found");
});
