import { type Note, sameWords } from "@prokura/core";
import type { FreelancerTax } from "../sections";

export function* placeRules({ person, premises, management }: FreelancerTax): Generator<Note> {
  const at = "office.taxOffice";
  if (person.country !== "DE") {
    yield {
      code: "homeAbroad",
      level: "warns",
      at,
      message: {
        de: "Ohne Wohnsitz in Deutschland gelten eigene Regeln für die Zuständigkeit, und das Finanzamt kann einen anderen Fragebogen verlangen. Fragen Sie vorab das Finanzamt am Ort Ihrer Tätigkeit.",
        en: "Without a home in Germany, other rules decide which tax office is responsible, and it may want a different questionnaire. Ask the tax office where you work beforehand.",
      },
    };
    return;
  }
  const town = management.city ?? premises.city;
  if (town && person.city && !sameWords(town, person.city)) {
    yield {
      code: "businessInAnotherTown",
      level: "informs",
      at,
      message: {
        de: `Sie wohnen in ${person.city}, das Unternehmen ist in ${town}. Für Gewinn und Umsatzsteuer kann das Finanzamt dort zuständig sein (§§ 18, 21 AO); dann bekommen Sie zwei Steuernummern.`,
        en: `You live in ${person.city}, and the business is in ${town}. The tax office there may be responsible for its profit and VAT (§§ 18, 21 AO), and you would then have two tax numbers.`,
      },
    };
  }
}

export function* businessRules(answers: FreelancerTax): Generator<Note> {
  const { work, business, register, special, vatStatus } = answers;
  if (work.legalForm === "freelancer" && business.cases?.includes("commercialRegister")) {
    yield {
      code: "freelancerInRegister",
      level: "warns",
      at: "business.cases",
      fixes: ["work.legalForm"],
      message: {
        de: "Ins Handelsregister kommt als Einzelperson nur, wer ein Gewerbe betreibt (§§ 1, 2 HGB). Sie melden aber einen freien Beruf an.",
        en: "Only someone who runs a trade is entered in the commercial register on their own (§§ 1, 2 HGB), but you are registering a liberal profession.",
      },
    };
  }
  if (register.number?.toUpperCase().startsWith("HRB")) {
    yield {
      code: "companyNumber",
      level: "warns",
      at: "register.number",
      message: {
        de: "HRB-Nummern haben Kapitalgesellschaften, und für sie gibt es einen eigenen Fragebogen. Einzelkaufleute stehen unter HRA.",
        en: "HRB numbers belong to companies, which have a questionnaire of their own. Sole merchants are under HRA.",
      },
    };
  }
  if (
    business.origin &&
    special.cases &&
    special.cases.includes("businessBought") !== (business.origin === "takenOver") &&
    business.origin !== "converted"
  ) {
    yield {
      code: "takeoverStatedOnce",
      level: "warns",
      at: "special.cases",
      fixes: ["business.origin"],
      message: {
        de: "Gründungsform und besondere Fälle sagen Verschiedenes dazu, ob Sie einen Betrieb übernommen haben. Meist gehört eine Übernahme an beide Stellen.",
        en: "The origin of the business and the special cases differ on whether you took one over. A takeover usually belongs in both places.",
      },
    };
  }
  if (vatStatus.cases?.some((one) => one !== "influencer")) {
    yield {
      code: "allTurnoverCounts",
      level: "warns",
      at: "turnover.foundingYear",
      message: {
        de: "Für die Umsatzsteuer zählen alle Ihre Tätigkeiten zusammen, auch eine Organgesellschaft (§ 2 UStG). Der Umsatz des Vorjahres und ein früherer Verzicht gelten dann weiter; unsere Hinweise für Gründer berücksichtigen das nicht.",
        en: "For VAT, all your activities count together, a controlled company included (§ 2 UStG). Last year's turnover and an earlier waiver then still count, which our notes for founders do not allow for.",
      },
    };
  }
}
