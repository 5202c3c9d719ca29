import { cues } from "./cues";
import type { KindOfWork } from "./professions-kind";

/** Titles that borrow a listed profession's word: a software engineer need not be an engineer. */
export const borrowedTitles: KindOfWork[] = [
  {
    code: "recordedCourses",
    side: "borderline",
    reason: {
      de: "Onlinekurse können Unterricht sein, wenn Sie selbst lehren und die Teilnehmenden betreuen. Der bloße Verkauf von Aufzeichnungen spricht für ein Gewerbe.",
      en: "Online courses can be teaching if you teach and look after the participants yourself. Merely selling recordings points to a trade.",
    },
    cues: cues("(online|video) (kurs(e|en)?|courses?), (verkaufe|sell) (kurse|courses), e learning"),
  },
  {
    code: "softwareTitle",
    side: "borderline",
    reason: {
      de: "In der IT entscheidet nicht der Titel. Freiberuflich ist ingenieurmäßige Arbeit mit einem Studium oder nachweisbar ebenso breitem Wissen; sonst ist es ein Gewerbe.",
      en: "In IT the title does not decide. The work is liberal if it is like an engineer's and you have a degree, or can prove knowledge just as broad; otherwise it is a trade.",
    },
    cues: cues(
      `(software|it|cloud|data|daten|devops|solutions?|systems?|security|qa|ml|ai|learning|front end|back end|full stack) (engineer*|ingenieur*|archite(c|k)t*|scientist)`,
    ),
  },
  {
    code: "appliedArt",
    side: "borderline",
    reason: {
      de: "Tätowieren, Make-up, Auflegen, Tontechnik, Moderation und Kunsthandwerk sind meist ein Gewerbe. Freiberuflich sind sie nur, wenn die eigene künstlerische Gestaltung überwiegt.",
      en: "Tattooing, make-up, DJing, sound engineering, presenting and handicraft are mostly a trade. They are liberal only where your own artistic creation prevails.",
    },
    cues: cues(`(tattoo|make up|nail|lash) (artist*|künstler*), tätowier*, tattoo*, visagist*, dj, disc jockey,
      (sound|audio) engineer, ton(ingenieur|technik)*, moderator(in)?, presenter, kunsthandwerk*, töpfer*, potter(y)?,
      musikproduzent(in)?, music producer, (synchron)?sprecher(in)?, voice (over|actor|artist)`),
  },
];

/** Work that the tax courts judge case by case. */
export const borderlineWork: KindOfWork[] = [
  {
    code: "software",
    side: "borderline",
    reason: {
      de: "Software zu entwickeln und IT-Beratung können dem Ingenieurberuf ähnlich sein: wenn Sie anspruchsvolle Systeme planen und bauen und ein Studium oder ebenso breites Wissen nachweisen. Lizenzen, Abos oder Hardware zu verkaufen ist ein Gewerbe.",
      en: "Developing software and IT consulting can be similar to engineering: if you design and build demanding systems, and can show a degree or knowledge just as broad. Selling licences, subscriptions or hardware is a trade.",
    },
    cues: cues(`(it|edv|sap|software|cloud|security) (berat*|consult*|dienstleist*|freelancer*), software*, programmier*,
      *informatiker(in)?, (web|app|spiele|anwendungs)?entwickler(in)?, (web|app|spiele|anwendungs) (entwicklung|development),
      (entwick|develop|build)*…(apps|anwendungen|applications), developer, programm(er|ing), devops,
      write code, it support, systemadmin*, sysadmin, data (science|analy*), datenanaly*`),
  },
  {
    code: "design",
    side: "borderline",
    reason: {
      de: "Design ist freiberuflich, wenn es künstlerisch ist: eigene Entwürfe mit gestalterischem Spielraum, am besten belegt durch Studium und Arbeitsproben. Arbeit nach Vorlagen oder engen Vorgaben und der Verkauf der Produkte sind ein Gewerbe.",
      en: "Design is liberal if it is artistic: your own concepts with creative freedom, best shown by a degree and work samples. Working from templates or tight instructions, and selling the products, are a trade.",
    },
    cues: cues(`*design(er|erin|ing|s)?, grafiker(in)?, *gestalter(in)?, ux, art director, animator,
      (gestalt|erstell|build|creat)*…(websites?|webseiten|logos?)`),
  },
  {
    code: "pictures",
    side: "borderline",
    reason: {
      de: "Foto und Film sind freiberuflich als Bildberichterstattung oder als Kunst. Aufträge für Hochzeiten, Porträts, Produkte und Werbung sind meist ein Gewerbe.",
      en: "Photography and film are liberal as reporting or as art. Commissions for weddings, portraits, products and advertising are mostly a trade.",
    },
    cues: cues(`*(f|ph)otogra(f|ph)*, videogra(f|ph)*, kamera(mann|frau), filmemacher(in)?, film maker, cutter(in)?,
      video (edit|produ|schnitt)*`),
  },
  {
    code: "coaching",
    side: "borderline",
    reason: {
      de: "Coaching und Training sind freiberuflich, wenn sie Unterricht sind: Wissen nach einem festen, allgemeinen Lehrprogramm. Auf die einzelne Person zugeschnittene Beratung ist meist ein Gewerbe.",
      en: "Coaching and training are liberal if they are teaching: knowledge passed on by a set, general syllabus. Advice tailored to one person is mostly a trade.",
    },
    cues: cues(
      "*coach(in|ing|ings)?, *trainer(in)?, *trainings?, mentor(in|ing)?, speaker, *redner(in)?, yoga, pilates",
    ),
  },
  {
    code: "content",
    side: "borderline",
    reason: {
      de: "Texte, Lektorat, Blogs und Podcasts können schriftstellerisch oder journalistisch sein, wenn eigene Inhalte bezahlt werden. Einnahmen aus Werbung und reines Korrekturlesen sind gewerblich.",
      en: "Copy, editing, blogs and podcasts can be literary or journalistic where you are paid for your own content. Advertising income and mere proofreading are a trade.",
    },
    cues: cues(
      "*texter(in)?, werbetexte, copy writ*, *blog(ger|gerin|ging)?, podcast*, lektor(in|at)?, korrektor*, editor, proof read*",
    ),
  },
  {
    code: "care",
    side: "borderline",
    reason: {
      de: "Pflege, Massage und Therapie sind freiberuflich, wenn Sie einen staatlich geregelten Heilberuf ausüben und behandeln. Wellness, Kosmetik und Hilfe im Haushalt sind ein Gewerbe.",
      en: "Nursing, massage and therapy are liberal if you treat patients in a health profession that the state regulates. Wellness, cosmetics and household help are a trade.",
    },
    cues: cues(`(kranken|alten)pfleg*, krankenschwester, pflege(fach)?kraft, masseur(in)?, *massagen?, *therapeut(in)?,
      osteopath*, psycholog(e|in|ist), ernährungsberat*, nurse, nursing, carer, therapist, nutritionist`),
  },
  {
    code: "consulting",
    side: "borderline",
    reason: {
      de: "Beratung ist freiberuflich, wenn Sie Betriebs- oder Volkswirtschaft studiert haben oder ebenso breites Wissen nachweisen und in einem Hauptbereich beraten, etwa Führung, Finanzen oder Personal. Enge Spezialberatung und Vermittlung sind ein Gewerbe.",
      en: "Consulting is liberal if you have a business or economics degree, or can prove knowledge just as broad, and advise on a main field such as management, finance or personnel. Narrow specialist advice and brokering are a trade.",
    },
    cues: cues(`(marketing|management)? *berat(er|erin|ung|ungen), berate, (marketing|management)? consult(ant|ing|ancy), advis(e|er|or|ory),
      marktforsch*, market research*, interim manage*, (proje(k|c)t|produ(k|c)t) (manage|leit)*, scrum master`),
  },
  {
    code: "expertOpinions",
    side: "borderline",
    reason: {
      de: "Gutachten sind freiberuflich, wenn sie auf dem Wissen eines Ingenieurs, Architekten oder Wissenschaftlers beruhen. Beruhen sie auf Berufs- und Markterfahrung, sind sie ein Gewerbe.",
      en: "Expert opinions are liberal if they rest on the knowledge of an engineer, architect or scientist. If they rest on experience of a job or market, they are a trade.",
    },
    cues: cues("*gutachte(r|rin|n), *sachverständige*, appraiser, valuer, expert (witness|opinions?)"),
  },
  {
    code: "painting",
    side: "borderline",
    reason: {
      de: "Bilder zu malen ist Kunst und freiberuflich. Wände und Fassaden zu streichen ist ein Handwerk und damit ein Gewerbe.",
      en: "Painting pictures is art, and liberal. Painting walls and façades is a craft, and so a trade.",
    },
    cues: cues("maler(in|ei)?, painter"),
  },
];
