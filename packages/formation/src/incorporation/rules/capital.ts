import { amountChoice, formatEuros, type Note, sum } from "@prokura/core";
import { capitalLaw } from "../../law/capital-law";
import { costsOf } from "../costs";
import type { Incorporation } from "../sections";
import { allotted, cashDue, type Holdings, inKindPart } from "../shares";

const { gmbhMinimum, paidInMinimum } = capitalLaw;

export function* amountRules(answers: Incorporation): Generator<Note> {
  const { legalForm } = answers.company;
  const { amount } = answers.capital;
  const at = "capital.amount";
  if (amount === undefined) {
    if (!legalForm) return;
    const usual = legalForm === "ug" ? [1_000_00, 2_500_00, 5_000_00] : [gmbhMinimum];
    const message = { de: "Zum Beispiel:", en: "For example:" };
    yield { code: "usualCapital", level: "suggests", at, message, choices: usual.map(amountChoice) };
    return;
  }
  const [has, limit] = [formatEuros(amount), formatEuros(gmbhMinimum)];
  if (legalForm === "gmbh" && amount < gmbhMinimum) {
    yield {
      code: "capitalBelowMinimum",
      level: "blocks",
      at,
      fixes: ["company.legalForm"],
      message: {
        de: `Eine GmbH braucht mindestens ${limit}, nicht ${has}. Erhöhen Sie das Stammkapital oder wählen Sie die UG.`,
        en: `A GmbH needs at least ${limit}, not ${has}. Raise the capital or choose a UG.`,
      },
    };
  }
  if (legalForm === "ug" && amount >= gmbhMinimum) {
    yield {
      code: "capitalTooHighForUg",
      level: "blocks",
      at,
      fixes: ["company.legalForm"],
      message: {
        de: `Eine UG bleibt unter ${limit}. Senken Sie das Stammkapital von ${has} oder wählen Sie die GmbH.`,
        en: `A UG stays below ${limit}. Lower the capital from ${has} or choose a GmbH.`,
      },
    };
  }
  const founders = answers.shareholders.length;
  if (amount < founders * 100) {
    yield {
      code: "capitalBelowFounders",
      level: "blocks",
      at,
      message: {
        de: `Jeder Gründer übernimmt mindestens 1 €. Erhöhen Sie das Stammkapital von ${has} auf mindestens ${formatEuros(founders * 100)}.`,
        en: `Each founder takes at least 1 €. Raise the capital from ${has} to at least ${formatEuros(founders * 100)}.`,
      },
    };
  }
  const fees = costsOf(answers)?.totalCents ?? 0;
  if (amount < fees) {
    yield {
      code: "capitalBelowCosts",
      level: "warns",
      at,
      message: {
        de: `Notar und Gericht kosten etwa ${formatEuros(fees)}, mehr als das Stammkapital von ${has}. Für die ersten Rechnungen des Unternehmens bleibt dann kaum Geld.`,
        en: `Notary and court cost about ${formatEuros(fees)}, more than the capital of ${has}. That leaves little for the company's first bills.`,
      },
    };
  }
}

/** § 5 (3) GmbHG. While a share is still unanswered, only too much is a mismatch. */
export function* nominalSumRule(answers: Holdings): Generator<Note> {
  const { shareholders, capital } = answers;
  const total = allotted(answers.shareholders);
  if (capital.amount === undefined || total === 0 || total === capital.amount) return;
  if (total < capital.amount && shareholders.some((holder) => holder.nominal === undefined)) return;
  const shares = shareholders.flatMap(({ id, nominal }) => (nominal ? [`shareholders.${id}.nominal`] : []));
  yield {
    code: "nominalSumMismatch",
    level: "blocks",
    at: "capital",
    fixes: [...(total < capital.amount ? ["shareholders"] : []), ...shares, "capital.amount"],
    message: {
      de: `Die Anteile ergeben zusammen ${formatEuros(total)}, das Stammkapital beträgt aber ${formatEuros(capital.amount)}.`,
      en: `The shares add up to ${formatEuros(total)}, but the capital is ${formatEuros(capital.amount)}.`,
    },
  };
}

/** § 5a (2), (3) GmbHG */
export function* ugRules({ company, capital }: Incorporation): Generator<Note> {
  if (company.legalForm !== "ug") return;
  if (capital.amount !== undefined) {
    yield {
      code: "ugReserve",
      level: "informs",
      at: "capital.amount",
      message: {
        de: `Eine UG legt jedes Jahr ein Viertel ihres Überschusses zurück. Das endet erst mit einer förmlichen Kapitalerhöhung auf ${formatEuros(gmbhMinimum)} (§ 5a Abs. 3, 5 GmbHG).`,
        en: `A UG puts a quarter of each year's surplus into a reserve. That ends only with a formal capital increase to ${formatEuros(gmbhMinimum)} (§ 5a (3), (5) GmbHG).`,
      },
    };
  }
  if (capital.payIn !== "full") {
    yield {
      code: "ugMustPayInFull",
      level: "blocks",
      at: "capital.payIn",
      message: {
        de: "Bei einer UG muss das ganze Stammkapital vor der Anmeldung eingezahlt sein.",
        en: "A UG's whole capital has to be paid in before registration.",
      },
    };
  }
  if (capital.inKind) {
    yield {
      code: "ugCashOnly",
      level: "blocks",
      at: "capital.inKind",
      fixes: ["company.legalForm"],
      message: {
        de: "Eine UG erlaubt keine Sacheinlagen. Zahlen Sie in Geld ein oder wählen Sie die GmbH.",
        en: "A UG allows no contributions in kind. Pay in cash or choose a GmbH.",
      },
    };
  }
}

/** § 7 (2) sentence 2 GmbHG. Paying all or half of a lawful capital always meets it. */
export function* totalPayInRule(answers: Incorporation): Generator<Note> {
  const { company, capital, shareholders } = answers;
  if (company.legalForm !== "gmbh" || capital.payIn !== "individual") return;
  if (allotted(shareholders) !== capital.amount) return;
  const payers = shareholders.filter((holder) => holder.contribution !== "inKind");
  if (payers.some((holder) => holder.paidIn === undefined)) return;
  const total = sum(shareholders.map((holder) => cashDue(holder, answers) + inKindPart(holder)));
  if (total >= paidInMinimum) return;
  yield {
    code: "paidInBelowMinimum",
    level: "blocks",
    at: "capital",
    fixes: [...payers.map(({ id }) => `shareholders.${id}.paidIn`), "capital.payIn"],
    message: {
      de: `Vor der Anmeldung kommen ${formatEuros(total)} zusammen, nötig sind ${formatEuros(paidInMinimum)}.`,
      en: `${formatEuros(total)} is paid in before registration, but ${formatEuros(paidInMinimum)} is required.`,
    },
  };
}

export function* inKindRules({ company, capital, shareholders }: Incorporation): Generator<Note> {
  const at = "capital.inKind";
  if (capital.inKind === false && capital.amount !== undefined) {
    yield {
      code: "hiddenContribution",
      level: "informs",
      at,
      message: {
        de: "Kauft das Unternehmen mit dem eingezahlten Geld einem Gründer etwas ab, etwa sein Auto, ist das eine verdeckte Sacheinlage: Die Einlage gilt dann nicht als erbracht (§ 19 Abs. 4 GmbHG).",
        en: "If the company uses the paid-in cash to buy something from a founder, such as their car, that is a hidden contribution in kind and does not settle what the founder owes (§ 19 (4) GmbHG).",
      },
    };
  }
  if (!capital.inKind || company.legalForm === "ug") return;
  yield {
    code: "inKindPaperwork",
    level: "warns",
    at,
    message: {
      de: "Sacheinlagen brauchen einen Sachgründungsbericht und einen Wertnachweis, und die Sachen müssen vor der Anmeldung vollständig übergeben sein (§ 5 Abs. 4, § 7 Abs. 3 GmbHG).",
      en: "Contributions in kind need a founders' report and proof of value, and the assets must be handed over in full before registration (§ 5 (4), § 7 (3) GmbHG).",
    },
  };
  if (
    allotted(shareholders) === capital.amount &&
    shareholders.every((holder) => holder.contribution === "cash")
  ) {
    yield {
      code: "nobodyContributesInKind",
      level: "blocks",
      at,
      fixes: shareholders.map(({ id }) => `shareholders.${id}.contribution`),
      message: {
        de: "Es sind Sacheinlagen vorgesehen, aber alle Gesellschafter zahlen in Geld.",
        en: "Contributions in kind are planned, but every shareholder pays in cash.",
      },
    };
  }
}
