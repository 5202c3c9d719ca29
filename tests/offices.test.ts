import { readFileSync } from "node:fs";
import {
  defineCatalog,
  defineFlow,
  defineRoom,
  field,
  localize,
  reading,
  runCommand,
  section,
  verbatim,
  viewFlow,
} from "@prokura/core";
import { offices } from "@prokura/db";
import { importOffices } from "@prokura/formation";
import { sharedFile } from "@prokura/testing";
import { sql } from "drizzle-orm";
import { beforeAll, beforeEach, describe, expect, it } from "vitest";
import {
  findOfficeAction,
  officesPanel,
  taxOfficeFields,
} from "../packages/formation/src/registrations/offices";
import { databaseError, newCompany, useApp } from "./runner/support";

const app = useApp();
const wording = (name: string) => ({ id: `letter.${name}`, label: verbatim(name), summary: verbatim(name) });
const flow = defineFlow({
  id: "letter",
  title: verbatim("Letter"),
  sections: {
    to: section({
      title: verbatim("To"),
      update: wording("update"),
      fields: { city: field.text({ label: verbatim("Town") }), ...taxOfficeFields },
    }),
  },
  checks: [],
  get: wording("get"),
  start: wording("start"),
  abandon: { ...wording("abandon"), consequence: verbatim("") },
  submitWith: "letter.get",
});
const room = defineRoom({
  ...wording("room"),
  id: "letter",
  title: verbatim("Letter"),
  prompt: "",
  roles: ["owner"],
  flow,
  actions: [
    findOfficeAction(wording("find_tax"), "taxOffice", "to"),
    findOfficeAction(wording("find_trade"), "tradeOffice", "to"),
  ],
  panels: [officesPanel("taxOffice", "to", ({ to }) => to)],
});

const load = async (lines: string[], options = {}) =>
  (await importOffices(app.platform.db, { bytes: Buffer.from(lines.join("\n")), ...options })).counts;
const stored = () => app.platform.db.unsafeOwner.select().from(offices).orderBy(offices.key);
const clear = () => app.platform.db.unsafeOwner.delete(offices);
const none = { added: 0, updated: 0, unchanged: 0, removed: 0 };

async function search(query?: string, details = {}, action = "letter.find_tax") {
  const company = await newCompany(app);
  await company.run("company.update", details);
  const { buttons, remarks } = localize((await company.run(action, { query })).report, "en");
  return { names: buttons.map(({ label }) => label.replace("Finanzamt ", "")), said: remarks.join(" ") };
}

beforeAll(() => {
  app.platform.catalog = defineCatalog([...app.platform.catalog.rooms, room]);
});

beforeEach(async () => {
  await clear();
  await load([
    "BuFa-Nr;Name;PLZ;Ort;Telefon",
    "9101;München Betriebsprüfung;80331;München;089 000000",
    "9102;München Körperschaften;80335;München;",
    "9103;München Ost;81675;München;",
    "2601;Gießen;35396;Gießen;",
    "5101;Essen;45127;Essen;",
    "2701;Neustadt;67433;Neustadt;",
    "3201;Neustadt;01844;Neustadt;",
  ]);
});

describe("importing offices", () => {
  it("updates by number, keeps what the file has no column for, and removes nothing", async () => {
    const counts = await load(["BuFa-Nr;Name", "9101;München West", "5101;Essen", "1101;Mitte"]);
    expect(counts).toEqual({ ...none, added: 1, updated: 1, unchanged: 1 });
    const rows = await stored();
    expect(rows).toHaveLength(8);
    expect(rows.find(({ number }) => number === "9101")).toMatchObject({
      name: "Finanzamt München West",
      phone: "089 000000",
    });
  });

  it("stores nothing of a file with a bad line", async () => {
    const before = await stored();
    await expect(load(["BuFa-Nr;Name", "1101;Mitte", "7701;Nirgends"], { replace: true })).rejects.toThrow(
      "notATaxOfficeNumber",
    );
    expect(await stored()).toEqual(before);
  });

  it("replaces one kind's list when asked, and leaves the other", async () => {
    await load(["Gewerbeamt;Ort", "Rathaus;Moorfeld"]);
    expect(await load(["BuFa-Nr;Name", "5101;Essen"], { replace: true })).toEqual({
      ...none,
      unchanged: 1,
      removed: 6,
    });
    expect((await stored()).map(({ name }) => name)).toEqual(["Finanzamt Essen", "Rathaus"]);
  });

  it("knows a trade office by name until it has a key, and then by that", async () => {
    await clear();
    await load(["Gewerbeamt;Ort", "Rathaus;Moorfeld"]);
    expect(await load(["Gewerbeamt;Ort;AGS", "Rathaus;Moorfeld;14000001"])).toEqual({ ...none, updated: 1 });
    expect(await load(["Gewerbeamt;Ort", "Rathaus;Moorfeld"])).toEqual({ ...none, unchanged: 1 });
    expect(await load(["Gewerbeamt;AGS", "Bürgerbüro;14000001"])).toEqual({ ...none, updated: 1 });
    expect(await stored()).toMatchObject([{ name: "Bürgerbüro", city: "Moorfeld", number: "14000001" }]);
  });

  it("is for the operator alone", async () => {
    const { id } = await newCompany(app);
    const insert = sql`insert into offices (kind, key, name) values ('taxOffice', 'x', 'x')`;
    expect(
      await databaseError(app.platform.db.transaction({ companyId: id }, (tx) => tx.execute(insert))),
    ).toMatch(/row-level security/);
  });
});

describe("finding an office", () => {
  it.each([
    ["Finanzamt Essen", ["Essen"]],
    ["giessen", ["Gießen"]],
    ["Munich", ["München Ost", "München Körperschaften", "München Betriebsprüfung"]],
    ["MUENCHEN ost", ["München Ost"]],
    ["9102", ["München Körperschaften"]],
    ["01844 Neustadt", ["Neustadt"]],
    ["45130", ["Essen"]],
    ["45130 Rüttenscheid", ["Essen"]],
    ["%_\\(", []],
  ])("by %j", async (query, names) => {
    expect((await search(query)).names).toEqual(names);
  });

  it("starts from the company's address, and calls none responsible", async () => {
    const { names, said } = await search(undefined, {
      legalForm: "gmbh",
      postcode: "81675",
      city: "München",
    });
    expect(names[0]).toBe("München Körperschaften");
    expect(said).toMatch(/no districts.*Berlin, Munich and Stuttgart/);
  });

  it("says when there is no list of that kind", async () => {
    const { names, said } = await search("Essen", {}, "letter.find_trade");
    expect(names).toEqual([]);
    expect(said).toMatch(/no list of trade offices.*yourself/);
  });

  it("fills the form from a button beside it, which then goes", async () => {
    const company = await newCompany(app);
    const press = (command) => runCommand(app.platform, company.owner, room, command);
    const panels = async () => {
      const view = await reading(app.platform, { actor: company.owner, roles: ["owner"] }, (context) =>
        viewFlow(context, room, flow),
      );
      return view.sections[0].panels;
    };
    await press({ answers: { "to.city": "Essen", "to.taxOffice": "weiß nicht" } });
    await press((await panels())[0].buttons[0].command);
    expect((await company.record()).answers.to).toEqual({
      city: "Essen",
      taxOffice: "Finanzamt Essen",
      taxOfficeNumber: "5101",
    });
    expect(await panels()).toEqual([]);
  });
});

const publicList = sharedFile("formation/offices/finanzaemter.json");

it.skipIf(!publicList)("imports the public list of tax offices, twice", async () => {
  await clear();
  const text = readFileSync(publicList, "utf8");
  const { length } = JSON.parse(text);
  expect(await load([text])).toEqual({ ...none, added: length });
  expect(await load([text])).toEqual({ ...none, unchanged: length });
  expect((await search("Körperschaften Stuttgart")).names).toEqual(["Stuttgart-Körpersch."]);
  const berlin = await search("10115 Berlin", { legalForm: "ug" });
  expect(berlin.names.slice(0, 4)).toEqual(Array(4).fill(expect.stringMatching(/^für Körperschaften/)));
  expect(berlin.said).toMatch(/Further matches: 16/);
});
