import {
  type AnswersOf,
  type FilingPart,
  type FilingRow,
  field,
  type Note,
  section,
  type Text,
  type Wording,
} from "@prokura/core";
import { addressRows, contactRows, nameRows, part, textRow, tickRow } from "./rows";

// The types of sections are inferred, here and in the files beside, because those of the answers derive from them.

function contactFields(question: Text) {
  return {
    kind: field.choice({
      label: { de: "Person oder Firma", en: "Person or firm" },
      question,
      help: {
        de: "Der Fragebogen hat für beide eigene Felder.",
        en: "The form has separate fields for each.",
      },
      options: {
        person: { label: { de: "Eine Person", en: "Person" }, cues: ["person"] },
        firm: { label: { de: "Eine Kanzlei oder Firma", en: "Firm" }, cues: ["kanzlei", "firma", "company"] },
      },
    }),
    ...field.personName({
      when: { kind: "person" },
      question: { de: "Wie lautet der volle Name?", en: "What is the full name?" },
    }),
    firmName: field.text({
      when: { kind: "firm" },
      label: { de: "Name der Kanzlei oder Firma", en: "Firm name" },
      help: {
        de: "Wie im Briefkopf, damit Post ankommt.",
        en: "As on the letterhead, so that post arrives.",
      },
    }),
    ...field.germanAddress({
      label: { de: "Anschrift", en: "Address" },
      question: { de: "Wie lautet die Anschrift?", en: "What is their address?" },
      help: { de: "Dorthin schreibt das Finanzamt.", en: "This is where the tax office writes to." },
    }),
    phone: field.phone({
      optional: true,
      label: { de: "Telefon", en: "Phone" },
      help: { de: "Für Rückfragen des Finanzamts.", en: "For the tax office's questions." },
    }),
  };
}

export function adviserSections(update: Wording) {
  return {
    representation: section({
      title: { de: "Beratung und Post", en: "Advice and post" },
      update,
      fields: {
        hasTaxAdviser: field.yesNo({
          label: { de: "Steuerlich beraten", en: "Has tax adviser" },
          question: { de: "Haben Sie einen Steuerberater?", en: "Do you have a tax adviser?" },
          help: {
            de: "Das Finanzamt fragt dann dort nach. Sie müssen keinen haben und können ihn später nennen.",
            en: "The tax office then puts its questions to them. You need not have one, and can name one later.",
          },
          cues: ["steuerberater", "steuerberaterin", "tax adviser", "tax advisor"],
        }),
        postTo: field.choice({
          label: { de: "Post vom Finanzamt geht an", en: "Official post goes to" },
          question: {
            de: "Wer soll die Post vom Finanzamt bekommen?",
            en: "Who should receive the tax office's post?",
          },
          help: {
            de: "Fristen laufen, sobald ein Bescheid dort ankommt. Wer ihn für Sie empfängt, braucht eine Vollmacht.",
            en: "Deadlines run from when a notice arrives there. Whoever receives it for you needs a power of attorney.",
          },
          cues: ["empfangsbevollmächtigter", "empfangsvollmacht"],
          options: {
            us: {
              label: { de: "Die eigene Anschrift", en: "Own address" },
              cues: ["mich", "ich", "uns", "wir", "selbst", "us", "me", "myself", "ourselves"],
            },
            adviser: {
              label: { de: "Den Steuerberater", en: "Adviser" },
              cues: ["steuerberater", "advisor"],
            },
            someoneElse: { label: { de: "Jemand anderen", en: "Someone else" } },
          },
        }),
      },
    }),
    adviser: section({
      title: { de: "Steuerberater", en: "Tax adviser" },
      when: { "representation.hasTaxAdviser": true },
      update,
      fields: contactFields({
        de: "Berät Sie eine Person oder eine Kanzlei?",
        en: "Is your adviser a person or a firm?",
      }),
    }),
    recipient: section({
      title: { de: "Empfänger der Post", en: "Recipient of post" },
      when: { "representation.postTo": "someoneElse" },
      update,
      fields: contactFields({
        de: "Empfängt eine Person oder eine Firma die Post?",
        en: "Will a person or a firm receive the post?",
      }),
    }),
  };
}

export type AdviserAnswers = AnswersOf<ReturnType<typeof adviserSections>>;

export function* adviserRules({ representation }: AdviserAnswers): Generator<Note> {
  if (representation.postTo !== "adviser" || representation.hasTaxAdviser !== false) return;
  yield {
    code: "postToMissingAdviser",
    level: "blocks",
    at: "representation.postTo",
    fixes: ["representation.hasTaxAdviser"],
    message: {
      de: "Die Post soll an den Steuerberater gehen, aber Sie haben keinen genannt. Nennen Sie ihn oder wählen Sie einen anderen Empfänger.",
      en: "The post is to go to your tax adviser, but you have named none. Name one, or choose another recipient.",
    },
  };
}

function partyRows(party: AdviserAnswers["adviser"], at: string): FilingRow[] {
  return [
    ...nameRows(party, at),
    ...textRow("Firma", party.firmName, `${at}.firmName`),
    ...addressRows(party, at),
    ...contactRows(party, at),
  ];
}

export function adviserParts({ representation, adviser, recipient }: AdviserAnswers): FilingPart[] {
  return [
    ...part("Steuerliche Beratung", partyRows(adviser, "adviser")),
    ...part(
      "Empfangsbevollmächtigte(r)",
      tickRow(
        "Die steuerliche Beratung ist empfangsbevollmächtigt",
        representation.postTo === "adviser",
        "representation.postTo",
      ),
      partyRows(recipient, "recipient"),
    ),
  ];
}

export function adviserEnclosures({ representation: { postTo = "us" } }: AdviserAnswers): Text[] {
  if (postTo === "us") return [];
  return [{ de: "Die Empfangsvollmacht", en: "The power of attorney to receive your post" }];
}
