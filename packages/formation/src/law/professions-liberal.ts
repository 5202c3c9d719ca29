import { cues } from "./cues";
import type { KindOfWork } from "./professions-kind";

/** § 18 (1) EStG as of 2026-08-19. */
export const liberalWork: KindOfWork[] = [
  {
    code: "teaching",
    side: "liberal",
    reason: {
      de: "Unterricht und Erziehung nennt das Gesetz als freiberuflich, gleich in welchem Fach (§ 18 Abs. 1 Nr. 1 EStG). Sie müssen dabei selbst lehren oder den Unterricht prägen.",
      en: "The act names teaching and education as liberal work, whatever the subject (§ 18 (1) no. 1 EStG). You have to teach yourself, or shape the teaching.",
    },
    // The subject goes with it: whoever teaches photography is no photographer.
    cues: cues(`(unterricht*|kurse|schulungen|teach(es|ing)?|lessons|classes|courses) in [a-z]+,
      (unterrichte|teach(es|ing)?) [a-z]+, unterrichte, teach(es|ing)?,
      * (unterricht|lehrer(in)?|lehrkraft|dozent(in)?|nachhilfe|schulung(en)?|seminare|workshops),
      * (teacher|tutor(ing)?|lecturer|instructor|lessons|classes|courses), * kurse, kursleit*, nachhilfe*,
      vermittle wissen, *seminaren, lehrbeauftragt*, lehrauftr*, (sprach|musik|fahr|tanz)schule, (klavier|gitarren|geigen|gesangs|yoga)stunden,
      erzieher(in)?, tages(mutter|vater), kindertagespflege, child minder`),
  },
  {
    code: "healing",
    side: "liberal",
    reason: {
      de: "Ärzte, Zahn- und Tierärzte, Heilpraktiker und Krankengymnasten zählt das Gesetz als freie Berufe auf (§ 18 Abs. 1 Nr. 1 EStG). Vorausgesetzt ist die Zulassung zum Beruf.",
      en: "The act lists doctors, dentists, vets, Heilpraktiker and physiotherapists as liberal professions (§ 18 (1) no. 1 EStG). You need to be admitted to the profession.",
    },
    cues: cues(`*ärzt(in)?, *arztpraxis, ärztliche*, (allgemein|zahn)medizin*, kieferorthopäd*, *chirurg(in)?,
      psychiater(in)?, heilpraktiker(in)?, physiotherap*, krankengymnast*, doctor, physician, surgeon, dentist,
      psychiatrist, general practitioner, (medical|dental) practice, vet, veterinarian, physical therap*`),
  },
  {
    code: "similarToHealing",
    side: "liberal",
    reason: {
      de: "Geregelte Heilberufe wie Psychotherapie, Logopädie, Ergotherapie oder Geburtshilfe gelten mit der staatlichen Erlaubnis in der Regel als ähnliche Berufe und damit als freiberuflich.",
      en: "With the state's licence, regulated health professions such as psychotherapy, speech therapy, occupational therapy and midwifery usually count as similar to the listed ones, and so as liberal.",
    },
    cues: cues(`*psychotherap*, logopäd*, ergotherap*, hebamme, podolog*, diätassistent*, midwi(fe|fery),
      (speech|occupational) therap*, podiatrist`),
  },
  {
    code: "lawAndAudit",
    side: "liberal",
    reason: {
      de: "Rechts- und Patentanwälte, Notare, Steuerberater und Wirtschaftsprüfer zählt das Gesetz als freie Berufe auf (§ 18 Abs. 1 Nr. 1 EStG). Vorausgesetzt ist die Zulassung oder Bestellung.",
      en: "The act lists lawyers, patent attorneys, notaries, tax advisers and auditors as liberal professions (§ 18 (1) no. 1 EStG). You need to be admitted or appointed.",
    },
    cues: cues(`*anwält(in)?, *anwaltskanzlei, strafverteidiger(in)?, notar(in)?, steuerberat(er|erin|ung),
      steuerbevollmächtigte*, wirtschaftsprüf(er|erin|ung), buchprüfer(in)?, lawyer, attorney, solicitor,
      barrister, law (firm|practice), notary, tax (advis(e|o)r|consultant), auditor`),
  },
  {
    code: "engineering",
    side: "liberal",
    reason: {
      de: "Ingenieure, Architekten, Vermessungsingenieure, Handelschemiker und Lotsen zählt das Gesetz als freie Berufe auf (§ 18 Abs. 1 Nr. 1 EStG). Es kommt auf den Abschluss an und darauf, dass Sie planen, prüfen oder beraten.",
      en: "The act lists engineers, architects, surveyors, commercial chemists and maritime pilots as liberal professions (§ 18 (1) no. 1 EStG). What counts is your degree, and that you plan, test or advise.",
    },
    cues: cues(`(beratende* )?*ingenieur(in|büro|leistungen)?, *architekt(in)?, architektur(büro)?, statiker(in)?,
      tragwerksplan*, stadtplaner(in)?, handelschemiker(in)?, (see|hafen)?lotse, (consulting )?engineer,
      architect, surveyor, (maritime|harbour) pilot`),
  },
  {
    code: "economist",
    side: "liberal",
    reason: {
      de: "Beratende Volks- und Betriebswirte zählt das Gesetz als freien Beruf auf (§ 18 Abs. 1 Nr. 1 EStG). Die Beratung muss mindestens einen Hauptbereich der Betriebswirtschaft umfassen.",
      en: "The act lists consulting economists and business graduates as a liberal profession (§ 18 (1) no. 1 EStG). The advice has to cover at least one main field of business administration.",
    },
    cues: cues("beratende* (betriebs|volks)wirt(in)?, consulting economist"),
  },
  {
    code: "pressAndLanguages",
    side: "liberal",
    reason: {
      de: "Journalisten, Bildberichterstatter, Dolmetscher und Übersetzer zählt das Gesetz als freie Berufe auf (§ 18 Abs. 1 Nr. 1 EStG). Wer Aufträge vor allem an andere weitergibt, betreibt ein Gewerbe.",
      en: "The act lists journalists, photo reporters, interpreters and translators as liberal professions (§ 18 (1) no. 1 EStG). Mainly passing the work on to others is a trade.",
    },
    cues: cues(`* (journalist(in)?|journalismus|journalism), journalistische*, *reporter(in)?, *redakteur(in)?,
      korrespondent(in)?, bildberichterstatt*, pressefotograf*, press photograph*, *dolmetsch*,
      * (übersetz*|translat*), interpret(er|ing)`),
  },
  {
    code: "writing",
    side: "liberal",
    reason: {
      de: "Eigene Texte für die Öffentlichkeit zu schreiben ist schriftstellerisch und damit freiberuflich (§ 18 Abs. 1 Nr. 1 EStG). Ein eigener Verlag oder Vertrieb kann ein Gewerbe sein.",
      en: "Writing your own texts for the public is literary work, and so liberal (§ 18 (1) no. 1 EStG). Publishing or distributing them yourself can be a trade.",
    },
    cues: cues(`schriftsteller*, *autor(in)?, dichter(in)?, lyriker(in)?, author, (screen|ghost)?writer, novelist,
      poet, playwright, (schreib|writ)*…(*romane*|*bücher*|*artikel*|*geschichten|novels|books|articles|stories)`),
  },
  {
    code: "art",
    side: "liberal",
    reason: {
      de: "Künstlerische Arbeit ist freiberuflich, wenn sie eigenschöpferisch ist (§ 18 Abs. 1 Nr. 1 EStG). Der Verkauf eigener Originale gehört dazu, der von Serienware nicht.",
      en: "Artistic work is liberal if it is your own creation (§ 18 (1) no. 1 EStG). Selling your own originals is part of it; selling merchandise is not.",
    },
    cues: cues(`(verkauf*|sell*) (meine*|eigene*|my) (eigenen?|own)? (*werke|bilder|gemälde|skulpturen|paintings|art*|sculptures),
      künstler(in)?, künstlerische*, kunstmaler(in|ei)?, bildhauer*, *musiker(in)?, komponist(in)?, *sänger(in)?,
      (pian|gitarr|cell|violin|kabarett)ist(in)?, dirigent(in)?, schauspieler(in)?, *tänzer(in)?, choreogra(f|ph)*,
      regisseur(in)?, illustrat(or|orin|ion|ionen|ions), artist, sculptor, musician, composer, singer, songwriter,
      (male|zeichne|paint|draw)…(bilder|gemälde|porträts|pictures|portraits), komponiere, compose,
      (spiele|play)…(geige|klavier|gitarre|cello|konzerte|violin|piano|guitar|concerts),
      guitarist, actor, actress, dancer, comedian, (film|theatre) director`),
  },
  {
    code: "science",
    side: "liberal",
    reason: {
      de: "Wissenschaftliche Arbeit ist freiberuflich (§ 18 Abs. 1 Nr. 1 EStG): Forschung, und Gutachten nach wissenschaftlicher Methode. Gelerntes in der Praxis anzuwenden genügt dafür nicht.",
      en: "Scientific work is liberal (§ 18 (1) no. 1 EStG): research, and expert opinions by scientific method. Putting what you have learnt into practice is not enough.",
    },
    cues: cues(`*wissenschaftler(in)?, wissenschaftliche* (gutachten)?, forscher(in)?, forschung, historiker(in)?,
      archäolog(e|in), scientist, (scientific|academic) (research*|work|studies), researcher, historian, archaeologist`),
  },
  {
    code: "otherIndependentWork",
    side: "liberal",
    reason: {
      de: "Testamentsvollstreckung, Insolvenzverwaltung, rechtliche Betreuung und Aufsichtsratsmandate sind sonstige selbständige Arbeit (§ 18 Abs. 1 Nr. 3 EStG) und ohne Gewerbesteuer. Ob trotzdem eine Gewerbeanmeldung nötig ist, sagt Ihnen das Gewerbeamt.",
      en: "Executors, insolvency administrators, legal guardians and supervisory board members do other independent work (§ 18 (1) no. 3 EStG) and pay no trade tax. The trade office can tell you whether you must still register there.",
    },
    cues: cues(`testamentsvollstreck*, insolvenzverwalt*, berufsbetreuer(in)?, aufsichtsrät*, executor,
      insolvency administrator, supervisory board`),
  },
];
