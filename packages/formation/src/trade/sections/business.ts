import { type Field, field, section } from "@prokura/core";
import { updateBusiness } from "./edits";

const sectors = field.choices({
  label: { de: "Art des Betriebs", en: "Sectors" },
  question: { de: "Welcher Art ist der Betrieb?", en: "What kind of business is it?" },
  help: {
    de: "Mehreres ist möglich. Daran sieht das Amt, ob die IHK oder die Handwerkskammer zuständig ist.",
    en: "Several can apply. They tell the office whether the chamber of commerce or of crafts is responsible.",
  },
  cues: ["betriebsart", "kind of business"],
  options: {
    commerce: {
      label: { de: "Handel", en: "Commerce" },
      help: { de: "Sie kaufen und verkaufen Waren, auch online.", en: "You buy and sell goods, online too." },
      cues: ["retail", "trade"],
    },
    craft: {
      label: { de: "Handwerk", en: "Craft" },
      help: {
        de: "Ein Gewerbe der Handwerksordnung, mit oder ohne Meisterpflicht.",
        en: "A trade under the crafts code, whether or not it needs a master's certificate.",
      },
    },
    industry: {
      label: { de: "Industrie", en: "Industry" },
      help: { de: "Sie fertigen maschinell und in Serie.", en: "You manufacture by machine and in series." },
    },
    other: {
      label: { de: "Sonstiges", en: "Other" },
      help: {
        de: "Dienstleistungen, Software, Gastronomie und alles Übrige.",
        en: "Services, software, catering and everything else.",
      },
      cues: ["dienstleistung", "dienstleistungen", "services"],
    },
  },
});

/** The form wants a tick, and "none of these" is what its last box means. */
const atLeastOneSector: typeof sectors = {
  ...sectors,
  schema: { ...sectors.schema, description: undefined },
  read(given, around) {
    const picked = sectors.read(given, around);
    return picked.length > 0 ? picked : ["other"];
  },
};

const staffCount = (de: string, en: string): Field<number> =>
  field.count({
    when: { hasStaff: true },
    label: { de, en },
    help: { de: "Köpfe am ersten Tag, sonst 0.", en: "Heads on the first day, or else 0." },
  });

export const business = section({
  title: { de: "Betrieb", en: "Business" },
  update: updateBusiness,
  fields: {
    activity: field.text({
      label: { de: "Haupttätigkeit", en: "Main activity" },
      question: { de: "Was tut der Betrieb hauptsächlich?", en: "What does the business mainly do?" },
      help: {
        de: "Genau und auf Deutsch, etwa „Einzelhandel mit Fahrrädern“. Danach richten sich Kammer, Berufsgenossenschaft und Erlaubnisse.",
        en: "Precise and in German, such as “Einzelhandel mit Fahrrädern”. It decides your chamber, accident insurer and licences.",
      },
      assist: {
        action: "trade.suggest_activity",
        label: { de: "Formulierung vorschlagen", en: "Suggest a wording" },
      },
      forModel: "Precise, in German",
      cues: ["tätigkeit", "schwerpunkt", "activity"],
      maxLength: 2000,
    }),
    furtherActivities: field.text({
      optional: true,
      label: { de: "Weitere Tätigkeiten", en: "Further activities" },
      help: {
        de: "Was Sie hier nicht nennen und später beginnen, müssen Sie meist ummelden.",
        en: "Anything you leave out here and take up later usually needs a change of registration.",
      },
      maxLength: 2000,
    }),
    sectors: atLeastOneSector,
    sideline: field.yesNo({
      label: { de: "Nebenerwerb", en: "Sideline" },
      question: {
        de: "Betreiben Sie das Gewerbe vorerst im Nebenerwerb?",
        en: "Is the trade a sideline for now?",
      },
      help: {
        de: "Etwa neben Anstellung oder Studium. Die Angabe dient der Statistik; Ihre Krankenkasse beurteilt das selbst.",
        en: "Beside a job or studies, say. This is for the statistics; your health insurer makes its own assessment.",
      },
      cues: ["nebenberuflich", "nebengewerbe", "side business"],
    }),
    hasStaff: field.yesNo({
      label: { de: "Mitarbeitende zu Beginn", en: "Has staff" },
      question: {
        de: "Arbeitet zu Beginn außer den Inhabern jemand mit?",
        en: "Apart from the owners, will anyone work there at the start?",
      },
      help: {
        de: "Aushilfen und mithelfende Ehe- oder Lebenspartner zählen mit. Die Zahl geht auch an die Unfallversicherung.",
        en: "Temporary helpers and a spouse or partner who helps out count. The accident insurer gets the number too.",
      },
      forModel: "Counts helpers and a spouse, not the owner",
      cues: ["mitarbeiter", "angestellte", "staff", "employees"],
    }),
    fullTime: staffCount("In Vollzeit", "Full-time"),
    partTime: staffCount("In Teilzeit", "Part-time"),
    establishment: field.choice({
      label: { de: "Art der Niederlassung", en: "Establishment" },
      question: { de: "Was melden Sie an?", en: "What are you registering?" },
      help: {
        de: "Jeder Standort wird für sich angemeldet, bei seiner Gemeinde.",
        en: "Each location is registered separately, with its own municipality.",
      },
      options: {
        headOffice: {
          label: { de: "Hauptniederlassung", en: "Head office" },
          help: {
            de: "Der einzige oder wichtigste Standort, auch die eigene Wohnung.",
            en: "The only or main location, which may be your home.",
          },
          cues: ["hauptsitz"],
        },
        branch: {
          label: { de: "Zweigniederlassung", en: "Branch" },
          help: {
            de: "Ein weiterer Standort mit eigener Leitung und Buchführung.",
            en: "A further location with its own management and books.",
          },
        },
        dependentOutlet: {
          label: { de: "Unselbständige Zweigstelle", en: "Dependent outlet" },
          help: {
            de: "Eine Filiale oder ein Lager, von der Hauptniederlassung aus geführt.",
            en: "A shop or warehouse that is run from the head office.",
          },
          cues: ["filiale", "zweigstelle", "outlet"],
        },
        itinerantTrade: {
          label: { de: "Reisegewerbe", en: "Itinerant trade" },
          help: {
            de: "Ohne Niederlassung und ohne vorherige Bestellung, etwa an der Haustür. Termine beim Kunden gehören nicht dazu.",
            en: "Without premises and without being asked to call, such as door to door. Appointments with clients do not count.",
          },
        },
      },
    }),
    manager: field.text({
      when: { establishment: ["branch", "dependentOutlet"] },
      label: { de: "Betriebsleitung", en: "Manager" },
      question: { de: "Wer leitet diesen Standort?", en: "Who is in charge of this location?" },
      help: {
        de: "Name, Vornamen. An diese Person wendet sich das Amt vor Ort.",
        en: "Surname, first names. The local office turns to this person.",
      },
      forModel: "Surname, first names",
      cues: ["betriebsleiter", "filialleiter"],
    }),
  },
});
