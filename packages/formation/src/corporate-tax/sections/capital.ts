import { field, list, section, verbatim } from "@prokura/core";
import { steuernummer } from "../../registrations/identifiers";
import { updateDetails } from "./edits";

export const capital = section({
  title: { de: "Kapital und Verflechtungen", en: "Capital and links" },
  update: updateDetails,
  fields: {
    amount: field.wholeEuros({
      label: { de: "Stammkapital", en: "Share capital" },
      question: { de: "Wie hoch ist das Stammkapital?", en: "How much is the share capital?" },
      help: {
        de: "Wie im Gesellschaftsvertrag. Daraus errechnen wir die Beteiligungen in Prozent.",
        en: "As in the articles. We work out each stake's percentage from it.",
      },
      cues: ["kapital", "capital"],
    }),
    paidIn: field.money({
      label: { de: "Davon eingezahlt", en: "Paid in" },
      question: {
        de: "Wie viel davon ist bis heute eingezahlt?",
        en: "How much of it has been paid in so far?",
      },
      help: {
        de: "Bis heute, Sacheinlagen eingeschlossen. Das Finanzamt vergleicht es mit der Eröffnungsbilanz.",
        en: "So far, including contributions in kind. The tax office compares it with the opening balance sheet.",
      },
      cues: ["eingezahlt", "einzahlung"],
    }),
    inKind: field.yesNo({
      label: { de: "Sachgründung", en: "In kind" },
      question: {
        de: "Wurden Sachen oder ein Betrieb statt Geld eingebracht?",
        en: "Were assets or a business contributed instead of cash?",
      },
      help: {
        de: "Was eingebracht wird, muss bewertet werden und kann beim Einbringenden Steuern auslösen.",
        en: "What is contributed has to be valued, and can be taxable for whoever contributes it.",
      },
      default: { value: false, when: { "company.legalForm": "ug" } },
      cues: ["sacheinlage", "sacheinlagen"],
    }),
    contributed: field.text({
      when: { inKind: true },
      label: { de: "Eingebracht wurde", en: "Contributed" },
      question: { de: "Was wurde eingebracht, und von wem?", en: "What was contributed, and by whom?" },
      help: {
        de: "Einzelne Sachen, Anteile oder ein ganzer Betrieb: Für jedes gelten eigene Regeln der Bewertung.",
        en: "Single assets, shares or a whole business: each is valued by its own rules.",
      },
      maxLength: 2000,
    }),
    contributedOn: field.date({
      when: { inKind: true },
      label: { de: "Stichtag der Einbringung", en: "Contributed on" },
      question: { de: "Zu welchem Stichtag wurde eingebracht?", en: "As of which day was it contributed?" },
      help: {
        de: "Ab diesem Tag wird es steuerlich der Gesellschaft zugerechnet. Er steht in der Urkunde oder im Einbringungsvertrag.",
        en: "For tax, it is the company's from that day, which is in the deed or the contribution agreement.",
      },
      cues: ["stichtag", "übertragungsstichtag"],
    }),
    valuation: field.choice({
      when: { inKind: true },
      label: { de: "Wertansatz", en: "Valuation" },
      question: {
        de: "Mit welchem Wert setzt die Gesellschaft das Eingebrachte steuerlich an?",
        en: "At which value does the company take it into its tax accounts?",
      },
      help: {
        de: "Davon hängt ab, ob der Einbringende stille Reserven versteuert. Weniger als der gemeine Wert geht nur auf Antrag, für einen Betrieb, einen Teilbetrieb oder bestimmte Anteile (§§ 20, 21 UmwStG).",
        en: "It decides whether the contributor is taxed on hidden reserves. Less than market value is possible only on request, for a business, a separate part of one or certain shares (§§ 20, 21 UmwStG).",
      },
      forModel: "Never guess",
      options: {
        marketValue: {
          label: { de: "Gemeiner Wert", en: "Market value" },
          help: { de: "Was ein Verkauf erbrächte. Der Regelfall.", en: "What a sale would fetch. The rule." },
          cues: ["verkehrswert", "marktwert"],
        },
        bookValue: {
          label: { de: "Buchwert", en: "Book value" },
          help: {
            de: "Der bisherige steuerliche Wert wird fortgeführt.",
            en: "The value that it had for tax so far is carried on.",
          },
        },
        intermediateValue: {
          label: { de: "Zwischenwert", en: "Intermediate value" },
          help: {
            de: "Zwischen beiden: Ein Teil der stillen Reserven wird aufgedeckt.",
            en: "Between the two: part of the hidden reserves is realised.",
          },
        },
      },
    }),
    hasLinks: field.yesNo({
      label: { de: "Verflechtung mit einem anderen Unternehmen", en: "Linked to another business" },
      question: {
        de: "Überlässt ein Gesellschafter der Gesellschaft Räume oder Anlagen, oder ist sie mit einem anderen Unternehmen verflochten?",
        en: "Does a shareholder let the company use premises or equipment, or is it tied to another business?",
      },
      help: {
        de: "Gemeint sind Betriebsaufspaltung, Komplementärin einer KG, atypisch stille Beteiligung und Organschaft. Sie ändern, wer was versteuert. Eine Holding als Gesellschafterin allein zählt nicht.",
        en: "That means a Betriebsaufspaltung, being a KG's general partner, an atypical silent partner or a tax group. They change who is taxed on what. Merely having a holding as a shareholder does not count.",
      },
      cues: ["betriebsaufspaltung", "organschaft"],
    }),
  },
});

export const links = list({
  title: { de: "Verflochtene Unternehmen", en: "Linked businesses" },
  when: { "capital.hasLinks": true },
  noun: { de: "Verflechtung", en: "Link" },
  addLabel: { de: "Verflechtung hinzufügen", en: "Add a link" },
  maxItems: 20,
  name: ({ name }) => (name ? verbatim(name) : undefined),
  edit: { set: updateDetails },
  fields: {
    kind: field.choice({
      label: { de: "Art der Verflechtung", en: "Kind" },
      question: { de: "Um welche Verflechtung geht es?", en: "Which kind of link is it?" },
      help: { de: "Jede hat im Fragebogen einen eigenen Platz.", en: "Each has its own place in the form." },
      options: {
        betriebsaufspaltung: {
          label: verbatim("Betriebsaufspaltung"),
          help: {
            de: "Wer die Gesellschaft beherrscht, überlässt ihr Wesentliches, etwa Büro, Halle oder Patent. Die Vermietung wird dadurch gewerblich.",
            en: "Whoever controls the company lets it use something essential, such as an office, a workshop or a patent. That makes the letting a trade.",
          },
        },
        generalPartner: {
          label: { de: "Komplementärin einer KG", en: "General partner" },
          help: {
            de: "Die Gesellschaft haftet voll für eine KG, wie bei der GmbH & Co. KG.",
            en: "The company is fully liable for a KG, as in a GmbH & Co. KG.",
          },
          cues: ["komplementärin", "komplementär"],
        },
        silentPartner: {
          label: { de: "Atypisch stille Beteiligung", en: "Silent partner" },
          help: {
            de: "Jemand ist still an Gewinn, Verlust und Wert der Gesellschaft beteiligt.",
            en: "Someone shares silently in the company's profit, loss and value.",
          },
        },
        taxGroupParent: {
          label: { de: "Organträgerin", en: "Tax group parent" },
          help: {
            de: "Die Gesellschaft versteuert Ergebnis oder Umsätze einer Tochter mit.",
            en: "The company is taxed on a subsidiary's profit or turnover too.",
          },
        },
        taxGroupMember: {
          label: { de: "Organgesellschaft", en: "Tax group member" },
          help: {
            de: "Ein anderes Unternehmen versteuert Ergebnis oder Umsätze der Gesellschaft.",
            en: "Another business is taxed on the company's profit or turnover.",
          },
        },
      },
    }),
    name: field.text({
      label: { de: "Name der anderen Seite", en: "Other party" },
      question: { de: "Wie heißt die andere Seite?", en: "Who is the other party?" },
      help: {
        de: "Person oder Unternehmen. Das Finanzamt verbindet die beiden Akten.",
        en: "A person or a business. The tax office connects the two files.",
      },
    }),
    taxNumber: steuernummer({
      optional: true,
      placedBy: [],
      label: { de: "Deren Steuernummer", en: "Steuernummer" },
      help: {
        de: "Damit findet das Finanzamt die Akte schneller.",
        en: "It helps the tax office find their file.",
      },
    }),
  },
});
