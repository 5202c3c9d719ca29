import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { parseOffices } from "./parse-offices";

const header = "BuFa-Nr;Name;Straße;PLZ;Ort;Telefon";
const line = "3201;Mühlental;Am Wehr 8-10;01067;Mühlental;0351 000000";
const csv = `${header}\n${line}\n`;
const entry = {
  buFaNr: "3201",
  name: "Mühlental",
  hausanschrift: { strasse: "Am Wehr", hausNr: "8", hausNrZusatz: "- 10", plz: "01067", ort: "Mühlental" },
  postfach: { plz: "01001" },
  tel: "0351 000000",
};
const json = (...entries) => JSON.stringify(entries, null, 2);
const office = {
  number: "3201",
  name: "Finanzamt Mühlental",
  street: "Am Wehr 8-10",
  postcode: "01067",
  city: "Mühlental",
  phone: "0351 000000",
};

const read = (file, kind?) => parseOffices(Buffer.from(file), kind);

function faultsIn(file, kind?): string[] {
  try {
    read(file, kind);
    return [];
  } catch (refusal) {
    return refusal.problems.map(({ message }) => message.en);
  }
}

describe("a list of tax offices", () => {
  it.each([
    ["CSV", csv],
    ["JSON", json(entry)],
    ["JSON with a BOM and a number", `\ufeff${json({ ...entry, buFaNr: 3201 })}`],
    ["JSON in a Markdown fence", ["```json", json(entry), "```"].join("\n")],
    ["Windows-1252 with a title", iconv.encode(`[Stand Januar]\r\n\r\n${csv}`, "win1252")],
    ["numbers as a spreadsheet formats them", csv.replace("3201", "3.201,00").replace("01067", "1067")],
    ["the full name under a plain heading", csv.replace("BuFa-Nr", "Nr.").replace(";Müh", ";Finanzamt Müh")],
    ["postcode and town in one cell", csv.replace("PLZ;Ort", "PLZ/Ort").replace("01067;", "01067 ")],
    ["English headings", `Office number,Tax office,Street,Postcode,City,Phone\n${line.replaceAll(";", ",")}`],
  ])("reads the same as %s", (_, file) => {
    const { kind, listed } = read(file);
    expect({ kind, listed }).toEqual({ kind: "taxOffice", listed: [office] });
  });
});

describe("a list of trade offices", () => {
  it("is known by its municipality keys, which get their 0 back", () => {
    expect(read("Name,AGS\nBürgerbüro Fördestadt,1002000\nRathaus Moorfeld,")).toMatchObject({
      kind: "tradeOffice",
      listed: [{ number: "01002000" }, { number: null }],
    });
  });

  it("names each office after its municipality", () => {
    const { listed } = read("Gemeinde;Behörde\nMoorfeld;Ordnungsamt\nHeidau;Gewerbeamt Heidau\nAuental;");
    expect(listed.map(({ name }) => name)).toEqual([
      "Ordnungsamt Moorfeld",
      "Gewerbeamt Heidau",
      "Gewerbeamt Auental",
    ]);
  });

  it("keeps namesakes apart, and the districts of Berlin", () => {
    const rows = [
      "Gewerbeamt;;01844;Neustadt",
      "Gewerbeamt;;67433;Neustadt",
      "Mitte;11000000;10178;Berlin",
      "Pankow;11000000;10405;Berlin",
    ];
    expect(read(["Name;AGS;PLZ;Ort", ...rows].join("\n")).listed).toHaveLength(4);
  });

  it("does not take a count of its rows for keys, and says so", () => {
    expect(read("Nr;Gewerbeamt;Fax\n1;Moorfeld;0")).toEqual({
      kind: "tradeOffice",
      listed: [{ name: "Moorfeld" }],
      ignored: ["Nr", "Fax"],
    });
  });

  it("has to be called one where nothing shows it", () => {
    const file = "Name;Ort\nRathaus;Moorfeld";
    expect(faultsIn(file)).toEqual([expect.stringMatching(/Add --kind tax or --kind trade/)]);
    expect(read(file, "tradeOffice").listed).toEqual([{ name: "Rathaus", city: "Moorfeld" }]);
  });
});

describe("a faulty list", () => {
  it.each([
    [csv + line.replace("3201", "7701"), /^Line 3: "7701": In no federal state/],
    [csv + line.replace("3201", "321"), /^Line 3: "321": .*four digits/],
    [csv + line.replace("3201", ""), /^Line 3: The number is empty/],
    [csv + line.replace("Wehr", "Markt"), /^Line 3: "3201" is also in line 2/],
    [
      `${header}\n${line.replace(";Am", ';"Am')}\n${line.replace("10;", '10";')}`,
      /^Line 2: A quotation mark/,
    ],
    ["Finanzamt;Ort\nMitte;Heidau", /need a column "BuFa-Nr"/],
    ["Name;AGS\nHeidau;17000000", /^Line 2: "17000000": .*01 to 16/],
    [json({ ...entry, name: 'Zum "{" \\' }, { ...entry, buFaNr: "x" }), /^Line 17: "x"/],
    [json(entry).replace('"name"', "name"), /^Line 4: This is not valid JSON/],
    [json(entry).slice(0, -1), /not valid JSON/],
    [`// Stand Januar\n${json(entry)}`, /not valid JSON/],
    ["[]", /lists no offices/],
    ['{"a":1}', /list of objects/],
    [header, /lists no offices/],
    ["", /no header line/],
  ])("is refused with the cause (%#)", (file, message) => {
    expect(faultsIn(file)).toEqual([expect.stringMatching(message)]);
  });

  it("is not imported as the other kind", () => {
    expect(faultsIn(csv, "tradeOffice")).toEqual([expect.stringMatching(/other kind of office/)]);
  });
});
