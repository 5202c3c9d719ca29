import { listOf, type Text } from "@prokura/core";
import { fullName } from "../incorporation/sections/person";
import { licenceFlags } from "../law/licence-flags";
import { defineRegistration } from "../registrations/define-registration";
import { gewA1Sheet } from "./document";
import { tradeFlow } from "./flow";
import { activitiesOf, businessName, isCompany } from "./particulars";
import type { Trade } from "./sections";
import { tradeSheet } from "./sheet";

function enclosures(answers: Trade): Text[] {
  const { basics, permits, owners } = answers;
  const everyone = listOf(owners.map(fullName));
  const withTitle = listOf(owners.filter((owner) => owner.residenceTitle === "held").map(fullName));
  const isSupervised = licenceFlags(activitiesOf(answers)).some(({ code }) => code === "reliabilityCheck");
  const needed: (Text | false | undefined)[] = [
    { de: `Ausweis oder Reisepass von ${everyone.de}`, en: `Identity card or passport of ${everyone.en}` },
    basics.inRegister
      ? { de: "Auszug aus dem Handelsregister", en: "Extract from the commercial register" }
      : isCompany(answers) && {
          de: "Gründungsurkunde und die Zustimmung der Gründer zum Beginn vor der Eintragung",
          en: "The deed, and the founders' authority to start before the register entry",
        },
    permits.licence === "held" && { de: "Die Erlaubnis", en: "The licence" },
    permits.craftCard === "held" && { de: "Die Handwerkskarte", en: "The Handwerkskarte" },
    withTitle.de !== "" && {
      de: `Aufenthaltstitel von ${withTitle.de}, mit Zusatzblatt`,
      en: `Residence title of ${withTitle.en}, with its supplementary sheet`,
    },
    isSupervised && {
      de: "Falls das Gewerbe überwachungsbedürftig ist: Führungszeugnis und Auskunft aus dem Gewerbezentralregister, zur Vorlage bei der Behörde beantragt",
      en: "If the trade is a supervised one: a certificate of conduct and an extract from the central trade register, ordered to be sent to the office",
    },
  ];
  return needed.flatMap((text) => text || []);
}

export const tradeRegistration = defineRegistration({
  flow: tradeFlow,
  title: tradeFlow.declaration.title,
  link: {
    id: "trade.get_submission_link",
    label: { de: "Gewerbeanmeldung prüfen", en: "Review the trade registration" },
    summary: {
      de: "Den Link zur Vorschau holen, auf der die Gewerbeanmeldung geprüft und abgegeben wird",
      en: "Get the link to the preview page where the trade registration is checked and submitted",
    },
    instructions: "This sends nothing, and it is your last step.",
  },
  goesTo: "tradeOffice",
  name: businessName,
  office: ({ office }) => office.tradeOffice,
  sheet: tradeSheet,
  documents: [gewA1Sheet],
  enclosures,
  nextSteps: [
    {
      de: "Das Gewerbeamt bescheinigt den Empfang binnen drei Tagen: Das ist Ihr Gewerbeschein. Die Gebühr liegt je nach Ort bei etwa 20 bis 60 €.",
      en: "The trade office confirms receipt within three days: that is your Gewerbeschein. The fee is about 20 to 60 €, depending on the town.",
    },
    {
      de: "Es benachrichtigt Finanzamt, Kammer und Unfallversicherung. Den Fragebogen zur steuerlichen Erfassung müssen Sie trotzdem selbst abgeben.",
      en: "It tells the tax office, the chamber and the accident insurer. You still have to file the tax registration questionnaire yourself.",
    },
    {
      de: "Vorsicht vor amtlich wirkender Post von „Gewerberegistern“ und Branchenbüchern. Das sind private Angebote, die Sie nicht bezahlen müssen.",
      en: "Beware of official-looking post from “trade registers” and business directories. These are private offers, which you need not pay for.",
    },
  ],
});
