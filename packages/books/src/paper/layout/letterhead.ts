import { localSteuernummer } from "@prokura/accounts/steuernummer";
import { countryName, sameWords, type Text, verbatim } from "@prokura/core/pure";
import type { Paper, Party } from "@prokura/db";
import { friendlyFormatIBAN } from "ibantools";
import { isIncorporated } from "../parties";
import type { Letterhead } from "./layout";
import { present } from "./voice";

type Parties = Pick<Paper, "seller" | "buyer" | "language">;

const postcodeLast = ["US", "CA", "GB", "IE", "AU", "NZ"];

function townOf({ postcode, city, country }: Party): string {
  return present(postcodeLast.includes(country) ? [city, postcode] : [postcode, city]).join(" ");
}

/** In groups of four, between which no line breaks. */
export function printedIban(iban: string): string {
  return friendlyFormatIBAN(iban, "\u00a0") ?? iban;
}

function labelled(
  { language }: Pick<Paper, "language">,
  label: Text,
  value: string | undefined,
): string | undefined {
  return value && `${label[language]}: ${value}`;
}

/** Who stands behind the name: § 35a(1) GmbHG for a company, and otherwise its owner. */
export function legalLines(paper: Omit<Parties, "buyer">): string[] {
  const { name = "", representatives = "", seat, registerCourt, registerNumber } = paper.seller;
  const isCompany = isIncorporated(paper.seller);
  const role = isCompany
    ? { de: "Geschäftsführung", en: "Managing directors" }
    : { de: "Inhaber/in", en: "Proprietor" };
  return present([
    isCompany && labelled(paper, { de: "Sitz", en: "Registered office" }, seat),
    present([registerCourt, registerNumber?.replaceAll(" ", "\u00a0")]).join(", "),
    !sameWords(name, representatives) && labelled(paper, role, representatives),
  ]);
}

export function letterheadOf(paper: Parties): Letterhead {
  const { seller, buyer, language } = paper;
  const isAbroad = buyer.country !== seller.country;
  const sellerCountry = isAbroad && countryName(seller.country)[language];
  const taxNumber = seller.taxNumber && localSteuernummer(seller.taxNumber);
  const columns = [
    present([
      seller.name,
      seller.street,
      townOf(seller),
      sellerCountry,
      seller.phone,
      seller.email,
      seller.website,
    ]),
    present([
      ...legalLines(paper),
      labelled(paper, { de: "Steuernummer", en: "Tax number" }, taxNumber),
      labelled(paper, { de: "USt-IdNr.", en: "VAT ID" }, seller.vatId),
    ]),
    present(
      seller.iban
        ? [
            seller.accountHolder ?? seller.name,
            labelled(paper, verbatim("IBAN"), printedIban(seller.iban)),
            labelled(paper, verbatim("BIC"), seller.bic),
          ]
        : [],
    ),
  ];
  return {
    language,
    name: seller.name ?? "",
    sender: present([seller.name, seller.street, townOf(seller)]).join(" · "),
    recipient: present([
      buyer.name,
      buyer.contactName,
      buyer.street,
      townOf(buyer),
      isAbroad && countryName(buyer.country)[language].toUpperCase(),
    ]),
    footer: columns.filter((lines) => lines.length > 0),
    smallPrint: seller.footer,
  };
}
