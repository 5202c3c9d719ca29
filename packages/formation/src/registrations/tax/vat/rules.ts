import { vatLimitsIn, yearOf } from "@prokura/accounts/law";
import { type Day, formatEuros, type Note } from "@prokura/core";
import type { Filer } from "../filer";
import { joined } from "../joined";
import {
  cashAccountingText,
  crossingSaleText,
  returnsText,
  smallBusinessText,
  waiverText,
} from "./consequences";
import { type VatOutlook, vatOutlook } from "./outlook";
import { hasCase, type VatAnswers } from "./sections";

export function* vatRules(answers: VatAnswers, filer: Filer, today: Day): Generator<Note> {
  const outlook = vatOutlook(answers, filer, today);
  if (outlook) {
    yield* schemeRules(answers, outlook);
    yield* periodRules(answers, outlook);
    yield* turnoverGroundRules(answers, outlook);
  }
  if (filer.startsOn && !vatLimitsIn(yearOf(filer.startsOn))) {
    yield {
      code: "vatLimitsUnknown",
      level: "warns",
      at: "vat.scheme",
      message: {
        de: `Für einen Beginn im Jahr ${yearOf(filer.startsOn)} galten andere Umsatzgrenzen, die wir nicht prüfen. Fragen Sie das Finanzamt oder einen Steuerberater.`,
        en: `Other turnover limits applied to a start in ${yearOf(filer.startsOn)}, and we do not check those. Ask the tax office or a tax adviser.`,
      },
    };
  }
  if (answers.vat.cashGround === "liberalProfession" && filer.isProfessionWithoutBooks === false) {
    yield {
      code: "professionIsNoGround",
      level: "warns",
      at: "vat.cashGround",
      message: {
        de: "Dieser Grund gilt nur für freie Berufe, die keine Bücher führen. Nach Ihren Angaben passt eher der Umsatz als Grund.",
        en: "This ground is only for liberal professions that keep no books. Going by your answers, turnover is the likelier ground.",
      },
    };
  }
  yield* specialCaseRules(answers);
}

/** Each consequence is told once the turnover is known, and so before the choice. */
function* schemeRules({ vat: { scheme } }: VatAnswers, outlook: VatOutlook): Generator<Note> {
  const at = "vat.scheme";
  if (outlook.smallBusiness === "endsInFirstYear") {
    const message = smallBusinessText(outlook);
    if (!scheme) yield { code: "smallBusinessClosed", level: "informs", at, message };
    if (scheme !== "kleinunternehmer") return;
    yield {
      code: "smallBusinessOverLimit",
      level: "blocks",
      at,
      fixes: ["turnover.foundingYear"],
      message: joined(message, {
        de: "Wählen Sie die Regelbesteuerung oder berichtigen Sie die Schätzung.",
        en: "Choose standard taxation, or correct the estimate.",
      }),
    };
    return;
  }
  if (scheme !== "standard") {
    const message = joined(smallBusinessText(outlook), crossingSaleText(outlook));
    yield { code: `smallBusiness.${outlook.smallBusiness}`, level: "informs", at, message };
  }
  if (!scheme) yield { code: "waiverWouldBind", level: "informs", at, message: waiverText(outlook) };
  if (scheme === "standard") yield { code: "waiverBinds", level: "warns", at, message: waiverText(outlook) };
}

function* periodRules({ vat }: VatAnswers, outlook: VatOutlook): Generator<Note> {
  const { returns, limits } = outlook;
  if (vat.scheme !== "kleinunternehmer") {
    const code = `returnPeriod.${returns.isCertain ? returns.period : "founders"}`;
    yield { code, level: "informs", at: "vat.scheme", message: returnsText(outlook) };
  }
  if (vat.monthlyReturns && vat.balanceAmount !== undefined && vat.balanceAmount <= limits.monthlyAbove) {
    const [refund, limit] = [formatEuros(vat.balanceAmount), formatEuros(limits.monthlyAbove)];
    yield {
      code: "refundTooSmallForMonthly",
      level: "warns",
      at: "vat.monthlyReturns",
      message: {
        de: `Den Monat frei wählen kann, wer mehr als ${limit} Erstattung erwartet (§ 18 Abs. 2a UStG). Bei ${refund} kann das Finanzamt den Wunsch übergehen.`,
        en: `Monthly returns can be chosen with an expected refund above ${limit} (§ 18 (2a) UStG). At ${refund}, the tax office may disregard the request.`,
      },
    };
  }
}

function* turnoverGroundRules({ vat }: VatAnswers, outlook: VatOutlook): Generator<Note> {
  const message = cashAccountingText(outlook);
  if (!vat.accounting) {
    yield {
      code: `cashAccounting.${outlook.cashByTurnover}`,
      level: "informs",
      at: "vat.accounting",
      message,
    };
  }
  if (vat.cashGround !== "turnover") return;
  const at = "vat.cashGround";
  if (outlook.cashByTurnover === "doubtful")
    yield { code: "cashGroundDoubtful", level: "warns", at, message };
  if (outlook.cashByTurnover !== "closed") return;
  yield {
    code: "cashGroundOverLimit",
    level: "blocks",
    at,
    fixes: ["vat.accounting", "turnover.foundingYear"],
    message: joined(message, {
      de: "Wählen Sie die Sollversteuerung oder einen anderen Grund.",
      en: "Choose accrual (Soll), or another ground.",
    }),
  };
}

function* specialCaseRules(answers: VatAnswers): Generator<Note> {
  const { scheme, vatId } = answers.vat;
  if (hasCase(answers, "businessBought") && scheme === "kleinunternehmer") {
    yield {
      code: "boughtTurnoverMayCount",
      level: "warns",
      at: "special.cases",
      message: {
        de: "Klären Sie mit dem Finanzamt, ob der Umsatz des übernommenen Betriebs für die Kleinunternehmergrenze mitzählt.",
        en: "Ask the tax office whether the turnover of the business you bought counts towards the Kleinunternehmer limit.",
      },
    };
  }
  if (vatId === "notNeeded" && (hasCase(answers, "oneStopShop") || hasCase(answers, "marketplaces"))) {
    yield {
      code: "vatIdNeeded",
      level: "warns",
      at: "vat.vatId",
      message: {
        de: "Für den One-Stop-Shop und für Online-Marktplätze brauchen Sie in aller Regel eine USt-IdNr. Sie können sie hier gleich beantragen.",
        en: "The One-Stop-Shop and online marketplaces nearly always need a VAT ID. You can apply for it here.",
      },
    };
  }
}
