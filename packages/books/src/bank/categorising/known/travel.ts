import { type Listing, listed } from "./usage";

export const travelPayees: Listing[] = [
  ...listed(
    { category: "fares", vat: "vat7" },
    "Deutsche Bahn|DB Vertrieb|DB Fernverkehr|DB Regio|DB Bahn|DB Automat|DB Reisezentrum|bahn.de, FlixTrain, Trainline",
  ),
  ...listed(
    { category: "fares", vat: "vat7", doubt: "ofPerson" },
    `BVG|Berliner Verkehrsbetriebe, S-Bahn, HVV|Hamburger Hochbahn, MVG|Münchner Verkehrsgesellschaft, MVV GmbH, RMV, KVB
    VRR, VRS, VVS, SSB AG, VGN, Rheinbahn, ÜSTRA, LVB, DVB AG, BSAG, FREE NOW|mytaxi, MOIA`,
  ),
  ...listed(
    { category: "fares", vat: "vat7", doubt: "ofPerson", isTrade: true },
    "Taxi*|*taxi, Verkehrsbetrieb*|*verkehrsbetriebe|Verkehrsverbund|*verkehrsverbund|Verkehrsgesellschaft",
  ),
  // Hired cars with a driver and long-distance coaches do not get the taxi's reduced rate (§ 12(2) no. 10 UStG).
  ...listed(
    { category: "fares", vat: "vat19", doubt: "ofPerson" },
    "Uber|UBR, Bolt.eu|Bolt Operations, FlixBus|Flix SE",
  ),
  // A flight abroad bears none, and one within Germany 19%.
  ...listed(
    { category: "fares", vat: "none", doubt: "ofPerson" },
    `Lufthansa|Deutsche Lufthansa, Eurowings, Ryanair, easyJet, Condor Flugdienst, KLM, Air France, British Airways
    Austrian Airlines, Swiss International, Wizz Air, Vueling, Turkish Airlines, ÖBB, SBB, SNCF, Eurostar`,
  ),
  ...listed(
    { category: "fares", vat: "vat19", doubt: "once", orElse: ["vehicle"] },
    `Sixt, Europcar, Hertz, Avis Budget, Enterprise Rent, MILES Mobility, SHARE NOW|Free2move, cambio, Flinkster
    stadtmobil, Tier Mobility, Lime Ride, Voi Technology, nextbike`,
  ),
  ...listed(
    { category: "lodging", vat: "vat7", doubt: "ofPerson" },
    `Motel One, ibis, Novotel, Mercure, Accor, B&B Hotels, Premier Inn, Holiday Inn, Hilton, Marriott, Moxy, Radisson
    Steigenberger, IntercityHotel, Maritim Hotel, Dorint, NH Hotel|NH Hotels, Leonardo Hotels, Best Western, H-Hotels
    Meininger Hotel, a&o Hostels, Scandic, 25hours, Ruby Hotels, prizeotel, HRS`,
  ),
  ...listed(
    { category: "lodging", vat: "vat7", doubt: "ofPerson", isTrade: true },
    "Hotel|*hotel|Hotels|Hotelbetrieb*, Hostel, Gästehaus, Jugendherberge",
  ),
  ...listed(
    { category: "lodging", vat: "vat7", doubt: "private" },
    "Booking.com, Airbnb, Expedia, Hotels.com, Agoda",
  ),
  ...listed(
    { category: "vehicle", vat: "vat19", doubt: "ofPerson" },
    `Aral, Shell, Esso, TotalEnergies|Total Station|Total Service, JET Tankstelle|JET-Tankstelle|JET Tank, Agip|Eni Deutschland
    AVIA, OMV, HEM Tankstelle, Orlen|Star Tankstelle, bft, IONITY, EnBW mobility, Tesla Supercharger, Allego, Fastned
    A.T.U, Euromaster, Vergölst, Pitstop, Carglass, Reifen.com, Mr. Wash, APCOA, Contipark, Q-Park, EasyPark, PARK NOW
    Parkster, PayByPhone`,
  ),
  ...listed(
    { category: "vehicle", vat: "vat19" },
    `DKV Euro Service|DKV Mobility, UTA Edenred|Union Tank, Volkswagen Leasing|VW Leasing, Mercedes-Benz Leasing
    Sixt Leasing|Allane, LeasePlan|Ayvens, ALD AutoLeasing, Arval, Alphabet Fuhrpark, Athlon`,
  ),
  ...listed(
    { category: "vehicle", vat: "vat19", doubt: "ofPerson", isTrade: true },
    "Tankstelle|*tankstelle|Tankcenter|Autohof, Parkhaus|Parkgarage|Tiefgarage, Waschstraße|Autowäsche, Kfz*|Autowerkstatt|Autoservice, Reifen*",
  ),
  ...listed(
    { category: "vehicle", vat: "vat19", doubt: "once" },
    "ADAC, TÜV, DEKRA, GTÜ, Toll Collect, BMW Bank, Volkswagen Bank, Mercedes-Benz Bank, Autohaus",
  ),
  ...listed(
    { category: "meals", vat: "vat7", doubt: "private" },
    `McDonald's|McDonalds, Burger King, KFC, Subway, Starbucks, Vapiano, L'Osteria, Hans im Glück, dean&david, Block House
    Nordsee, Domino's, Peter Pane, Coffee Fellows, BackWerk, Kamps, Ditsch, Le Crobag, Lieferando|Takeaway.com, Wolt, Uber Eats`,
  ),
  ...listed(
    { category: "meals", vat: "vat7", doubt: "private", isTrade: true },
    `Restaurant*|*restaurant|Ristorante, Trattoria|Osteria|Pizzeria, Gasthaus|Gasthof|Gaststätte|Wirtshaus|Brauhaus|Ratskeller
    Café|Caffè|Coffee|Kaffeebar, Bistro|Brasserie|Taverna|Steakhouse, Sushi|Burger|Döner|Imbiss, Bäckerei|Konditorei, Catering`,
  ),
];
