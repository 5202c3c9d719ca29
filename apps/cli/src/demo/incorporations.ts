import type { Cast } from "./cast";
import { daysAgo, Founding, type Plan } from "./founding";
import type { Stage } from "./stage";

const plans = {
  draft: ["Muster Rösterei", "ug", "Dresden", "Das Rösten von Kaffee und der Handel mit Kaffee und Zubehör."],
  ready: ["Muster Lastenrad", "ug", "Berlin", "Der Verkauf und die Vermietung von Lastenfahrrädern."],
  received: [
    "Muster Software",
    "gmbh",
    "Berlin",
    "Die Entwicklung und der Vertrieb von Software für Bibliotheken.",
  ],
  overdue: ["Beispiel Keramik", "ug", "Köln", "Die Herstellung und der Verkauf von Geschirr aus Steinzeug."],
  sentBack: ["Muster Verlag", "ug", "Hamburg", "Der Verlag und der Vertrieb von Kinderbüchern."],
  resubmitted: ["Beispiel Teehandel", "gmbh", "Hamburg", "Der Großhandel mit Tee."],
  withNotary: ["Beispiel Tonstudio", "ug", "München", "Die Aufnahme und Produktion von Hörbüchern."],
  reopening: ["Muster Spiele", "ug", "Köln", "Die Entwicklung und der Verlag von Brettspielen."],
  notarised: ["Muster Gartenbedarf", "gmbh", "Dresden", "Der Online-Handel mit Saatgut und Gartengeräten."],
  deposited: ["Muster Möbel", "gmbh", "München", "Der Entwurf und der Vertrieb von Büromöbeln."],
  registered: ["Beispiel Sprachschule", "ug", "Berlin", "Die Durchführung von Sprachkursen für Erwachsene."],
  completed: ["Beispiel Messtechnik", "gmbh", "Dresden", "Die Entwicklung und der Vertrieb von Messgeräten."],
  withdrawn: ["Muster Papeterie", "ug", "Hamburg", "Der Einzelhandel mit Papier- und Schreibwaren."],
  declined: ["Muster Bootsverleih", "ug", "Berlin", "Die Vermietung von Ruderbooten und Kanus."],
} satisfies Record<string, [string, Plan["legalForm"], Plan["city"], string]>;

type Start = (
  plan: keyof typeof plans,
  people?: Pick<Plan, "by" | "company">,
  staff?: Cast["ops"],
) => Promise<Founding>;

const deed = (days: number) => ({ notarisedOn: daysAgo(days) });
const entry = (city: string, number: number, days: number) => ({
  registerCourt: `Amtsgericht ${city}`,
  registerNumber: `HRB ${number}`,
  registeredOn: daysAgo(days),
});

/** An incorporation at every stage. Most are the founder's, so that they can be seen from both sides. */
export async function fillIncorporations(stage: Stage, cast: Cast): Promise<void> {
  const { founder, owner, ops } = cast;
  const begun: Start = async (plan, people = { by: founder }, staff = ops) => {
    const [name, legalForm, city, purpose] = plans[plan];
    const company = people.company ?? (await stage.newCompany(people.by));
    return new Founding(stage, { ...people, name, legalForm, city, purpose }, company, staff).begin();
  };
  const submitted: Start = async (...start) => (await (await begun(...start)).finishAnswers()).submit();
  const stranger = async (name: string) => ({
    by: await stage.signUp(name, name.toLowerCase().replace(" ", ".")),
  });

  await begun("draft", { by: founder, company: founder.company });
  await (await begun("ready")).finishAnswers();
  await (await submitted("received")).wait(1);
  await (await submitted("overdue", await stranger("Jonas Beispiel"))).wait(6);

  const sentBack = await submitted("sentBack");
  await sentBack.step("case.send_back", { message: "Steht der Name des Verlags schon am Briefkasten?" });

  const resubmitted = await submitted("resubmitted", await stranger("Mila Beispiel"));
  await resubmitted.step("case.send_back", { message: "Wollen Sie Tee auch an Endkunden verkaufen?" });
  await resubmitted.act("incorporation.update_company", { purpose: "Der Groß- und Einzelhandel mit Tee." });
  await resubmitted.submit();

  const colleague = await stage.hire("Carla Muster", "colleague");
  const withNotary = await submitted("withNotary", await stranger("Theo Beispiel"), colleague);
  await withNotary.advance({});
  await withNotary.wait(3);

  const reopening = await submitted("reopening");
  await reopening.advance({});
  await reopening.act("incorporation.reopen", {
    reason: "Wir haben ein Büro gefunden; die Anschrift ändert sich.",
  });

  const notarised = await submitted("notarised");
  await notarised.advance({}, deed(5));
  await notarised.act("roadmap.mark_step", { step: "bankAccount" });
  await notarised.note("Das Konto ist eröffnet. Der Kontoauszug soll bis Ende der Woche kommen.");

  const deposited = await submitted("deposited");
  await deposited.advance({}, deed(12), {});
  for (const step of ["bankAccount", "deposit", "taxOffice"])
    await deposited.act("roadmap.mark_step", { step });

  const registered = await submitted("registered", await stranger("Nora Beispiel"));
  await registered.advance({}, deed(18), {}, entry("Charlottenburg", 999_001, 2));

  const completed = await submitted("completed", { by: owner, company: owner.company });
  const alsoDone = ["taxOffice", "tradeOffice", "transparencyRegister"];
  await completed.advance({}, deed(120), {}, entry("Dresden", 999_002, 95), { alsoDone });

  await (await submitted("withdrawn")).step("case.withdraw", { message: "Wie am Telefon besprochen." });
  await (await submitted("declined")).step("case.decline", {
    message: "Für die geplante Anschrift liegt kein Mietvertrag vor.",
  });
}
