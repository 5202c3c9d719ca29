import { readFileSync } from "node:fs";
import { sharedFile } from "@prokura/testing";
import { expect, it } from "vitest";
import { gmbhWith, intricateGmbh } from "../fixtures";
import { sheet } from ".";

function partOf(heading: string, changes = {}) {
  const { rows } = sheet(gmbhWith(changes).answers).find((part) => part.heading.includes(heading));
  return Object.fromEntries(rows.map(({ label, value }) => [label, value]));
}

it("writes a shareholder as ELSTER takes them", () => {
  expect(partOf("Anteilseigner 1")).toEqual({
    "Laufende Nummer": "1",
    Anrede: "Herr",
    Vorname: "Lukasz",
    Name: "Wisniewski",
    Geburtsdatum: "01.01.1990",
    Identifikationsnummer: "86095742719",
    Straße: "Ostra-Allee",
    Hausnummer: "9",
    Postleitzahl: "01067",
    Ort: "Dresden",
    "Beteiligung nominell in Euro": "15000,00",
    "Beteiligung in Prozent": "60,0",
  });
  expect(partOf("Anteilseigner 1")).toMatchObject(partOf("Gesetzliche Vertretung 1"));
});

it("gives the original only where the spelling changes", () => {
  const rows = sheet(gmbhWith({ "company.street": "Wałowa 3 b" }).answers).flatMap((part) => part.rows);
  const originals = new Set(rows.flatMap(({ original }) => original ?? []));
  expect([...originals]).toEqual(["Wałowa 3 b", "Łukasz", "Wiśniewski", "Şebnem"]);
});

it("repeats the profit, with its sign, where no other figures are given", () => {
  expect(Object.values(partOf("Vorauszahlungen")).join(" ")).toBe("-4000 18000 -4000 18000 0 0 -4000 18000");
});

it("ticks a waiver only for someone who could be a Kleinunternehmer", () => {
  const small = { "turnover.foundingYear": 25_000 };
  const [uses, waives] = [
    "Die Kleinunternehmer-Regelung wird in Anspruch genommen",
    "Auf die Kleinunternehmer-Regelung wird verzichtet",
  ];
  expect(partOf("Kleinunternehmer")).toEqual({ [uses]: "Nein" });
  expect(partOf("Kleinunternehmer", small)).toEqual({ [waives]: "Ja" });
  const chosen = { ...small, "vat.scheme": "kleinunternehmer" };
  expect(partOf("Kleinunternehmer", chosen)).toEqual({ [uses]: "Ja" });
  expect(partOf("Zahllast", chosen)).toEqual({ Art: "Zahllast", Betrag: "0" });
});

it("has a row for every answer that is more than a gate, and points only at answers", () => {
  const { answers, sheet: form } = intricateGmbh();
  const paths = sheet(answers).flatMap(({ rows }) => rows.flatMap(({ path }) => path ?? []));
  expect(paths.filter((path) => !form.locate(path))).toEqual([]);

  const answered = Object.keys(form.sections)
    .flatMap((key) => form.entriesOf(key))
    .flatMap((entry) => Object.keys(entry.values()).map((name) => `${entry.path}.${name}`));
  const leftOut = answered.filter((path) => !paths.includes(path)).map((path) => path.split(".").at(-1));
  expect([...new Set(leftOut)].sort().join(" ")).toBe(
    "account country furtherEstablishments hasTaxAdviser id kind managedElsewhere musterprotokoll postTo runElsewhere sameAsProfit shareholder vatId",
  );
});

const structure = sharedFile("formation/elster/fse-structure.json");

it.skipIf(!structure)("follows the order of ELSTER's form", () => {
  const { order } = JSON.parse(readFileSync(structure, "utf8")).KapG;
  const elements = order.KapG.flatMap((name) =>
    name === "AllgAngaben" || name === "Umsatzsteuer" ? order[name] : name,
  );
  const headings = {
    Ordnungskriterium: "Finanzamt",
    Firmenname: "Angaben zum Unternehmen",
    Geschaeftsleitung: "Geschäftsleitung",
    Komm: "Kommunikation",
    ArtTaet: "Art der Tätigkeit",
    Betriebsstaette: "Betriebsstätte 1",
    Vertreter: "Vertretung 1",
    Steuerberater: "Beratung",
    Empfangsbev: "Empfangs",
    BankKonto: "Bank",
    NotarVertrag: "Gesellschaftsvertrag",
    Rechtsform: "Rechtsform",
    HoeheGrundStammkapital: "Stammkapital",
    Gesellschafter: "Anteilseigner 1",
    Gruendung: "Angaben zur Gründung",
    BetriebAufspaltung: "Betriebsaufspaltung",
    ZusAngaben: "Zusatzangaben",
    FestsetzungsAngaben: "Vorauszahlungen",
    LohnberechnungsStelle: "Lohnsteuer",
    Geschaeftsveraeusserung: "Geschäftsveräußerung",
    GesUmsatz: "Summe der Umsätze",
    KleinunternehmerRegelung: "Kleinunternehmer",
    ZahllastUeberschuss: "Zahllast",
    Steuerbefreiung: "Steuerbefreiung",
    ErmSteuersatz: "ermäßigter",
    Durchschnittssatzbesteuerung: "Durchschnittssatz",
    SollIstVersteuerung: "Istversteuerung",
    UStIdNr: "Identifikationsnummer",
    SteuerschuldnerschaftLE: "Steuerschuldnerschaft",
    Oss: "One-Stop-Shop",
    Onlinehandel: "Internet",
    Freistellungsbescheinigung: "Freistellung",
  };
  const parts = sheet(intricateGmbh().answers);
  const places = elements
    .filter((name) => name in headings)
    .map((name) => parts.findIndex(({ heading }) => heading.includes(headings[name])));
  expect(places).toHaveLength(Object.keys(headings).length);
  expect(places).not.toContain(-1);
  expect(places).toEqual(places.toSorted((one, other) => one - other));
});
