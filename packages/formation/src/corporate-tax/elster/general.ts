import {
  accountNumber,
  address,
  advisers,
  contact,
  date,
  euros,
  flag,
  group,
  implied,
  impliedIf,
  type Placing,
  text,
} from "../../registrations/elster";
import type { CorporateTax } from "../sections";
import { directors } from "./people";

const legalForms = { gmbh: "350", ug: "370" };

export function general(answers: CorporateTax): Placing[] {
  const { company, management, founding, capital, bank } = answers;
  return group(
    "AllgAngaben",
    text("Firmenname", company.name, "company.name"),
    text("SitzKapGes", company.seat, "company.seat"),
    address(company, "company"),
    group("Geschaeftsleitung", implied("company.managedElsewhere"), address(management, "management")),
    contact(company, "company"),
    text("ArtTaet/GewerbeArt", company.activity, "company.activity"),
    impliedIf(!company.furtherEstablishments, "company.furtherEstablishments"),
    directors(answers),
    advisers(answers),
    group("BankKonto", accountNumber(bank, "bank")),
    deed(founding),
    text("Rechtsform/RechtsformId", company.legalForm && legalForms[company.legalForm], "company.legalForm"),
    date("BeginnTaetigkeit/Betriebsbeginn", founding.startsOn, "founding.startsOn"),
    date("GewinnErmittlgsAngaben/AbwWJ_ab", founding.fiscalYearFrom, "founding.fiscalYearFrom"),
    // The form does not ask about the Musterprotokoll. We do, for a rule on the fiscal year.
    implied("founding.fiscalYear", "founding.musterprotokoll"),
    euros("HoeheGrundStammkapital/Grundstammkapital", capital.amount, "capital.amount"),
    euros("HoeheGrundStammkapital/Eingezahlteskapital", capital.paidIn, "capital.paidIn"),
    impliedIf((capital.paidIn ?? 0) % 100 === 0, "capital.paidIn"),
  );
}

function deed(founding: CorporateTax["founding"]): Placing[] {
  const { register, registerNumber, notary } = founding;
  // We know the notary's name in one piece. Wherever it is cut, all of it is sent.
  const [, forenames, surname] = /^(?:(.+) )?(\S+)$/.exec(notary ?? "") ?? [];
  return group(
    "NotarVertrag",
    date("DatumGVertrag", founding.notarisedOn, "founding.notarisedOn"),
    group(
      "HrgAngaben",
      flag("HrgAntragGestellt", register !== "notApplied", "founding.register"),
      date("TagDesAntrags", founding.appliedOn, "founding.appliedOn"),
      flag("HrgEintragVorhanden", register === "entered", "founding.register"),
      date("TagDerEintragung", founding.registeredOn, "founding.registeredOn"),
      text("HandelsregisterGericht", founding.registerCourt, "founding.registerCourt"),
      text("HrgRegisterbezeichnung", registerNumber && "HRB", "founding.registerNumber"),
      text("HrgRegisternummer", registerNumber?.replace("HRB ", ""), "founding.registerNumber"),
    ),
    text("GruendungsNotar/Name", surname, "founding.notary"),
    text("GruendungsNotar/Vorname", forenames, "founding.notary"),
  );
}
