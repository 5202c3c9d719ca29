import { countryName, type Day, type FilingPart, type FilingRow, formatDay } from "@prokura/core";
import { joined } from "../incorporation/documents/layout";
import { fullName } from "../incorporation/sections/person";
import { isCompany, registeredName } from "./particulars";
import type { Owner, Place, Trade } from "./sections";

// The words are the form's own: Anlage 1 to the GewAnzV, page 1 of 2019 and page 2 of 2023.

const words = {
  gender: { male: "männlich", female: "weiblich", diverse: "divers", noEntry: "ohne Angabe" },
  publicStake: { yes: "ja", no: "nein", unknown: "nicht bekannt" },
  sector: { industry: "Industrie", craft: "Handwerk", commerce: "Handel", other: "Sonstiges" },
  establishment: {
    headOffice: "eine Hauptniederlassung",
    branch: "eine Zweigniederlassung",
    dependentOutlet: "eine unselbständige Zweigstelle",
    itinerantTrade: undefined,
  },
  reason: {
    new: "Neugründung",
    movedIn: "Wiedereröffnung nach Verlegung aus einem anderen Meldebezirk",
    changeOfForm: "Wechsel der Rechtsform",
    conversion: "Übergang nach dem Umwandlungsgesetz",
    partnerJoined: "Gesellschaftereintritt",
    takeover: "Übernahme (Erbfolge, Kauf oder Pacht)",
  },
  possession: { held: "ja", notYet: "nein", notNeeded: undefined },
};

type Value = string | false | undefined;

/** A field of the form. It has an empty value where it stays blank. */
const row = (label: string, value: Value, path?: string): FilingRow => ({ label, value: value || "", path });

/** A part of a field, which is left out where it stays blank. */
const detail = (label: string, value: Value, path: string): FilingRow[] =>
  value ? [row(label, value, path)] : [];

const day = (given: Day | undefined): Value => given && formatDay(given);
const yesOrNo = (answer: boolean | undefined): Value => answer !== undefined && (answer ? "ja" : "nein");

/** Every field in the form's order, then a supplementary sheet for each further director. */
export function gewA1(answers: Trade): { form: FilingPart[]; supplements: FilingPart[] } {
  const { basics, office } = answers;
  const [first, ...further] = answers.owners;
  const form = [
    {
      heading: "Entgegennehmende Stelle",
      rows: [
        row("Name der Stelle", office.tradeOffice, "office.tradeOffice"),
        row("Gemeindekennzahl", office.municipalityKey, "office.municipalityKey"),
      ],
    },
    {
      heading: "Angaben zum Betriebsinhaber",
      rows: [
        row("1 Eingetragener Name mit Rechtsform", registeredName(answers), "basics.name"),
        row("2 Ort des Registereintrags", basics.registerCourt, "basics.registerCourt"),
        ...detail("2 Nummer des Eintrags", basics.registerNumber, "basics.registerNumber"),
        row(
          "3 Name des Geschäfts",
          basics.tradingName !== basics.name && basics.tradingName,
          "basics.tradingName",
        ),
      ],
    },
    { heading: "Angaben zur Person", rows: first ? personRows(first) : [] },
    { heading: "Angaben zum Betrieb", rows: businessRows(answers) },
    { heading: "Tätigkeit und Anlass", rows: [...activityRows(answers), ...reasonRows(answers)] },
    {
      heading: "Erlaubnis, Handwerksrolle und Aufenthaltstitel",
      rows: [...permitRows(answers), ...(first ? residenceRows(first) : [])],
    },
  ];
  const supplements = further.map((owner, index) => ({
    heading: `Beiblatt ${index + 1}: weitere gesetzliche Vertretung, ${fullName(owner)}`,
    rows: [...personRows(owner), ...residenceRows(owner)],
  }));
  return { form, supplements };
}

/** Only what there is to copy. */
export function tradeSheet(answers: Trade): FilingPart[] {
  const { form, supplements } = gewA1(answers);
  return [...form, ...supplements]
    .map(({ heading, rows }) => ({ heading, rows: rows.filter(({ value }) => value) }))
    .filter(({ rows }) => rows.length > 0);
}

function personRows(owner: Owner): FilingRow[] {
  const { id, lastName, firstName, gender, birthName, birthDate, birthPlace, birthCountry } = owner;
  const at = `owners.${id}`;
  const foreign = owner.nationalities?.filter((code) => code !== "DE").map((code) => countryName(code).de);
  return [
    row("4 Name", lastName, `${at}.lastName`),
    row("5 Vornamen", firstName, `${at}.firstName`),
    row("6 Geschlecht", gender && words.gender[gender], `${at}.gender`),
    row("7 Geburtsname", birthName !== lastName && birthName, `${at}.birthName`),
    row("8 Geburtsdatum", day(birthDate), `${at}.birthDate`),
    row("9 Geburtsort", birthPlace, `${at}.birthPlace`),
    row("9 Geburtsland", birthCountry && countryName(birthCountry).de, `${at}.birthCountry`),
    row(
      "10 Staatsangehörigkeit deutsch",
      yesOrNo(owner.nationalities?.includes("DE")),
      `${at}.nationalities`,
    ),
    ...detail("10 Andere Staatsangehörigkeiten", foreign?.join(", "), `${at}.nationalities`),
    ...placeRows(11, "Wohnung", owner, at),
  ];
}

function placeRows(number: number, name: string, place: Place, at: string): FilingRow[] {
  const { street, country = "DE" } = place;
  if (!street) return [row(`${number} ${name}`, undefined)];
  return [
    row(`${number} ${name}: Straße, Hausnummer`, street, `${at}.street`),
    ...detail(`${number} Postleitzahl`, place.postcode, `${at}.postcode`),
    ...detail(`${number} Ort`, place.city, `${at}.city`),
    ...detail(`${number} Staat`, country !== "DE" && countryName(country).de, `${at}.country`),
    ...detail(`${number} Telefonnummer`, place.phone, `${at}.phone`),
    ...detail(`${number} Telefaxnummer`, place.fax, `${at}.fax`),
    ...detail(`${number} E-Mail-Adresse`, place.email, `${at}.email`),
    ...detail(`${number} Internetadresse`, place.website, `${at}.website`),
  ];
}

function businessRows(answers: Trade): FilingRow[] {
  const { basics, business, owners } = answers;
  return [
    row("12 Zahl der gesetzlichen Vertreter", isCompany(answers) && String(owners.length)),
    // Nobody holds a stake in a sole trader.
    row(
      "13 Beteiligung der öffentlichen Hand",
      words.publicStake[basics.publicStake ?? "no"],
      "basics.publicStake",
    ),
    row("14 Vertretungsberechtigte Person, Betriebsleiter", business.manager, "business.manager"),
    ...placeRows(15, "Betriebsstätte", answers.premises, "premises"),
    ...placeRows(16, "Hauptniederlassung", answers.headOffice, "headOffice"),
    ...placeRows(17, "Frühere Betriebsstätte", answers.formerPremises, "formerPremises"),
  ];
}

function activityRows({ basics, business }: Trade): FilingRow[] {
  const { activity = "", furtherActivities, sectors, establishment } = business;
  // On the form the main activity is underlined, which neither a portal nor a copy keeps.
  const activities = furtherActivities
    ? `${activity.replace(/[.;]$/, "")} (Schwerpunkt); ${furtherActivities}`
    : activity;
  const staff = business.hasStaff
    ? [
        row("22 Tätige Personen in Vollzeit", String(business.fullTime), "business.fullTime"),
        row("22 Tätige Personen in Teilzeit", String(business.partTime), "business.partTime"),
      ]
    : [row("22 Tätige Personen ohne Inhaber", "keine", "business.hasStaff")];
  return [
    row("18 Angemeldete Tätigkeit", activities, "business.activity"),
    row("19 Nebenerwerb", yesOrNo(business.sideline), "business.sideline"),
    row("20 Beginn der Tätigkeit", day(basics.startsOn), "basics.startsOn"),
    row(
      "21 Art des Betriebes",
      joined(", ", ...(sectors ?? []).map((one) => words.sector[one])),
      "business.sectors",
    ),
    ...staff,
    row("23 Anmeldung für", establishment && words.establishment[establishment], "business.establishment"),
    row("24 Reisegewerbe", establishment === "itinerantTrade" && "ja", "business.establishment"),
  ];
}

function reasonRows({ basics: { reason }, predecessor }: Trade): FilingRow[] {
  const { formerName, accidentInsurer, numberAtInsurer } = predecessor;
  const unknown = reason !== "new" && "nicht bekannt";
  return [
    row("25 Grund", reason && words.reason[reason], "basics.reason"),
    row("26 Früherer Gewerbetreibender oder Firmenname", formerName, "predecessor.formerName"),
    row("27 Bisheriger Unfallversicherungsträger", accidentInsurer ?? unknown, "predecessor.accidentInsurer"),
    ...detail("27 Bisherige Unternehmensnummer", numberAtInsurer ?? unknown, "predecessor.numberAtInsurer"),
  ];
}

function permitRows({ permits }: Trade): FilingRow[] {
  const { licence = "notNeeded", craftCard = "notNeeded" } = permits;
  return [
    row("28 Erlaubnis liegt vor", words.possession[licence], "permits.licence"),
    ...detail("28 Ausstellungsdatum", day(permits.licenceDate), "permits.licenceDate"),
    ...detail("28 Erteilende Behörde", permits.licenceAuthority, "permits.licenceAuthority"),
    row("29 Handwerkskarte liegt vor", words.possession[craftCard], "permits.craftCard"),
    ...detail("29 Ausstellungsdatum", day(permits.craftCardDate), "permits.craftCardDate"),
    ...detail("29 Handwerkskammer", permits.craftChamber, "permits.craftChamber"),
  ];
}

function residenceRows(owner: Owner): FilingRow[] {
  const at = `owners.${owner.id}`;
  return [
    row(
      "30 Aufenthaltstitel liegt vor",
      words.possession[owner.residenceTitle ?? "notNeeded"],
      `${at}.residenceTitle`,
    ),
    ...detail("30 Ausstellungsdatum", day(owner.titleDate), `${at}.titleDate`),
    ...detail("30 Erteilende Behörde", owner.titleAuthority, `${at}.titleAuthority`),
    row("31 Auflage zur Erwerbstätigkeit", yesOrNo(owner.titleRestrictsWork), `${at}.titleRestrictsWork`),
    ...detail("31 Auflage oder Beschränkung", owner.restriction, `${at}.restriction`),
  ];
}
