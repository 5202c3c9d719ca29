import { findClient, searchClients } from "@prokura/books";
import { beforeAll, describe, expect, it } from "vitest";
import { useApp, verdict } from "../runner/support";
import { withClients } from "./support";

const app = useApp();
let company: Awaited<ReturnType<typeof withClients>>;

beforeAll(async () => {
  await withClients(app, "Acme AG", "Fremdfirma GmbH");
  company = await withClients(
    app,
    { name: "ACME GmbH", city: "Dresden", email: "buchhaltung@acme.example", contactName: "Ida Sommer" },
    { name: "Müller & Söhne KG", city: "Köln" },
    { name: "Lindner Bau GmbH", city: "Pirna" },
    { name: "Lindner Bau GmbH", city: "Meißen" },
    { name: "Bauer Metallbau e. K.", city: "Essen" },
    "Web Design Meyer",
    "Eichhorn Logistik GmbH",
    "Eichhorn GmbH",
    "Essen auf Rädern gGmbH",
    "Philipp Schmidt",
    "1&1 Łódź Sp. z o.o.",
    "北京商贸",
  );
});

const find = (ref: string) => company.read((context) => findClient(context, ref));
const search = (typed: string) => company.read((context) => searchClients(context, typed));
const offered = (result) => result.problems[0].choices?.map(({ label }) => label.en);

describe("naming a client", () => {
  it.each([
    ["Acme", 10001],
    [" acme gmbh ", 10001],
    ["Firma Acme", 10001],
    ["A.C.M.E.", 10001],
    ["buchhaltung@acme.example", 10001],
    ["Mueller und Soehne", 10002],
    ["MULLER", 10002],
    ["Lindner Bau, Meissen", 10004],
    ["10004", 10004],
    ["Nr. 10003", 10003],
    ["Bauer Metallbau eK", 10005],
    ["Webdesign Meyer", 10006],
    ["Eichhorn GmbH", 10008],
    ["北京商贸", 10012],
  ])("takes %j for the only one that fits", async (ref, number) => {
    expect(await find(ref)).toMatchObject({ number });
  });

  it("asks which of two namesakes is meant, with choices that each name one", async () => {
    const result = await find("Lindner Bau GmbH");
    expect(verdict(result)).toBe("ambiguousClient");
    expect(offered(result)).toEqual([
      "Lindner Bau GmbH · Pirna · no. 10003",
      "Lindner Bau GmbH · Meißen · no. 10004",
    ]);
    expect(await find(result.problems[0].choices[1].value)).toMatchObject({ city: "Meißen" });
    expect(offered(await find("Eichhorn"))).toHaveLength(2);
  });

  it.each([
    ["Amce", "ACME"],
    ["Acm", "ACME"],
    ["Acme AG", "ACME"],
    ["Baur Metallbau", "Bauer"],
    ["Schmidt GmbH", "Philipp Schmidt"],
    ["Ida Sommer", "ACME"],
    ["Dresden", "ACME"],
  ])("offers a choice for %j and takes none", async (ref, meant) => {
    const result = await find(ref);
    expect(verdict(result)).toBe("unknownClient");
    expect(offered(result)).toEqual([expect.stringContaining(meant)]);
  });

  it.each(["Fremdfirma", "99999", "%", "' or 1=1 --", "AB Logistik"])("says how to add %j", async (ref) => {
    const [problem] = (await find(ref)).problems;
    expect(problem).toMatchObject({
      code: "unknownClient",
      message: { en: expect.stringContaining("Add them") },
    });
  });
});

describe("the search", () => {
  it.each([
    ["mül", [10002], false],
    ["koeln", [10002], false],
    ["sommer", [10001], false],
    ["acme.example", [10001], false],
    ["10007", [10007], false],
    ["lindner pirna", [10003], false],
    ["Eichhorn AG", [10008, 10007], false],
    ["lodz", [10011], false],
    ["essen", [10009, 10005], false],
    ["bau", [10005, 10003, 10004], false],
    ["Eichorn Logistk", [10007], true],
    ["Maier", [10006], true],
    ["Filip Schmitt", [10010], true],
    ["Mieller", [10002], true],
    ["Dresdn", [10001], true],
    ["10070", [], false],
    ["Zebra", [], false],
  ])("finds %j", async (typed, numbers, isApproximate) => {
    const found = await search(typed);
    const listed = found.clients.map(({ number }) => number);
    // Namesakes come in no particular order.
    expect([listed[0], listed.toSorted(), found.isApproximate]).toEqual([
      numbers[0],
      numbers.toSorted(),
      isApproximate,
    ]);
  });
});
