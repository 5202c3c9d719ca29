import { localSteuernummer } from "@prokura/accounts/steuernummer";
import type { Paper, Party } from "@prokura/db";
import { treatments } from "../../paper";
import { legalLines } from "../../paper/layout/letterhead";
import { present } from "../../paper/layout/voice";
import { type Elements, vatScheme } from "./values";

export function addressOf({ street, city, postcode, country }: Party): Elements {
  return {
    "cbc:StreetName": street,
    "cbc:CityName": city,
    "cbc:PostalZone": postcode,
    // The code list of EN 16931 has its own code for Kosovo.
    "cac:Country": { "cbc:IdentificationCode": country === "XK" ? "1A" : country },
  };
}

function reachOf(party: Party): Elements {
  const { contactName, phone, email } = party;
  return {
    ...(email && { "cbc:EndpointID": email, "cbc:EndpointID@schemeID": "EM" }),
    "cac:PostalAddress": addressOf(party),
    "cac:Contact": (contactName || phone || email) && {
      "cbc:Name": contactName,
      "cbc:Telephone": phone,
      "cbc:ElectronicMail": email,
    },
  };
}

/** What is outside the scope of VAT names no VAT ID (BR-O-02). */
function vatRegistration({ treatment }: Paper, { vatId }: Party): Elements | undefined {
  return vatId && treatments[treatment].category !== "O"
    ? { "cbc:CompanyID": vatId, ...vatScheme }
    : undefined;
}

export function sellerParty(paper: Paper): Elements {
  const { seller } = paper;
  const vat = vatRegistration(paper, seller);
  const taxNumber = seller.taxNumber && localSteuernummer(seller.taxNumber);
  return {
    ...reachOf(seller),
    // Without a VAT ID, something else must identify the seller (BR-CO-26).
    "cac:PartyIdentification": vat ? undefined : [{ "cbc:ID": taxNumber }],
    "cac:PartyTaxScheme": present([
      vat,
      taxNumber && { "cbc:CompanyID": taxNumber, "cac:TaxScheme": { "cbc:ID": "FC" } },
    ]),
    "cac:PartyLegalEntity": {
      "cbc:RegistrationName": seller.name,
      "cbc:CompanyID": seller.registerNumber,
      "cbc:CompanyLegalForm": legalLines(paper).join("; "),
    },
  };
}

export function buyerParty(paper: Paper): Elements {
  const { buyer } = paper;
  return {
    ...reachOf(buyer),
    "cac:PartyIdentification": buyer.number === undefined ? undefined : { "cbc:ID": `${buyer.number}` },
    "cac:PartyTaxScheme": vatRegistration(paper, buyer),
    "cac:PartyLegalEntity": { "cbc:RegistrationName": buyer.name },
  };
}
