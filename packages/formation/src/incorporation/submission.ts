import {
  defineSubmission,
  noInput,
  openPoints,
  refuseAsNotStarted,
  summarize,
  verbatim,
} from "@prokura/core";
import { costReport, costsOf } from "./costs";
import { incorporationDesk } from "./desk";
import { documentTypes } from "./documents";
import { incorporationFlow } from "./flow";
import type { Incorporation } from "./sections";

export const notaryRequest = defineSubmission<object, Incorporation>({
  kind: "incorporation",
  title: { de: "Anfrage an den Notar", en: "Request to the notary" },
  link: {
    id: "incorporation.get_submission_link",
    label: { de: "Angaben prüfen", en: "Review the answers" },
    summary: {
      de: "Den Link zur Vorschau holen, auf der die Gründer alles prüfen und selbst absenden",
      en: "Get the link to the preview page, where the founder checks everything and presses Submit",
    },
    instructions: "This sends nothing, and it is your last step. After Submit it returns the receipt.",
  },
  input: noInput,
  asksPassword: true,
  // A business letter.
  retention: { years: 6, basis: "§ 257 HGB, § 147 AO" },
  documents: documentTypes,
  desk: incorporationDesk,

  async snapshot(context) {
    const evaluation = await incorporationFlow.load(context);
    const { record, answers, notes } = evaluation;
    if (!record) refuseAsNotStarted();
    const { name, email } = answers.notary;
    const costs = costsOf(answers);
    const closed = record.stage === "submitted";
    return {
      subject: record.id,
      closed,
      title: answers.company.name ? verbatim(answers.company.name) : incorporationFlow.declaration.title,
      recipient: name && email ? { name, email } : undefined,
      sections: summarize(evaluation),
      reports: costs ? [costReport(costs)] : [],
      warnings: notes.filter((note) => note.level === "warns").map((note) => note.message),
      missing: closed ? [] : openPoints(evaluation),
      data: answers,
    };
  },

  onSubmit: incorporationFlow.freeze,

  letter: ({ company, agreement }, { reference, sender, isRedirected }) => ({
    subject: `Gründung der ${company.name}: Bitte um Entwurf und Termin (${reference})`,
    text: [
      "Sehr geehrte Damen und Herren,",
      `wir möchten die ${company.name} mit Sitz in ${company.seat} gründen und bitten Sie um einen Urkundenentwurf und einen Termin ${agreement.setting === "video" ? "per Videokommunikation" : "in Ihren Amtsräumen"}. Alle Angaben finden Sie im beigefügten Datenblatt.`,
      ...(isRedirected ? ["Das Datenblatt nennt noch das Notariat, das wir zunächst gewählt hatten."] : []),
      `Bitte antworten Sie an ${sender.email}.`,
      `Mit freundlichen Grüßen\n${sender.name}`,
      `Erstellt mit Prokura, Zeichen ${reference}. Die Angaben stammen von den Gründern; Identitäten wurden nicht geprüft.`,
    ].join("\n\n"),
  }),

  words: {
    declaration: {
      de: "Die Angaben sind richtig, und die genannten Personen sind mit der Weitergabe einverstanden. Mir ist bewusst, dass ein Entwurf des Notars auch dann Gebühren kostet, wenn es nicht zur Gründung kommt, und dass sich die Angaben hier danach nur noch auf Antrag ändern lassen.",
      en: "The answers are correct, and the people named agree to their being passed on. I understand that the notary's draft costs fees even if the company is never founded, and that the answers can afterwards be changed here only on request.",
    },
    send: (notary) => ({ de: `An ${notary} senden`, en: `Send to ${notary}` }),
    prepare: { de: "Abschließen und Paket erstellen", en: "Submit and get the package" },
    handOver: (notary) => ({
      de: `Laden Sie das Paket herunter und schicken Sie es selbst an ${notary}. Ein Anschreiben liegt bei.`,
      en: `Download the package and send it to ${notary} yourself. A cover letter is included.`,
    }),
    nextSteps: [
      {
        de: "Sobald das Notariat Ihre Unterlagen hat, meldet es sich mit Entwurf und Termin. Hören Sie eine Woche nichts, rufen Sie dort an.",
        en: "Once the notary has your package, they reply with a draft and an appointment. If you hear nothing for a week, call them.",
      },
      {
        de: "Alle Gründer und Geschäftsführer bringen ihren Ausweis zum Termin mit.",
        en: "Every founder and director brings a passport or identity card to the appointment.",
      },
      {
        de: "Danach eröffnen Sie das Geschäftskonto, leisten die Einlagen, die vor der Anmeldung fällig sind, und schicken dem Notar den Beleg. Erst dann meldet er das Unternehmen an.",
        en: "Afterwards, open the business account, make the contributions that are due before registration, and send the notary the proof. Only then is the company filed for registration.",
      },
      {
        de: "Bis zur Eintragung führen Sie den Zusatz „i.G.“, und wer für das Unternehmen handelt, haftet persönlich.",
        en: "Until it is registered, add “i.G.” to the name. Whoever acts for the company until then is personally liable.",
      },
      {
        de: "Vorsicht vor falschen „Registerrechnungen“, oft mit ausländischer IBAN. Die echte kommt von der Justizkasse und entspricht den Gerichtskosten der Schätzung.",
        en: "Beware of fake “register invoices”, often with a foreign IBAN. The real one comes from the court's cashier and matches the court fees in the estimate.",
      },
    ],
  },
});
