import { cues } from "./cues";
import type { KindOfWork } from "./professions-kind";

/** Trades that go by a name which sounds like advice. */
export const brokering: KindOfWork = {
  code: "brokering",
  side: "trade",
  reason: {
    de: "Verträge zu vermitteln und Beratung zu Geldanlagen oder Versicherungen sind ein Gewerbe (§ 15 Abs. 2 EStG), erst recht gegen Provision.",
    en: "Brokering contracts and advising on investments or insurance are a trade (§ 15 (2) EStG), all the more for a commission.",
  },
  cues: cues(`vermittlung von [a-z]+, vermittle (*aufträge|*verträge|personal|fachkräfte|kunden), *makler(in)?, *vermittl(er|erin|ung), (handels|versicherungs)vertret*, provision*,
    (finanz|anlage|vermögens|versicherungs)berat*, recruit*, head hunt*, broker*, (estate|insurance|sales|commercial) agent,
    (financial|investment|insurance) (advi|consult)*, on commission`),
};

/** Beyond these cues, whatever raises a licence flag of trade or craft law belongs here. */
export const regulatedTrade: KindOfWork = {
  code: "regulatedTrade",
  side: "trade",
  reason: {
    de: "Handwerk und Tätigkeiten, die das Gewerberecht eigens regelt, sind ein Gewerbe (§ 15 Abs. 2 EStG).",
    en: "Crafts, and work for which trade law has rules of its own, are a trade (§ 15 (2) EStG).",
  },
  cues: cues("maler(in)? (und|&) lackierer(in)?, painter (and|&) decorator, house painter"),
};

export const selling: KindOfWork = {
  code: "selling",
  side: "trade",
  reason: {
    de: "Waren, Lizenzen oder Abos herzustellen, zu verkaufen oder zu vermieten ist ein Gewerbe (§ 15 Abs. 2 EStG).",
    en: "Making, selling or hiring out goods, licences or subscriptions is a trade (§ 15 (2) EStG).",
  },
  // The goods go with it: whoever sells design is no designer.
  cues: cues(`(*verkauf|*vertrieb|*handel) (von|mit) [a-z]+, (verkaufe|sell(s|ing)?) [a-z]+, *verkauf(e|en)?,
      *handel, handle mit, *händler(in)?, *vertrieb, vertreibe, *shop, *laden, kiosk, boutique,
      herstellung, *verleih, apothek*, *verlag, import, export, e commerce, drop shipping, etsy, ebay, amazon fba,
      print on demand, merch*, saas, hosting, (re)?sell(s|er|ing)?, sales? of, retail*, wholesale*, store, dealer,
      manufactur*, pharmac(y|ist), (baue|fertige|nähe|make|build)…(möbel|schmuck|kleidung|furniture|jewel*|clothes)`),
};

export const otherWork: KindOfWork[] = [
  {
    code: "advertising",
    side: "trade",
    reason: {
      de: "Werbung, Marketing und Einnahmen aus Kooperationen oder Affiliate-Links sind in aller Regel ein Gewerbe (§ 15 Abs. 2 EStG).",
      en: "Advertising, marketing and income from sponsorships or affiliate links are almost always a trade (§ 15 (2) EStG).",
    },
    cues: cues(`influencer*, youtuber*, streamer*, content creator*, affiliate*, sponsor*, werbe(agentur|einnahmen),
      *marketing*, seo, social media (manage*|agen*|betreuung), advertising, promoter(in)?`),
  },
  {
    code: "services",
    side: "trade",
    reason: {
      de: "Dienstleistungen außerhalb der freien Berufe sind ein Gewerbe (§ 15 Abs. 2 EStG), etwa Gastronomie, Transport, Reinigung, Reparaturen, Büroarbeit und Veranstaltungen.",
      en: "Services outside the liberal professions are a trade (§ 15 (2) EStG), such as catering, transport, cleaning, repairs, office work and events.",
    },
    cues: cues(`cafe, restaurant, imbiss, food truck, catering, hotel, kurier*, liefer(dienst|service)*, *transporte?, umzüge,
      *fahrer(in)?, *reinigung*, hausmeister*, gartenpflege, gärtner(in)?, *landschaftsbau*, *reparatur*, repariere, *montage*,
      büro(service|dienst)*, buchhalt*, virtuelle* assisten*, (event|hochzeits) (manage|plan|agentur)*, fitnessstudio,
      kosmetik*, hunde(sitt|betreu|pension)*, photovoltaikanlage, courier, deliver(y|ies), driver, removals, clean(er|ing),
      handyman, caretaker, garden(er|ing), landscaping, repair*, book keep*, virtual assistan*, wedding plann*, gym,
      (dog|pet) (walk|sitt|groom)*, koch, köchin, chef de cuisine, cook, (foto)?model, (stadt|gäste)führer(in)?,
      tour guide, trockenbau*, schneider(in)?, bauzeichner(in)?, buchführung, online plattform, marketplace`),
  },
  {
    code: "farming",
    side: "farming",
    reason: {
      de: "Land- und Forstwirtschaft ist weder freier Beruf noch Gewerbe, sondern eine eigene Einkunftsart (§ 13 EStG).",
      en: "Farming and forestry are neither a liberal profession nor a trade, but a kind of income of their own (§ 13 EStG).",
    },
    cues: cues(`(land|forst)wirt*, bauernhof, (acker|wein|obst|gemüse)(an)?bau, winzer(in)?, imker*, farm(er|ing)?, forestry,
      vineyard, bee keep*`),
  },
];
