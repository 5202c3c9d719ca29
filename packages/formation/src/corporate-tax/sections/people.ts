import { type Condition, field, list, section, verbatim } from "@prokura/core";
import { addressLabel, fullName } from "../../incorporation/sections/person";
import { steuernummer, taxId } from "../../registrations/identifiers";
import { updatePeople } from "./edits";

/** `person` says when it is a human being, and `anyone` when these questions are asked at all. */
function particulars(person: Condition, anyone?: Condition) {
  return {
    salutation: field.choice({
      when: person,
      label: { de: "Anrede", en: "Salutation" },
      help: { de: "Für die Briefe des Finanzamts.", en: "For the tax office's letters." },
      forModel: "Never guess",
      options: {
        ms: { label: { de: "Frau", en: "Ms" }, cues: ["mrs"] },
        mr: { label: { de: "Herr", en: "Mr" } },
        none: { label: { de: "Keine", en: "None" }, cues: ["ohne"] },
      },
    }),
    birthDate: field.pastDate({
      when: person,
      label: { de: "Geburtsdatum", en: "Birth date" },
      help: {
        de: "Damit das Finanzamt niemanden verwechselt. Zum Beispiel 31.12.1990.",
        en: "So that the tax office mistakes nobody. For example 31.12.1990.",
      },
      cues: ["geburtstag", "birthday", "date of birth"],
    }),
    ...field.address({
      when: anyone,
      label: addressLabel,
      question: { de: "Wie lautet die Anschrift?", en: "What is their address?" },
      help: {
        de: "Bei Personen die Wohnanschrift. Sie zeigt, welches Finanzamt für sie zuständig ist.",
        en: "For a person, the home address. It shows which tax office is theirs.",
      },
      cues: ["adresse", "wohnanschrift", "home address"],
    }),
    hasTaxId: field.yesNo({
      when: { ...person, country: (code: string) => code !== "DE" },
      label: { de: "Hat eine deutsche Steuer-IdNr.", en: "Has a German tax ID" },
      question: {
        de: "Gibt es eine deutsche Steuer-Identifikationsnummer?",
        en: "Do they have a German tax ID (IdNr.)?",
      },
      help: {
        de: "Wer nie in Deutschland gemeldet oder steuerpflichtig war, hat keine.",
        en: "Someone who has never lived or been taxed in Germany has none.",
      },
      forModel: "Only abroad",
    }),
    taxId: taxId({
      when: person,
      unless: { hasTaxId: false },
      label: { de: "Steuer-Identifikationsnummer", en: "Tax ID (IdNr.)" },
      question: { de: "Wie lautet die Steuer-Identifikationsnummer?", en: "What is their tax ID (IdNr.)?" },
      help: {
        de: "Elf Ziffern, auf dem Steuerbescheid und der Gehaltsabrechnung. Damit ordnet das Finanzamt Gehalt und Ausschüttungen zu.",
        en: "Eleven digits, on any tax assessment or payslip. The tax office uses it to match salary and dividends.",
      },
    }),
    taxNumber: steuernummer({
      when: anyone,
      optional: true,
      placedBy: ["postcode"],
      label: { de: "Eigene Steuernummer", en: "Steuernummer" },
      help: {
        de: "Vom letzten Steuerbescheid, falls es einen gibt. Damit findet das Finanzamt die Akte schneller.",
        en: "From their last tax assessment, if there is one. It helps the tax office find their file.",
      },
    }),
  };
}

const person = { kind: "person" };
const fullNameQuestion = { de: "Wie lautet der volle Name?", en: "What is the full name?" };

export const shareholders = list({
  title: { de: "Gesellschafter", en: "Shareholders" },
  intro: {
    de: "Alle, die heute Anteile halten. Die Prozente errechnen wir.",
    en: "Everyone who holds shares today. We work out the percentages.",
  },
  noun: { de: "Gesellschafter", en: "Shareholder" },
  cues: ["gesellschafterin", "anteilseigner", "anteilseignerin"],
  addLabel: { de: "Gesellschafter hinzufügen", en: "Add a shareholder" },
  maxItems: 50,
  name(holder) {
    const name = holder.entityName ?? fullName(holder);
    return name ? verbatim(name) : undefined;
  },
  edit: { set: updatePeople },
  fields: {
    kind: field.choice({
      label: { de: "Art des Gesellschafters", en: "Kind" },
      question: {
        de: "Ist dieser Gesellschafter ein Mensch oder eine Gesellschaft?",
        en: "Is this shareholder a person or an entity?",
      },
      help: {
        de: "Ihre Ausschüttungen werden verschieden besteuert.",
        en: "Their dividends are taxed differently.",
      },
      options: {
        person: { label: { de: "Eine Person", en: "Person" }, cues: ["mensch", "privatperson", "ich", "me"] },
        entity: { label: { de: "Eine Gesellschaft", en: "Entity" }, cues: ["firma", "holding", "company"] },
      },
    }),
    ...field.personName({ when: person, question: fullNameQuestion }),
    entityName: field.text({
      when: { kind: "entity" },
      label: { de: "Name der Gesellschaft", en: "Entity name" },
      help: {
        de: "Mit Rechtsform. Das Finanzamt vergleicht ihn mit der Gesellschafterliste.",
        en: "With its legal form. The tax office compares it with the shareholder list.",
      },
    }),
    ...particulars(person),
    nominal: field.portion({
      of: "capital.amount",
      label: { de: "Anteil am Stammkapital", en: "Share of the capital" },
      question: {
        de: "Wie groß ist der Anteil am Stammkapital?",
        en: "How large is their share of the capital?",
      },
      help: {
        de: "In vollen Euro, oder zum Beispiel 60 %. Er zeigt dem Finanzamt, wer die Gesellschaft beherrscht.",
        en: "In whole euros, or for example 60%. It shows the tax office who controls the company.",
      },
      cues: ["anteil", "nennbetrag", "share", "stake"],
    }),
  },
});

export const trust = section({
  title: { de: "Treuhand", en: "Shares in trust" },
  update: updatePeople,
  fields: {
    heldInTrust: field.yesNo({
      label: { de: "Anteile werden treuhänderisch gehalten", en: "Held in trust" },
      question: {
        de: "Hält ein Gesellschafter Anteile als Treuhänder für jemand anderen?",
        en: "Does any shareholder hold shares in trust for someone else?",
      },
      help: {
        de: "Steuerlich gehören solche Anteile dem, für den sie gehalten werden (§ 39 AO).",
        en: "For tax, such shares belong to the person they are held for (§ 39 AO).",
      },
      cues: ["treuhand", "treuhänder", "trustee"],
    }),
  },
});

const outsider = { shareholder: "other" };

export const directors = list({
  title: { de: "Geschäftsführung", en: "Directors" },
  intro: {
    de: "Wer auch Gesellschafter ist, muss nichts noch einmal angeben.",
    en: "Whoever is a shareholder too need not give anything again.",
  },
  noun: { de: "Geschäftsführer", en: "Director" },
  cues: ["geschäftsführerin", "managing director"],
  addLabel: { de: "Geschäftsführer hinzufügen", en: "Add a director" },
  maxItems: 20,
  name(director, show) {
    if (director.shareholder !== "other") return show("shareholder");
    return fullName(director) ? verbatim(fullName(director)) : undefined;
  },
  edit: { set: updatePeople },
  fields: {
    shareholder: field.reference({
      list: "shareholders",
      where: person,
      other: { de: "Jemand ohne Anteile", en: "Someone without shares" },
      label: { de: "Person", en: "Person" },
      question: { de: "Wer ist Geschäftsführer?", en: "Who is a managing director?" },
      help: {
        de: "Geschäftsführer erfüllen die Steuerpflichten der Gesellschaft und können dafür haften (§§ 34, 69 AO).",
        en: "Directors meet the company's tax duties and can be liable for them (§§ 34, 69 AO).",
      },
      cues: ["geschäftsführer", "geschäftsführerin", "director"],
    }),
    ...field.personName({ when: outsider, question: fullNameQuestion }),
    ...particulars(outsider, outsider),
  },
});
