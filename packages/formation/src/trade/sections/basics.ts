import { field, section } from "@prokura/core";
import { updateBasics } from "./edits";
import { registerNumber } from "./register-number";

const registered = { inRegister: true };

export const basics = section({
  title: { de: "Grunddaten", en: "Basics" },
  intro: {
    de: "Wer ausschließlich einen freien Beruf ausübt, meldet kein Gewerbe an, sondern sich nur beim Finanzamt.",
    en: "Someone who works only in a liberal profession registers no trade, just with the tax office.",
  },
  update: updateBasics,
  fields: {
    legalForm: field.choice({
      label: { de: "Rechtsform", en: "Legal form" },
      question: { de: "Wer betreibt das Gewerbe?", en: "Who runs the trade?" },
      help: {
        de: "Eine Gesellschaft meldet selbst an, vertreten durch ihre Geschäftsführer.",
        en: "A company registers in its own name, represented by its directors.",
      },
      options: {
        soleTrader: {
          label: { de: "Einzelunternehmen", en: "Sole trader" },
          help: {
            de: "Sie allein, auch als Kleingewerbe oder e.K.",
            en: "You alone, also as a small trade or a registered merchant (e.K.).",
          },
          cues: ["einzelunternehmer", "einzelunternehmerin", "kleingewerbe", "ich allein", "just me"],
        },
        ug: {
          label: { de: "UG", en: "UG" },
          help: { de: "Ab der Beurkundung.", en: "From the day of the deed." },
          cues: ["ug (haftungsbeschränkt)", "unternehmergesellschaft"],
        },
        gmbh: {
          label: { de: "GmbH", en: "GmbH" },
          help: { de: "Ab der Beurkundung.", en: "From the day of the deed." },
        },
      },
    }),
    inRegister: field.yesNo({
      label: { de: "Im Handelsregister eingetragen", en: "In the commercial register" },
      question: {
        de: "Ist das Unternehmen im Handelsregister eingetragen?",
        en: "Is the business entered in the commercial register?",
      },
      help: {
        de: "Einzelunternehmen sind es meist nicht. Eine UG oder GmbH kann schon vorher anmelden: Wir ergänzen dann „(in Gründung)“.",
        en: "Most sole traders are not. A UG or GmbH can register its trade before the entry: we then add “(in Gründung)”.",
      },
      cues: ["handelsregister", "eingetragen", "registered"],
    }),
    name: field.text({
      unless: { legalForm: "soleTrader", inRegister: false },
      label: { de: "Firma", en: "Registered name" },
      question: { de: "Wie lautet die Firma?", en: "What is the registered name?" },
      help: {
        de: "Mit Rechtsform, genau wie im Register oder in der Gründungsurkunde.",
        en: "With the legal form, exactly as in the register or the deed.",
      },
      cues: ["firmenname", "company name"],
    }),
    registerCourt: field.text({
      when: registered,
      label: { de: "Registergericht", en: "Register court" },
      help: {
        de: "Zum Beispiel Amtsgericht Dresden. Die Nummer gilt nur zusammen mit ihrem Gericht.",
        en: "Such as Amtsgericht Dresden. The number is unique only together with its court.",
      },
      cues: ["amtsgericht"],
      maxLength: 100,
    }),
    registerNumber: registerNumber({
      when: registered,
      label: { de: "Registernummer", en: "Register number" },
      help: {
        de: "Aus dem Registerauszug: HRB 12345 bei einer Gesellschaft, HRA 12345 bei Kaufleuten.",
        en: "From the register extract: HRB 12345 for a company, HRA 12345 for a sole merchant.",
      },
      cues: ["hrb", "hra"],
    }),
    tradingName: field.text({
      optional: true,
      label: { de: "Geschäftsbezeichnung", en: "Trading name" },
      help: {
        de: "Nur wenn Sie unter einem anderen Namen auftreten, etwa „Radhaus am Markt“.",
        en: "Only if customers know you by another name, such as “Radhaus am Markt”.",
      },
    }),
    publicStake: field.choice({
      when: { legalForm: ["ug", "gmbh"] },
      label: { de: "Beteiligung der öffentlichen Hand", en: "Public stake" },
      question: {
        de: "Ist die öffentliche Hand beteiligt?",
        en: "Does the public sector hold a stake?",
      },
      help: {
        de: "Gemeint sind Anteile von Bund, Land oder Gemeinde, auch mittelbar. Fördermittel zählen nicht.",
        en: "This means shares held by the state or a municipality, also indirectly. Grants do not count.",
      },
      options: {
        no: { label: { de: "Nein", en: "No" } },
        yes: { label: { de: "Ja", en: "Yes" } },
        unknown: { label: { de: "Nicht bekannt", en: "Unknown" }, cues: ["weiß nicht", "don't know"] },
      },
    }),
    reason: field.choice({
      label: { de: "Grund der Anmeldung", en: "Reason" },
      question: { de: "Warum melden Sie das Gewerbe an?", en: "Why are you registering the trade?" },
      help: {
        de: "Gab es den Betrieb schon, fragt das Amt nach seiner Vorgeschichte.",
        en: "If the business existed before, the office asks about its past.",
      },
      cues: ["anmeldegrund", "grund"],
      options: {
        new: {
          label: { de: "Neugründung", en: "New" },
          help: { de: "Diesen Betrieb gab es noch nicht.", en: "This business did not exist before." },
          cues: ["neu"],
        },
        movedIn: {
          label: { de: "Zuzug", en: "Moved in" },
          help: {
            de: "Der Betrieb zieht aus einem anderen Meldebezirk hierher. Dort abmelden müssen Sie ihn nicht.",
            en: "The business moves here from another district. You need not deregister it there.",
          },
          cues: ["verlegung", "umzug", "moved"],
        },
        takeover: {
          label: { de: "Übernahme", en: "Takeover" },
          help: {
            de: "Sie haben den Betrieb gekauft, gepachtet oder geerbt.",
            en: "You bought, leased or inherited the business.",
          },
          cues: ["kauf", "pacht", "erbfolge"],
        },
        changeOfForm: {
          label: { de: "Wechsel der Rechtsform", en: "Change of form" },
          help: {
            de: "Etwa: Eine GmbH führt Ihr Einzelunternehmen fort.",
            en: "For example, a GmbH carries on what you ran as a sole trader.",
          },
          cues: ["rechtsformwechsel"],
        },
        conversion: {
          label: { de: "Umwandlung", en: "Conversion" },
          help: {
            de: "Verschmelzung oder Spaltung nach dem Umwandlungsgesetz.",
            en: "A merger or a split under the Umwandlungsgesetz.",
          },
          cues: ["verschmelzung", "spaltung", "merger"],
        },
        partnerJoined: {
          label: { de: "Gesellschaftereintritt", en: "Partner joined" },
          help: {
            de: "Sie treten in eine bestehende Personengesellschaft ein.",
            en: "You are joining an existing partnership.",
          },
        },
      },
    }),
    startsOn: field.date({
      label: { de: "Beginn der Tätigkeit", en: "Start date" },
      question: { de: "Wann beginnt die Tätigkeit?", en: "When does the business start?" },
      help: {
        de: "Der Tag, ab dem Sie hier am Markt auftreten; Vorbereitungen zählen nicht. Dann ist die Anmeldung fällig, und es läuft eine Woche für die Unfallversicherung.",
        en: "The day from which you trade here; preparations do not count. The registration is due then, and a week begins for the accident insurer.",
      },
      forModel: "First day of trading, without preparations",
      cues: ["beginn", "start", "betriebsbeginn"],
    }),
  },
});
