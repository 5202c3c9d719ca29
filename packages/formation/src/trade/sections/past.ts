import { field, section } from "@prokura/core";
import { contact } from "./contact";
import { updateBasics } from "./edits";

export const predecessor = section({
  title: { de: "Bisheriger Betrieb", en: "The business so far" },
  when: { "basics.reason": ["movedIn", "takeover", "changeOfForm", "conversion", "partnerJoined"] },
  update: updateBasics,
  fields: {
    formerName: field.text({
      unless: { "basics.reason": "movedIn" },
      label: { de: "Früherer Inhaber oder frühere Firma", en: "Former owner or name" },
      question: {
        de: "Wer hat den Betrieb bisher geführt, oder wie hieß er?",
        en: "Who ran the business until now, or what was it called?",
      },
      help: {
        de: "Damit findet das Amt die bisherige Anmeldung.",
        en: "This lets the office find the earlier registration.",
      },
      cues: ["vorgänger", "vorbesitzer", "predecessor"],
    }),
    knowsInsurer: field.yesNo({
      label: { de: "Unfallversicherung bekannt", en: "Knows insurer" },
      question: {
        de: "Wissen Sie, bei welcher Berufsgenossenschaft der Betrieb bisher war?",
        en: "Do you know which accident insurer (Berufsgenossenschaft) the business has been with?",
      },
      help: {
        de: "So wird er dort nicht doppelt erfasst. „Nicht bekannt“ lässt das Formular zu.",
        en: "This keeps it from being recorded twice. The form allows “not known”.",
      },
    }),
    accidentInsurer: field.text({
      when: { knowsInsurer: true },
      label: { de: "Bisherige Berufsgenossenschaft", en: "Accident insurer" },
      help: { de: "Sie steht auf dem Beitragsbescheid.", en: "It is named on the contribution notice." },
      cues: ["berufsgenossenschaft", "unfallversicherungsträger"],
    }),
    numberAtInsurer: field.text({
      when: { knowsInsurer: true },
      optional: true,
      label: { de: "Unternehmensnummer", en: "Number at insurer" },
      help: {
        de: "Die Unternehmensnummer vom Beitragsbescheid. Ohne sie steht im Formular „nicht bekannt“.",
        en: "The Unternehmensnummer on the contribution notice. Without it, the form says “not known”.",
      },
      maxLength: 30,
    }),
  },
});

export const formerPremises = section({
  title: { de: "Frühere Betriebsstätte", en: "Former premises" },
  when: { "basics.reason": "movedIn" },
  update: updateBasics,
  fields: {
    ...field.address({
      label: { de: "Frühere Anschrift", en: "Former address" },
      question: { de: "Wo war der Betrieb bisher?", en: "Where was the business until now?" },
      help: {
        de: "Das neue Amt benachrichtigt das bisherige.",
        en: "The new office tells the former one.",
      },
    }),
    ...contact,
  },
});
