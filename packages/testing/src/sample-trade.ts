// Sample data: everyone here is invented.

type Calls = [action: string, input: object][];

/** Calls to the trade room, without its prefix. A sole trader with an online shop, who gets the id 1. */
export const soleTraderTrade: Calls = [
  ["create_registration", {}],
  [
    "update_basics",
    {
      basics: {
        legalForm: "soleTrader",
        inRegister: false,
        tradingName: "Speiche & Klingel",
        reason: "new",
        startsOn: "1.2.2027",
      },
      office: { tradeOffice: "Gewerbeamt Leipzig" },
    },
  ],
  [
    "update_business",
    {
      business: {
        activity: "Handel mit Fahrradzubehör über das Internet",
        sectors: ["commerce"],
        sideline: true,
        hasStaff: false,
        establishment: "headOffice",
      },
      premises: { street: "Lindenauer Markt 8", postcode: "04177", city: "Leipzig" },
      permits: { licence: "notNeeded" },
    },
  ],
  [
    "update_owner",
    {
      owners: [
        {
          firstName: "Jördis",
          lastName: "Kaminski",
          gender: "female",
          birthDate: "14.3.1991",
          birthPlace: "Rostock",
          birthCountry: "DE",
          nationalities: ["DE"],
          street: "Lindenauer Markt 8",
          postcode: "04177",
          city: "Leipzig",
        },
      ],
    },
  ],
];

/** The long way through the form: a GmbH with two directors takes a bakery over as its branch. */
export const bakeryBranchTrade: Calls = [
  ["create_registration", {}],
  [
    "update_basics",
    {
      basics: {
        legalForm: "gmbh",
        inRegister: true,
        name: "Kornblume Backwaren",
        registerCourt: "Amtsgericht Dresden",
        registerNumber: "HRB 999123",
        tradingName: "Café Kornblume",
        publicStake: "no",
        reason: "takeover",
        startsOn: "1.3.2027",
      },
      predecessor: { formerName: "Bäckerei Gernot Pohl", knowsInsurer: true, accidentInsurer: "BGN" },
      office: { tradeOffice: "Gewerbeamt Pirna", municipalityKey: "14628270" },
    },
  ],
  [
    "update_business",
    {
      business: {
        activity: "Herstellung und Verkauf von Back- und Konditoreiwaren",
        furtherActivities: "Betrieb eines Cafés mit Ausschank",
        sectors: ["craft", "commerce"],
        sideline: false,
        hasStaff: true,
        fullTime: 2,
        partTime: 3,
        establishment: "branch",
        manager: "Seidel, Runa",
      },
      premises: { street: "Dohnaische Straße 5", postcode: "01796", city: "Pirna", phone: "03501 123456" },
      headOffice: {
        street: "Bischofsweg 30",
        postcode: "01099",
        city: "Dresden",
        email: "buero@example.com",
      },
      permits: {
        licence: "notNeeded",
        craftCard: "held",
        craftCardDate: "4.11.2026",
        craftChamber: "Handwerkskammer Dresden",
      },
    },
  ],
  [
    "update_owner",
    {
      owners: [
        {
          firstName: "Runa",
          lastName: "Seidel",
          birthName: "Brandt",
          gender: "female",
          birthDate: "2.7.1984",
          birthPlace: "Meißen",
          birthCountry: "DE",
          nationalities: ["DE", "PL"],
          street: "Am Elbhang 2",
          postcode: "01796",
          city: "Pirna",
        },
        {
          firstName: "Çağrı",
          lastName: "Yıldız",
          gender: "male",
          birthDate: "19.10.1988",
          birthPlace: "İzmir",
          birthCountry: "TR",
          nationalities: ["TR"],
          residenceTitle: "held",
          titleDate: "8.5.2025",
          titleAuthority: "Ausländerbehörde Dresden",
          titleRestrictsWork: true,
          restriction: "Selbständige Tätigkeit als Geschäftsführer der Kornblume Backwaren GmbH erlaubt",
          street: "Alaunstraße 70",
          postcode: "01099",
          city: "Dresden",
        },
      ],
    },
  ],
];
