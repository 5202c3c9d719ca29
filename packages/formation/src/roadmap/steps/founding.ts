import { costsOf } from "../../incorporation/costs";
import { exactEuros } from "../deposits";
import { sentences } from "../duties";
import { directorsIds, directorsTurn, type Guide, hasEntities, theDeed } from "./guide";

export const notary: Guide = (answers) => {
  const { agreement, capital, shareholders } = answers;
  const isVideo = agreement.setting === "video";
  const name = answers.notary.name ?? "";
  return {
    summary: {
      de: `Das Notariat schickt Entwurf und Termin. Dann unterschreiben alle Gründer und Geschäftsführer ${isVideo ? "per Video" : "vor Ort"}.`,
      en: `The notary sends a draft and an appointment. Then all founders and directors sign ${isVideo ? "by video" : "in person"}.`,
    },
    turn: { isOwn: false, who: { de: `Das Notariat (${name})`, en: `The notary (${name})` } },
    bring: [
      isVideo
        ? {
            de: "Von allen Beteiligten: Online-Ausweis mit PIN und ein Ausweis oder Pass, dessen Chip das Foto enthält",
            en: "From everyone: an electronic ID with its PIN, and a card or passport whose chip holds the photo",
          }
        : {
            de: "Gültiger Ausweis oder Pass aller Gründer und Geschäftsführer",
            en: "A valid passport or identity card for every founder and director",
          },
      hasEntities(answers) && {
        de: "Für jede beteiligte Gesellschaft: Registerauszug oder Gründungsurkunde, die zeigt, wer sie vertritt",
        en: "For each entity: a register extract or its deed, showing who represents it",
      },
      capital.inKind === true && {
        de: "Sachgründungsbericht und Nachweise über den Wert der Sacheinlagen",
        en: "The founders' report on the contributions in kind, and proof of their value",
      },
      shareholders.some(({ speaksGerman }) => speaksGerman === false) && {
        de: "Einen Dolmetscher, falls das Notariat nicht selbst übersetzt",
        en: "An interpreter, unless the notary translates",
      },
      shareholders.length > 1 && {
        de: "Eine notarielle Vollmacht für jeden Gründer, der nicht teilnimmt",
        en: "A notarial power of attorney for any founder who does not attend",
      },
    ],
    trap: sentences(
      isVideo && {
        de: "Ohne anerkannten Online-Ausweis platzt der Termin: Probieren Sie die PIN vorher aus.",
        en: "Without an accepted electronic ID the appointment fails, so try the PIN beforehand.",
      },
      {
        de: "Die Unterschrift beschränkt die Haftung noch nicht. Bis zur Eintragung führen Sie den Zusatz „i.G.“, und wer für das Unternehmen handelt, haftet persönlich (§ 11 GmbHG).",
        en: "Signing does not limit liability yet. Until the register entry, add “i.G.” to the name; whoever acts for the company is personally liable (§ 11 GmbHG).",
      },
    ),
  };
};

export const bankAccount: Guide = (answers) => ({
  summary: {
    de: `Eröffnen Sie ein Konto auf den Namen „${answers.company.name} i.G.“.`,
    en: `Open an account in the name of “${answers.company.name} i.G.”.`,
  },
  after: "notary",
  turn: directorsTurn,
  bring: [
    theDeed,
    answers.agreement.kind === "custom" && { de: "Die Gesellschafterliste", en: "The shareholder list" },
    directorsIds,
    { de: "Die Angaben zu den wirtschaftlich Berechtigten", en: "The details of the beneficial owners" },
  ],
  trap: {
    de: "Nehmen Sie kein Privatkonto: Die Geschäftsführer versichern dem Gericht, dass das Geld dem Unternehmen zur freien Verfügung steht (§ 8 Abs. 2 GmbHG).",
    en: "Do not use a private account: the directors assure the court that the money is at the company's free disposal (§ 8 (2) GmbHG).",
  },
});

export const deposit: Guide = ({ company, capital }) => ({
  summary: sentences(
    {
      de: "Jeder Gründer überweist seinen Betrag auf das Geschäftskonto, erst nach der Beurkundung. Schicken Sie dann dem Notar den Beleg.",
      en: "Each founder transfers their amount to the business account, only after the deed is signed. Then send the notary the proof.",
    },
    company.legalForm === "ug" && {
      de: "Bei einer UG ist alles sofort und in Geld fällig (§ 5a Abs. 2 GmbHG).",
      en: "For a UG all of it is due at once, in cash (§ 5a (2) GmbHG).",
    },
  ),
  after: "bankAccount",
  turn: { isOwn: true, who: { de: "Jeder Gründer", en: "Each founder" } },
  bring: [
    {
      de: "Für den Notar: einen Kontoauszug, der jede Einzahlung zeigt",
      en: "For the notary: a bank statement that shows each payment",
    },
    capital.inKind === true && {
      de: "Die Sacheinlagen: Sie müssen vor der Anmeldung vollständig übergeben sein (§ 7 Abs. 3 GmbHG)",
      en: "The assets contributed: they must be handed over in full before the application (§ 7 (3) GmbHG)",
    },
  ],
  trap: {
    de: "Kaufen Sie mit dem Geld keinem Gründer etwas ab, etwa sein Auto. Das ist eine verdeckte Sacheinlage und befreit ihn nicht von seiner Einlage (§ 19 Abs. 4 GmbHG).",
    en: "Do not use the money to buy something from a founder, such as their car. That is a hidden contribution in kind and does not discharge what they owe (§ 19 (4) GmbHG).",
  },
});

export const register: Guide = (answers) => {
  const fee = exactEuros(costsOf(answers)?.courtCents ?? 0);
  return {
    summary: {
      de: "Mit dem Beleg meldet der Notar das Unternehmen an. Das Gericht trägt es ein und vergibt die HRB-Nummer. Danach nennen Ihre Geschäftsbriefe Rechtsform, Sitz, Gericht, Nummer und alle Geschäftsführer (§ 35a GmbHG).",
      en: "Once they have the proof, the notary files the application. The court enters the company and gives it an HRB number. From then on your letters state legal form, seat, court, number and all directors (§ 35a GmbHG).",
    },
    after: "deposit",
    turn: {
      isOwn: false,
      who: { de: "Notariat und Registergericht", en: "The notary and the register court" },
    },
    bring: [
      {
        de: `${fee} für das Gericht. Oft trägt es erst ein, wenn seine Rechnung bezahlt ist`,
        en: `${fee} for the court, which often waits until its bill is paid`,
      },
      {
        de: "Den Firmennamen am Briefkasten, damit diese Rechnung ankommt",
        en: "The company's name on the letterbox, so that this bill arrives",
      },
    ],
    trap: {
      de: `Kurz nach der Anmeldung kommen täuschend echte „Registerrechnungen“, oft mit ausländischer IBAN. Die echte kommt von der Justizkasse und lautet voraussichtlich auf ${fee}. Fragen Sie im Zweifel den Notar.`,
      en: `Convincing fake “register invoices” arrive soon after the application, often with a foreign IBAN. The real one comes from the court's cashier and should be for ${fee}. If in doubt, ask the notary.`,
    },
  };
};
