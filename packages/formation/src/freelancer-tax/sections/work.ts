import { field, section } from "@prokura/core";
import { updateActivity } from "./edits";

export const work = section({
  title: { de: "Tätigkeit", en: "Activity" },
  update: updateActivity,
  fields: {
    activity: field.text({
      label: { de: "Art der Tätigkeit", en: "Activity" },
      question: { de: "Womit machen Sie sich selbständig?", en: "What work will you do for yourself?" },
      help: {
        de: "Genau und auf Deutsch, in bis zu 200 Zeichen. Daran erkennt das Finanzamt, ob es ein freier Beruf oder ein Gewerbe ist.",
        en: "Precisely and in German, in up to 200 characters. From it the tax office tells a liberal profession from a trade.",
      },
      assist: {
        action: "freelancer_tax.check_profession",
        label: { de: "Freier Beruf oder Gewerbe?", en: "Liberal profession or trade?" },
      },
      forModel: "In German",
      maxLength: 1000,
    }),
    legalForm: field.choice({
      label: { de: "Freier Beruf oder Gewerbe", en: "Liberal profession or trade" },
      question: {
        de: "Melden Sie einen freien Beruf oder ein Gewerbe an?",
        en: "Are you registering a liberal profession or a trade?",
      },
      help: {
        de: "Davon hängen Gewerbesteuer und Buchführung ab. Sie geben Ihre Einschätzung an, das Finanzamt entscheidet.",
        en: "Trade tax and bookkeeping depend on it. You give your view, and the tax office decides.",
      },
      forModel: "The user's choice",
      options: {
        freelancer: {
          label: { de: "Freier Beruf", en: "Liberal profession" },
          help: {
            de: "Wissenschaft, Kunst, Schreiben, Unterricht und die Berufe des § 18 EStG. Ohne Gewerbeanmeldung und Gewerbesteuer.",
            en: "Science, art, writing, teaching and the professions of § 18 EStG. No trade registration and no trade tax.",
          },
          cues: ["freiberufler", "freiberuflerin", "freiberuflich", "freien beruf", "freelancer"],
        },
        soleTrader: {
          label: { de: "Gewerbe", en: "Trade" },
          help: {
            de: "Fast alles andere, etwa Handel, Handwerk und Vermittlung. Mit Gewerbeanmeldung.",
            en: "Nearly everything else, such as selling, crafts and brokering. Needs a trade registration too.",
          },
          cues: ["gewerblich", "gewerbetreibender", "gewerbetreibende", "kleingewerbe", "trader"],
        },
      },
    }),
    startsOn: field.date({
      label: { de: "Beginn der Tätigkeit", en: "Starts on" },
      question: {
        de: "Wann beginnt oder begann die Tätigkeit?",
        en: "When does the work start, or when did it?",
      },
      help: {
        de: "Vorbereitungen wie Einkäufe zählen schon. Ab diesem Tag haben Sie einen Monat für den Fragebogen.",
        en: "Preparations such as purchases already count. From that day you have one month to hand in this questionnaire.",
      },
      forModel: "Preparations count",
      cues: ["beginn", "start", "startdatum", "start date"],
    }),
  },
});
