import type { Note } from "@prokura/core";
import { licenceFlags } from "../../law/licence-flags";
import { activitiesOf } from "../particulars";
import type { Trade } from "../sections";

/** Keywords only ever warn: whether a licence is needed is the founder's answer. */
export function* flagRules(answers: Trade): Generator<Note> {
  const { business, permits } = answers;
  const flags = licenceFlags(activitiesOf(answers));
  const held: Record<string, boolean> = {
    craftsRoll: permits.craftCard === "held",
    craftNotice: permits.craftCard === "held",
    reliabilityCheck: false,
  };
  for (const { code, message } of flags) {
    if (!(held[code] ?? permits.licence === "held"))
      yield { code, level: "warns", at: "business.activity", message };
  }
  if (business.sectors?.includes("craft") === false && flags.some(({ code }) => code === "craftsRoll")) {
    yield {
      code: "craftNotTicked",
      level: "warns",
      at: "business.sectors",
      message: {
        de: "Die Tätigkeit klingt nach einem Handwerk. Ist sie eines, wählen Sie auch „Handwerk“; dann fragen wir nach der Handwerkskarte.",
        en: "The activity sounds like a craft. If it is one, choose “Craft” as well; we then ask about the Handwerkskarte.",
      },
    };
  }
  if (business.establishment === "itinerantTrade" && permits.licence !== "held") {
    yield {
      code: "itinerantCard",
      level: "warns",
      at: "business.establishment",
      message: {
        de: "Ein Reisegewerbe braucht meist eine Reisegewerbekarte (§ 55 GewO), die Sie eigens beantragen. Dieses Formular ist für die Fälle, die ohne sie auskommen (§ 55c GewO).",
        en: "Itinerant trade usually needs a Reisegewerbekarte (§ 55 GewO), which you apply for separately. This form is for the cases that do without one (§ 55c GewO).",
      },
    };
  }
}

/** The form takes "no" for an answer, so neither stands in the way of handing it in. */
export function* outstandingRules({ permits: { licence, craftCard } }: Trade): Generator<Note> {
  if (licence === "notYet") {
    yield {
      code: "licenceOutstanding",
      level: "warns",
      at: "permits.licence",
      message: {
        de: "Beginnen Sie erst, wenn die Erlaubnis erteilt ist. Die Anmeldung ersetzt sie nicht; ohne sie drohen Bußgeld oder Strafe.",
        en: "Do not start until the licence is granted. Registering does not replace it, and trading without it risks a fine or prosecution.",
      },
    };
  }
  if (craftCard === "notYet") {
    yield {
      code: "craftCardOutstanding",
      level: "warns",
      at: "permits.craftCard",
      message: {
        de: "Beginnen Sie erst, wenn der Betrieb in der Handwerksrolle steht (§ 1 HwO). Das Gewerbeamt wird die Handwerkskarte sehen wollen (§ 16 HwO).",
        en: "Do not start until the business is on the crafts roll (§ 1 HwO). The trade office will want to see the Handwerkskarte (§ 16 HwO).",
      },
    };
  }
}
