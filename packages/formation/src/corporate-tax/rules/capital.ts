import { addMonths } from "@prokura/accounts/law";
import { formatDay, formatEuros, type Note } from "@prokura/core";
import { capitalLaw } from "../../law/capital-law";
import type { CorporateTax } from "../sections";

const { gmbhMinimum, paidInMinimum, paidInPart } = capitalLaw;

/** §§ 5, 5a GmbHG */
export function* capitalRules({ company: { legalForm }, capital }: CorporateTax): Generator<Note> {
  if (capital.amount === undefined) return;
  const [has, minimum] = [formatEuros(capital.amount), formatEuros(gmbhMinimum)];
  const fixes = ["company.legalForm"];
  if (legalForm === "gmbh" && capital.amount < gmbhMinimum) {
    yield {
      code: "capitalBelowMinimum",
      level: "blocks",
      at: "capital.amount",
      fixes,
      message: {
        de: `Eine GmbH hat mindestens ${minimum} Stammkapital, nicht ${has}. Nennen Sie das ganze Kapital, nicht nur das eingezahlte, oder berichtigen Sie die Rechtsform.`,
        en: `A GmbH has a capital of at least ${minimum}, not ${has}. Give all of it, not just what is paid in, or correct the legal form.`,
      },
    };
  }
  // A UG that has raised its capital may keep its name (§ 5a (5)).
  if (legalForm === "ug" && capital.amount >= gmbhMinimum) {
    yield {
      code: "capitalHighForUg",
      level: "warns",
      at: "capital.amount",
      message: {
        de: `Eine UG wird mit weniger als ${minimum} gegründet, hier stehen ${has}. Vergleichen Sie Kapital und Rechtsform mit der Urkunde.`,
        en: `A UG is founded with less than ${minimum}, and this says ${has}. Compare the capital and legal form with the deed.`,
      },
    };
  } else if (legalForm === "ug" && capital.inKind) {
    yield {
      code: "ugCashOnly",
      level: "blocks",
      at: "capital.inKind",
      fixes,
      message: {
        de: "Eine UG kann nur mit Geld gegründet werden (§ 5a Abs. 2 GmbHG). Was sie danach kauft oder geschenkt bekommt, ist keine Sachgründung.",
        en: "A UG can be founded with cash only (§ 5a (2) GmbHG). What it buys or is given afterwards is no contribution in kind.",
      },
    };
  }
}

/** § 20 (6) UmwStG. It warns, since the eight months may run from a contract that we do not know. */
export function* contributionRule({ founding, capital }: CorporateTax): Generator<Note> {
  const [{ notarisedOn }, { contributedOn }] = [founding, capital];
  if (!notarisedOn || !contributedOn || contributedOn >= addMonths(notarisedOn, -8)) return;
  yield {
    code: "contributionBackdated",
    level: "warns",
    at: "capital.contributedOn",
    message: {
      de: `Der Stichtag liegt mehr als acht Monate vor der Beurkundung am ${formatDay(notarisedOn)}. So weit lässt sich eine Einbringung nicht zurückbeziehen (§ 20 Abs. 6 UmwStG). Prüfen Sie das Datum.`,
      en: `That day is more than eight months before the deed of ${formatDay(notarisedOn)}. A contribution cannot be backdated that far (§ 20 (6) UmwStG). Check the date.`,
    },
  };
}

/** § 5a (2), § 7 (2) GmbHG. Before the application, any amount up to the capital can be true. */
export function* paidInRules({
  company,
  founding,
  capital: { amount, paidIn },
}: CorporateTax): Generator<Note> {
  if (amount === undefined || paidIn === undefined) return;
  const at = "capital.paidIn";
  if (paidIn > amount) {
    yield {
      code: "paidInAboveCapital",
      level: "blocks",
      at,
      fixes: ["capital.amount"],
      message: {
        de: `Eingezahlt sind ${formatEuros(paidIn)}, mehr als das Stammkapital von ${formatEuros(amount)}. Ein Aufgeld oder Darlehen zählt hier nicht mit.`,
        en: `${formatEuros(paidIn)} is paid in, more than the capital of ${formatEuros(amount)}. A premium or a loan does not count here.`,
      },
    };
  }
  const least = amount < gmbhMinimum ? amount : Math.max(paidInMinimum, amount * paidInPart);
  const isApplied = founding.register === "applied" || founding.register === "entered";
  const isTooSmall = company.legalForm === "gmbh" && amount < gmbhMinimum;
  if (!isApplied || isTooSmall || paidIn >= least) return;
  yield {
    code: "paidInBelowMinimum",
    level: "blocks",
    at,
    fixes: ["founding.register"],
    message: {
      de: `Zur Anmeldung beim Handelsregister mussten mindestens ${formatEuros(least)} eingezahlt sein, nicht ${formatEuros(paidIn)}. Es zählt die Einzahlung, nicht der heutige Kontostand.`,
      en: `At least ${formatEuros(least)} had to be paid in for the application to the register, not ${formatEuros(paidIn)}. What counts is what was paid in, not today's balance.`,
    },
  };
}
