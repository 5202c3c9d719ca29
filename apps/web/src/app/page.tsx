import { listCompanies } from "@prokura/accounts";
import Link from "next/link";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { application } from "@/server/application";
import { translator } from "@/server/locale";
import { currentLogin, isStaff } from "@/server/login";
import { Page } from "@/ui/page";

const steps = [
  {
    title: { de: "Erzählen oder ausfüllen", en: "Talk, or fill in the form" },
    text: {
      de: "Chat und Formular stehen nebeneinander. Nutzen Sie eines von beiden oder beides; alles wird laufend gespeichert.",
      en: "Chat and form stand side by side. Use either or both; everything is saved as you go.",
    },
  },
  {
    title: { de: "Alles prüfen", en: "Check everything" },
    text: {
      de: "Eine Seite zeigt jede Angabe, die Dokumente für den Notar und die Gebühren, Posten für Posten.",
      en: "One page shows every answer, the documents for the notary and the fees, line by line.",
    },
  },
  {
    title: { de: "Selbst absenden", en: "Submit it yourself" },
    text: {
      de: "Der Chat bereitet nur vor. An den Notar geht erst etwas, wenn Sie den Knopf drücken.",
      en: "The chat only prepares. Nothing goes to the notary until you press the button.",
    },
  },
];

export default async function Home(): Promise<ReactNode> {
  const login = await currentLogin();
  if (login && isStaff(login)) redirect("/admin");
  if (login) {
    const companies = await listCompanies(application().platform.db, login.user.id);
    if (companies.some(({ role }) => role === "advisor")) redirect("/practice");
    const [only, another] = companies;
    redirect(only && !another ? `/companies/${only.id}` : "/companies");
  }
  const t = await translator();
  return (
    <Page>
      <h1 className="text-balance font-medium font-serif text-4xl/tight sm:mt-8 sm:text-5xl/tight">
        {t({ de: "Von „Ich will eine GmbH“ bis zum Notar", en: "From “I want a GmbH” to the notary" })}
      </h1>
      <p className="mt-4 max-w-xl text-lg text-muted">
        {t({
          de: "Prokura bereitet die Gründung Ihrer UG oder GmbH vor. Sie brauchen einen Namen, eine Anschrift in Deutschland und die Daten aller Gründer.",
          en: "Prokura prepares the founding of your UG or GmbH. You need a name, an address in Germany and each founder's details.",
        })}
      </p>
      <p className="mt-8 flex flex-wrap gap-4">
        <Link href="/sign-up" className="button-primary">
          {t({ de: "Konto erstellen", en: "Create an account" })}
        </Link>
        <Link href="/sign-in" className="button">
          {t({ de: "Anmelden", en: "Sign in" })}
        </Link>
      </p>
      <ol className="mt-16 grid gap-8 sm:grid-cols-3">
        {steps.map(({ title, text }) => (
          <li key={title.en} className="border-line border-t pt-4">
            <h2 className="font-semibold">{t(title)}</h2>
            <p className="mt-2 text-muted">{t(text)}</p>
          </li>
        ))}
      </ol>
      <p className="hint mt-16">
        {t({
          de: "Prokura leistet keine Rechts- oder Steuerberatung.",
          en: "Prokura gives no legal or tax advice.",
        })}
      </p>
    </Page>
  );
}
