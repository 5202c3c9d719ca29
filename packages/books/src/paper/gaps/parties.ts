import { countryCodes, countryName } from "@prokura/core/pure";
import type { Paper, Party } from "@prokura/db";
import { isIncorporated, isNamedAsInFormation } from "../parties";
import { inEuros } from "../rounding";
import { type Gap, gap, type Occasion } from "./gap";

const smallInvoiceLimit = 250_00;
/** The CII rules of EN 16931 lack South Sudan, and every invoice is kept as ZUGFeRD whatever the client is sent. */
const unlisted = ["SS"];

function firstAbsent(party: Party, parts: readonly (keyof Party)[]): string | undefined {
  return parts.find((part) => !party[part]);
}

/** § 14(4) no. 1 and 2 UStG. § 33 UStDV would waive the tax number, but EN 16931 does not (BR-S-02). */
export function* sellerGaps({ seller, kind }: Paper): Iterable<Gap> {
  if (!seller.name) {
    yield gap(
      "sellerName",
      "company.name",
      "Geben Sie den Namen Ihres Unternehmens an.",
      "Enter your business's name.",
    );
  }
  const part = firstAbsent(seller, ["street", "postcode", "city"]);
  if (part) {
    yield gap(
      "sellerAddress",
      `company.${part}`,
      "Geben Sie Ihre Geschäftsanschrift mit Straße, Postleitzahl und Ort an.",
      "Enter your business address with street, postcode and town.",
    );
  }
  if (kind !== "offer" && !seller.taxNumber && !seller.vatId) {
    yield gap(
      "sellerTaxNumber",
      "company.taxNumber",
      "Geben Sie Ihre Steuernummer oder USt-IdNr. an (§ 14 Abs. 4 UStG).",
      "Enter your tax number (Steuernummer) or VAT ID (§ 14(4) UStG).",
    );
  }
  if (seller.smallBusiness === undefined) {
    yield gap(
      "smallBusiness",
      "settings.smallBusiness",
      "Geben Sie an, ob Sie Kleinunternehmer sind (§ 19 UStG). Davon hängt ab, ob Sie Umsatzsteuer ausweisen.",
      "Say whether you are a Kleinunternehmer (§ 19 UStG). That decides whether you charge VAT.",
    );
  }
}

/** § 35a GmbHG, for every business letter. */
export function* letterheadGaps({ seller }: Paper): Iterable<Gap> {
  if (!isIncorporated(seller)) return;
  const [form, words] =
    seller.legalForm === "ug"
      ? ["UG (haftungsbeschränkt)", /haftungsbeschr(ä|ae)nkt/i]
      : ["GmbH", /m\.? ?b\.? ?H|beschr(ä|ae)nkter Haftung/i];
  if (seller.name && !words.test(seller.name)) {
    yield gap(
      "sellerLegalForm",
      "company.name",
      `Ergänzen Sie den Namen Ihres Unternehmens um die Rechtsform „${form}“ (§ 35a GmbHG).`,
      `Add the legal form “${form}” to your company's name (§ 35a GmbHG).`,
    );
  }
  if (!seller.representatives) {
    yield gap(
      "sellerDirectors",
      "settings.representatives",
      "Nennen Sie alle Geschäftsführer mit Vor- und Nachnamen (§ 35a GmbHG).",
      "Name every managing director, with first and last name (§ 35a GmbHG).",
    );
  }
  if (!seller.seat) {
    yield gap(
      "sellerSeat",
      "settings.seat",
      "Geben Sie den Sitz der Gesellschaft an (§ 35a GmbHG).",
      "Enter the company's registered seat (§ 35a GmbHG).",
    );
  }
  if (!(seller.registerCourt && seller.registerNumber) && !isNamedAsInFormation(seller.name)) {
    yield gap(
      "sellerRegister",
      seller.registerCourt ? "company.registerNumber" : "company.registerCourt",
      "Geben Sie Registergericht und Registernummer an (§ 35a GmbHG). Vor der Eintragung gehört stattdessen „i. G.“ hinter den Namen.",
      "Enter the register court and number (§ 35a GmbHG). Until the company is registered, put “i. G.” after its name instead.",
    );
  }
}

/** § 33 UStDV, which § 34a leaves to a Kleinunternehmer too. */
function isSmallInvoice({ treatment, totals, exchangeRate, deposits, buyer }: Paper): boolean {
  const isAtHome = buyer.country === "DE" && ["domestic", "smallBusiness", "exempt"].includes(treatment);
  return isAtHome && deposits.length === 0 && inEuros(totals.gross, exchangeRate) <= smallInvoiceLimit;
}

export function* buyerGaps(paper: Paper, { format }: Occasion): Iterable<Gap> {
  const { buyer, kind, treatment } = paper;
  if (!buyer.name) yield gap("buyerName", "client.name", "Wählen Sie einen Kunden.", "Choose a client.");
  if (!buyer.name || kind === "offer") return;
  if (unlisted.includes(buyer.country)) {
    const country = countryName(buyer.country);
    yield gap(
      "buyerCountry",
      "client.country",
      `Die amtliche Länderliste für E-Rechnungen kennt ${country.de} nicht (BR-CL-14). Nennen Sie eine Rechnungsanschrift in einem anderen Land, oder schreiben Sie diese Rechnung außerhalb von Prokura.`,
      `The official list of countries for e-invoices lacks ${country.en} (BR-CL-14). Give a billing address in another country, or write this invoice outside Prokura.`,
    );
  }
  // Not every country has postcodes, but XRechnung asks for one anyway (BR-DE-9).
  const needsPostcode = buyer.country === "DE" || format === "xrechnung";
  const part = firstAbsent(buyer, needsPostcode ? ["street", "postcode", "city"] : ["street", "city"]);
  if (part && (format === "xrechnung" || !isSmallInvoice(paper))) {
    yield gap(
      "buyerAddress",
      `client.${part}`,
      `Geben Sie die Anschrift von ${buyer.name} mit Straße, Postleitzahl und Ort an.`,
      `Enter the address of ${buyer.name} with street, postcode and town.`,
    );
  }
  // BR-CO-09. Outside the scope of VAT, the XML names no VAT ID (BR-O-02).
  const prefixes = [...countryCodes.filter((code) => ![...unlisted, "XK"].includes(code)), "EL", "XI"];
  if (buyer.vatId && treatment !== "nonEuService" && !prefixes.includes(buyer.vatId.slice(0, 2))) {
    yield gap(
      "buyerVatIdPrefix",
      "client.vatId",
      `Die USt-IdNr. von ${buyer.name} muss mit einem Länderkürzel beginnen. Berichtigen oder entfernen Sie sie.`,
      `The VAT ID of ${buyer.name} must begin with a country code. Correct it or remove it.`,
    );
  }
}
