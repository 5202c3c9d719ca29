import fc from "fast-check";
import iconv from "iconv-lite";
import { describe, expect, it } from "vitest";
import { sampleNotaryCsv } from "./columns";
import { parseNotaryCsv } from "./parse-notary-csv";

const header = "Name;E-Mail;Telefon;Straße;PLZ;Ort;Sprachen;Video";
const line =
  "Dr. Hélène Größ;groess@example.com;0351 000000;Münzgasse 1;01067;Dresden;Englisch/Französisch;ja";
const clean = `${header}\n${line}\n`;
const notary = {
  name: "Dr. Hélène Größ",
  email: "groess@example.com",
  phone: "0351 000000",
  street: "Münzgasse 1",
  postcode: "01067",
  city: "Dresden",
  languages: ["de", "en", "fr"],
  offersVideo: true,
};
const read = (file: string | Uint8Array) =>
  parseNotaryCsv(typeof file === "string" ? Buffer.from(file) : file).listed;

function faultsIn(file: string | Uint8Array): string[] {
  try {
    read(file);
    return [];
  } catch (refusal) {
    return refusal.problems.map(({ message }) => message.en);
  }
}

describe("a file as people save it", () => {
  it.each<[string, string | Uint8Array]>([
    ["no change", clean],
    ["commas", clean.replaceAll(";", ",")],
    ["tabs in UTF-16", iconv.encode(clean.replaceAll(";", "\t"), "utf16le", { addBOM: true })],
    ["Windows-1252", iconv.encode(clean, "win1252")],
    ["a BOM and CRLF", `\ufeff${clean.replaceAll("\n", "\r\n")}`],
    ["decomposed accents", clean.normalize("NFD")],
    ["title rows and empty rows", `sep=;\n"Notare, Stand Januar\n;;;\n${header}\n\n;;;\n${line}\n;;;`],
    ["other letter case", clean.replace(header, header.toUpperCase()).replace("groess@", "Groess@")],
    ["a dropped zero", clean.replace("01067", "1067")],
    ["a postcode kept as text", clean.replace("01067", '="01067"')],
    ["language codes", clean.replace("Englisch/Französisch", '"DE; en-GB, fra"')],
    ["a Markdown fence", ["```csv", clean, "```"].join("\n")],
    ["a repeated line", clean + line],
    [
      "English headings and the name in parts",
      "Surname,First name,Title,Notes,Email address,Phone,Street,House no.,ZIP,Town,Languages,Offers video\n" +
        "Größ,Hélène,Dr.,,groess@example.com,0351 000000,Münzgasse,1,01067,Dresden,English and French,TRUE",
    ],
  ])("reads the same with %s", (_, file) => {
    expect(read(file)).toEqual([notary]);
  });

  it("says which columns it did not read", () => {
    expect(parseNotaryCsv(Buffer.from(`${header};Fax;\n${line};1;`)).ignored).toEqual(["Fax"]);
  });

  it("reads its own sample", () => {
    expect(parseNotaryCsv(Buffer.from(sampleNotaryCsv))).toMatchObject({
      listed: [{ languages: ["de", "en", "pl"] }],
      ignored: [],
    });
  });

  it("takes Name beside Vorname for the surname", () => {
    expect(read("Vorname;Name;Mail;PLZ;Ort\nŁucja;Şahin;s@example.com;50667;Köln")).toEqual([
      { name: "Łucja Şahin", email: "s@example.com", postcode: "50667", city: "Köln" },
    ]);
  });

  it("keeps empty cells between tabs in their place", () => {
    const file = `${header}\nAda;a@example.com;;;10115;Berlin;;`.replaceAll(";", "\t");
    expect(read(file)).toMatchObject([{ phone: null, street: null, postcode: "10115", offersVideo: false }]);
  });

  it("keeps any name that is properly quoted", () => {
    const name = fc.string({ unit: fc.constantFrom(...`abŁöß,;|"'&`), minLength: 1, maxLength: 30 });
    fc.assert(
      fc.property(name, fc.constantFrom(";", ",", "\t", "|"), (text, separator) => {
        const cells = [`"${text.replaceAll('"', '""')}"`, "a@example.com", "10115", "Berlin"];
        const file = [["name", "email", "postcode", "city"], cells]
          .map((row) => row.join(separator))
          .join("\n");
        expect(read(file)[0]?.name).toBe(text);
      }),
      { seed: 1 },
    );
  });
});

describe("a faulty file", () => {
  it.each<[string | Uint8Array, RegExp]>([
    [
      `Titel\n\n${clean.replace("01067", "106")}`,
      /^Line 4: "106" is not a German postcode. Give five digits/,
    ],
    [clean.replace("@", " at "), /^Line 2: "groess at example.com" is not an email/],
    [clean.replace("Englisch", "Elbisch"), /^Line 2: "Elbisch" is not a language/],
    [clean.replace(";ja", ";vielleicht"), /^Line 2: "vielleicht".*Write yes or no/],
    [clean.replace("0351 000000", "4,9351E+11"), /^Line 2: .*"4,9351E\+11".*as text/],
    [clean.replace("Dresden", ""), /^Line 2: The town is empty/],
    [clean.replace(";ja", ";ja;nein"), /^Line 2: "nein" is beyond the last column/],
    [`${clean}\n"${line}\n${line}`, /^Line 4: A quotation mark/],
    [clean + line.replace("Dresden", "Pirna"), /^Line 3: "groess@example.com" is also in line 2/],
    [clean.replace("PLZ", "Bezirk"), /^Line 1: The header has no column for postcode/],
    [clean.replace("Telefon", "Mail"), /^Line 1: The columns "E-Mail" and "Mail" mean the same/],
    [iconv.encode(clean.replace("Hélène", "Łucja"), "win1252"), /^Line 2: "Dr. \?ucja Größ".*CSV UTF-8/],
    [iconv.encode(clean, "macintosh"), /CSV UTF-8/],
    [iconv.encode(clean, "cp850"), /CSV UTF-8/],
    [`${header};Notiz\n${line};"alt\n${line};"neu"`, /^Line 2: A quotation mark/],
    [header, /lists no notaries/],
    ["", /no header line/],
    [new Uint8Array(11_000_000), /larger than 10 MB/],
  ])("is refused with the cause (%#)", (file, message) => {
    expect(faultsIn(file)).toEqual([expect.stringMatching(message)]);
  });

  it("has each bad line named, up to fifty", () => {
    const bad = line.replace("01067", "x");
    expect(faultsIn([header, bad, line, bad].join("\n")).map((fault) => fault.slice(0, 6))).toEqual([
      "Line 2",
      "Line 4",
    ]);
    const faults = faultsIn([header, ...Array(500).fill(bad)].join("\n"));
    expect(faults).toHaveLength(51);
    expect(faults.at(-1)).toBe("Line 52: Nothing was checked from here on.");
  });
});
