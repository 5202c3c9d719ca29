import {
  accountNumber,
  address,
  advisers,
  contact,
  date,
  group,
  implied,
  impliedIf,
  name,
  type Placing,
  repeated,
  text,
} from "../../registrations/elster";
import type { FreelancerTax } from "../sections";
import { religions } from "../sections/religion";

export function general(answers: FreelancerTax): Placing[] {
  const { person, work } = answers;
  return group(
    "AllgAngaben",
    owner(answers),
    contact(person, "person"),
    text("ArtTaet/GewerbeArt", work.activity, "work.activity"),
    accounts(answers),
    advisers(answers),
    impliedIf(!person.movedRecently, "person.movedRecently"),
  );
}

function owner({ person, taxHistory }: FreelancerTax): Placing[] {
  return group(
    "Inhaber/NatPers",
    name(person, "person"),
    text("GebName", person.birthName, "person.birthName"),
    date("GebDat", person.birthDate, "person.birthDate"),
    text("Berufsbez", person.occupation, "person.occupation"),
    text("PersIdNr", person.taxId, "person.taxId"),
    text("StNr", taxHistory.taxNumber, "taxHistory.taxNumber"),
    text("Religion", person.religion && religions[person.religion].code, "person.religion"),
    text("WIdNr", taxHistory.businessId, "taxHistory.businessId"),
    address(person, "person"),
    // The codes of `StandEhe` are not known, and a spouse is of no use without it.
    impliedIf(person.maritalStatus === "single", "person.maritalStatus"),
  );
}

function accounts(answers: FreelancerTax): Placing[] {
  const given = (["bank", "businessBank"] as const).filter((key) => answers[key].iban);
  return [
    ...implied("bank.account", "bank.secondAccount", "businessBank.account"),
    ...repeated("BankKonto", given, (key) => {
      const { holder } = answers[key];
      return [
        accountNumber(answers[key], key),
        // For personal taxes, or for those of the business.
        text("Steuerart", key === "bank" ? "1" : "2"),
        text("Kontoinhaber/RolleKontoinhaber", holder ? "99" : "01", `${key}.account`),
        text("Kontoinhaber/AbwKontoinhaber", holder, `${key}.holder`),
      ];
    }),
  ];
}
