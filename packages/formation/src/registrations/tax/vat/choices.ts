import { type Field, field, typedText } from "@prokura/core";
import { vatId } from "../../identifiers";
import type { FilerKind } from "../filer";

const standard = { scheme: "standard" };

const grounds = {
  turnover: {
    label: { de: "Umsatz unter der Grenze", en: "Turnover" },
    help: {
      de: "Der Umsatz des Gründungsjahres, aufs Jahr hochgerechnet, bleibt in der Grenze des § 20 UStG. Der übliche Grund.",
      en: "The founding year's turnover, scaled to a full year, is within the limit of § 20 UStG. The usual ground.",
    },
    cues: ["umsatz"],
  },
  bookkeepingRelief: {
    label: { de: "Von der Buchführung befreit", en: "Bookkeeping relief" },
    help: {
      de: "Nur mit einer Bewilligung des Finanzamts nach § 148 AO. Das ist selten.",
      en: "Only where the tax office has granted it under § 148 AO, which is rare.",
    },
  },
};

const liberalProfession = {
  label: { de: "Freier Beruf", en: "Liberal profession" },
  help: {
    de: "Bei jedem Umsatz, solange Sie keine Bücher führen.",
    en: "At any turnover, as long as you keep no double-entry books.",
  },
  cues: ["freiberufler", "freiberuflich"],
};

type CashGround = keyof typeof grounds | "liberalProfession";

/** The profession is no ground for a company, whatever it does. */
function cashGround(kind: FilerKind): Field<CashGround> {
  const declaration = {
    when: { accounting: "cash" },
    label: { de: "Grund für die Istversteuerung", en: "Ground for cash accounting" },
    question: {
      de: "Aus welchem Grund beantragen Sie die Istversteuerung?",
      en: "On which ground are you applying for cash accounting?",
    },
    help: {
      de: "Das Finanzamt gestattet sie nur aus einem dieser Gründe.",
      en: "The tax office allows it only on one of these grounds.",
    },
  };
  return kind === "company"
    ? field.choice({ ...declaration, options: grounds })
    : field.choice({ ...declaration, options: { ...grounds, liberalProfession } });
}

/** "Soll" and "Ist" are everyday words, so they name an option only when they stand alone. */
function byShortName(choice: Field<"accrual" | "cash">): Field<"accrual" | "cash"> {
  const read: typeof choice.read = (given, around) =>
    choice.read(typedText(given).replace(/^(soll|ist)\.?$/i, "$1versteuerung"), around);
  return { ...choice, read };
}

export function choiceFields(kind: FilerKind) {
  return {
    scheme: field.choice({
      label: { de: "Kleinunternehmer oder Regelbesteuerung", en: "VAT scheme" },
      question: {
        de: "Möchten Sie Kleinunternehmer sein oder Umsatzsteuer berechnen?",
        en: "Would you like to be a Kleinunternehmer, or to charge VAT?",
      },
      help: {
        de: "Davon hängt ab, was auf Ihren Rechnungen steht und ob Sie Vorsteuer zurückbekommen.",
        en: "It decides what your invoices show and whether you get input VAT back.",
      },
      forModel: "The user's choice, once they know the consequences",
      options: {
        kleinunternehmer: {
          label: { de: "Kleinunternehmer", en: "Kleinunternehmer" },
          help: {
            de: "Keine Umsatzsteuer auf Rechnungen und meist keine Voranmeldungen, aber auch keine Vorsteuer zurück. Nur bei kleinem Umsatz.",
            en: "No VAT on invoices and usually no VAT returns, but no input VAT back either. Only for a small turnover.",
          },
          cues: ["kleinunternehmerregelung", "kleinunternehmerin", "small business"],
        },
        standard: {
          label: { de: "Regelbesteuerung", en: "Standard taxation" },
          help: {
            de: "Sie berechnen Umsatzsteuer und bekommen Vorsteuer zurück. Könnten Sie Kleinunternehmer sein, ist das ein Verzicht für fünf Kalenderjahre.",
            en: "You charge VAT and get input VAT back. If you could be a Kleinunternehmer, this waives it for five calendar years.",
          },
          cues: [
            "standard",
            "verzicht",
            "verzichten",
            "waive",
            "waiver",
            "charge vat",
            "umsatzsteuer berechnen",
          ],
        },
      },
    }),
    balance: field.choice({
      when: standard,
      label: { de: "Zahllast oder Erstattung", en: "VAT payable or refund" },
      question: {
        de: "Werden Sie im Gründungsjahr unter dem Strich Umsatzsteuer zahlen oder erstattet bekommen?",
        en: "On balance, will you pay VAT in the founding year or get a refund?",
      },
      help: {
        de: "Umsatzsteuer auf Ihren Rechnungen abzüglich Vorsteuer aus Einkäufen. Das Finanzamt legt danach fest, wie oft Sie melden.",
        en: "VAT on your invoices less input VAT on purchases. The tax office uses it to set how often you file.",
      },
      options: {
        payable: { label: { de: "Zahllast", en: "Payable" }, cues: ["zahlen", "pay"] },
        refund: {
          label: { de: "Erstattung", en: "Refund" },
          help: {
            de: "Etwa bei großen Anschaffungen zu Beginn.",
            en: "For instance with large purchases at the start.",
          },
          cues: ["überschuss", "erstattet"],
        },
      },
    }),
    balanceAmount: field.estimate({
      when: standard,
      label: { de: "Geschätzter Betrag", en: "Estimate for the founding year" },
      question: { de: "Wie viel ungefähr, im Gründungsjahr?", en: "Roughly how much, in the founding year?" },
      help: {
        de: "Nur für den Meldezeitraum. Gezahlt wird später nach den wirklichen Zahlen.",
        en: "Only for the return period. What you pay later follows the real figures.",
      },
    }),
    monthlyReturns: field.yesNo({
      when: { balance: "refund" },
      label: { de: "Freiwillig monatlich melden", en: "Opts for monthly returns" },
      question: {
        de: "Möchten Sie die Umsatzsteuer freiwillig monatlich melden?",
        en: "Would you like to opt for monthly VAT returns?",
      },
      help: {
        de: "Eine hohe Erstattung kommt so früher. Die Wahl gilt für das Kalenderjahr.",
        en: "A large refund then arrives sooner. The choice holds for the calendar year.",
      },
    }),
    accounting: byShortName(
      field.choice({
        label: { de: "Soll- oder Istversteuerung", en: "When VAT falls due" },
        question: {
          de: "Soll die Umsatzsteuer mit der Leistung fällig werden (Soll) oder erst mit der Zahlung (Ist)?",
          en: "Should VAT fall due when you deliver (Soll) or only once you are paid (Ist)?",
        },
        help: {
          de: "Das bestimmt, ob Sie die Steuer vorstrecken. Für Kleinunternehmer zählt es, sobald sie die Grenze überschreiten.",
          en: "It decides whether you advance the tax. For a Kleinunternehmer it matters once the limit is crossed.",
        },
        options: {
          accrual: {
            label: { de: "Sollversteuerung", en: "Accrual (Soll)" },
            help: {
              de: "Die Regel: Sie schulden die Steuer mit der Leistung, auch wenn der Kunde noch nicht gezahlt hat.",
              en: "The default: you owe the tax once you deliver, even if the customer has not paid yet.",
            },
            cues: ["accrual", "soll-versteuerung", "vereinbarten entgelten"],
          },
          cash: {
            label: { de: "Istversteuerung", en: "Cash (Ist)" },
            help: {
              de: "Auf Antrag: Sie schulden die Steuer erst, wenn das Geld eingeht.",
              en: "On application: you owe the tax only when the money comes in.",
            },
            cues: ["cash", "ist-versteuerung", "vereinnahmten entgelten"],
          },
        },
      }),
    ),
    cashGround: cashGround(kind),
    vatId: field.choice({
      label: { de: "Umsatzsteuer-Identifikationsnummer", en: "VAT ID" },
      question: { de: "Brauchen Sie eine USt-IdNr.?", en: "Do you need a VAT ID (USt-IdNr.)?" },
      help: {
        de: "Für Geschäfte mit Unternehmen in anderen EU-Ländern, auch beim Einkauf von Software oder Werbung. Sie kostet nichts und kann auf Rechnungen die Steuernummer ersetzen.",
        en: "For trade with businesses elsewhere in the EU, including buying software or advertising. It is free and can replace the Steuernummer on invoices.",
      },
      cues: ["ust-idnr", "ust-id"],
      options: {
        apply: { label: { de: "Beantragen", en: "Apply" }, cues: ["ja", "yes"] },
        existing: { label: { de: "Schon vorhanden", en: "Existing" }, cues: ["vorhanden", "have one"] },
        notNeeded: { label: { de: "Nicht nötig", en: "Not needed" }, cues: ["nein", "no"] },
      },
    }),
    vatIdNumber: vatId({
      when: { vatId: "existing" },
      label: { de: "Vorhandene USt-IdNr.", en: "VAT ID number" },
      help: {
        de: "DE und neun Ziffern. Das Finanzamt verknüpft sie mit der neuen Steuernummer.",
        en: "DE and nine digits. The tax office links it to the new Steuernummer.",
      },
    }),
  };
}
