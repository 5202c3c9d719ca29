import { listOf } from "@prokura/core";
import { cues } from "../law/cues";
import { ownActivities } from "../law/own-activities";

/** What shops commonly sell, each as it reads after "Handel mit". */
const goods = Object.entries({
  Fahrrädern: "fahrräder*, fahrrad, e bikes?, lastenräder*, bicycles, bikes",
  Fahrradzubehör: "fahrrad (zubehör|teile)*, (bike|bicycle|cycling) (accessories|parts)",
  Bekleidung: "*kleidung, klamotten, *mode, textilien, t shirts?, clothes, clothing, apparel, fashion",
  Schuhen: "*schuhen?, sneakers?, shoes, footwear",
  Schmuck: "*schmuck, jewel(le)?ry",
  Uhren: "(armband)?uhren, watches",
  "Taschen und Lederwaren": "(hand)?taschen, lederwaren, (hand)?bags, leather goods",
  Kosmetikartikeln: "(natur)?kosmetik(artikel*|produkte*)?, *seifen?, parfüms?, cosmetics, skin care, soaps?",
  Lebensmitteln: "lebensmitteln?, feinkost, gewürzen?, süßwaren, groceries, food, spices",
  Kaffee: "kaffee(bohnen)?, coffee",
  Tee: "tees?, teas?",
  Wein: "weine?n?, wines?",
  Getränken: "getränken?, drinks, beverages",
  Nahrungsergänzungsmitteln: "nahrungsergänzung*, supplements",
  Büchern: "*büchern?, books",
  Spielwaren: "*spielzeug, spielwaren, brettspielen?, toys, board games",
  Sammelkarten: "sammelkarten, trading cards",
  Möbeln: "*möbeln?, furniture",
  Dekorationsartikeln: "deko*, wohnaccessoires, *kerzen, home decor*, candles",
  Haushaltswaren: "haushaltswaren, geschirr, keramik, house(hold goods|wares), kitchenware, ceramics",
  Elektronikartikeln:
    "*elektronik(artikel*)?, handys?, smartphones?, computern?, laptops?, electronics, phones",
  Sportartikeln: "sport (artikel|gerät|ausrüstung)*, sport(s|ing) (goods|equipment)",
  Tierbedarf: "(tier|hunde|katzen) (bedarf|futter|zubehör), (pet|dog|cat) (supplies|food|accessories)",
  "Blumen und Pflanzen": "blumen, *pflanzen, flowers, plants",
  "Papier- und Schreibwaren": "schreibwaren, papeterie, bürobedarf, stationery, office supplies",
  "Kunstdrucken und Postern": "kunstdrucken?, poster(n|s)?, art prints",
  Werkzeugen: "werkzeuge?n?, (power|hand) tools",
  Kraftfahrzeugen: "autos, cars",
  Kraftfahrzeugteilen: "(auto|kfz) (teile|zubehör)*, car (parts|accessories)",
}).map(([dative, list]) => ({ dative, cues: cues(list) }));

const noun = String.raw`\p{Lu}[\p{L}-]+`;
const afterSelling = new RegExp(
  String.raw`(?:[Hh]andel|[Ss]hop|[Ll]aden|[Vv]erkauf|Import|Export) (?:(?<dative>mit|von)|für) (?<named>(?:\p{Ll}+en? )?${noun}(?: und ${noun})?)`,
  "u",
);
const saysNothing = /^(Ware|Produkt|Artikel|Güter|Konsumgüter|Sache|Ding)e?n?$/;

/** The goods that a description names, to follow "Handel mit". Empty if it names none. */
export function goodsIn(description: string): string {
  const text = ownActivities(description).replace(/coffee ?shop/g, "");
  const known = goods
    .map(({ dative, cues }) => ({ dative, at: text.search(cues) }))
    .filter(({ at }) => at >= 0)
    .sort((a, b) => a.at - b.at);
  if (known.length > 0) return listOf(known.map(({ dative }) => dative)).de;
  const { dative, named = "" } = afterSelling.exec(description)?.groups ?? {};
  if (!named || saysNothing.test(named.split(" ").at(-1) ?? "")) return "";
  // We cannot decline a word that we do not know.
  return dative ? named : `Waren (${named})`;
}
