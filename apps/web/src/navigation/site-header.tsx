import type { Text } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { chooseLocale, signOut } from "@/account/actions";
import { loadMandates } from "@/advisor/mandates";
import { ClientSwitcher } from "@/advisor/switcher";
import { currentLocale, translator } from "@/server/locale";
import { currentLogin, isStaff } from "@/server/login";
import { CompanyLinks } from "./company-links";
import { InboxLink } from "./inbox-link";
import { Menu } from "./menu";

export async function SiteHeader(): Promise<ReactNode> {
  const [t, login, locale] = await Promise.all([translator(), currentLogin(), currentLocale()]);
  const other = locale === "de" ? "en" : "de";
  const language = (
    <form action={chooseLocale.bind(null, other)}>
      <button type="submit" lang={other} className="nav-item w-full">
        {other === "en" ? "English" : "Deutsch"}
      </button>
    </form>
  );
  const link = (href: string, label: Text): ReactNode => (
    <Link href={href} prefetch={false} className="nav-item">
      {t(label)}
    </Link>
  );
  const help = link("/help", { de: "Hilfe", en: "Help" });
  const forStaff = login !== null && isStaff(login);
  const advises = login !== null && (await loadMandates(login.user.id)).length > 0;
  return (
    <header className="flex h-14 items-center gap-6 border-line border-b pr-2 pl-4 sm:pr-4 sm:pl-6">
      <a href="#main" className="button fixed top-1 left-1 z-10 not-focus:-translate-y-20">
        {t({ de: "Zum Inhalt", en: "Skip to content" })}
      </a>
      <Link href="/" prefetch={false} className="whitespace-nowrap font-semibold font-serif text-xl">
        Prokura
      </Link>
      <nav aria-label={t({ de: "Hauptnavigation", en: "Main" })} className="flex flex-1 justify-end">
        {login ? (
          <>
            <CompanyLinks place="bar" />
            {advises && <ClientSwitcher />}
            {forStaff ? link("/admin", { de: "Verwaltung", en: "Admin" }) : <InboxLink />}
            <Menu label={t({ de: "Menü", en: "Menu" })}>
              <CompanyLinks place="menu" />
              {advises && link("/practice", { de: "Ihre Mandanten", en: "Your clients" })}
              {!forStaff && link("/companies", { de: "Ihre Unternehmen", en: "Your companies" })}
              {link(forStaff ? "/admin/account" : "/account", { de: "Ihr Konto", en: "Your account" })}
              {help}
              {language}
              <form action={signOut}>
                <button type="submit" className="nav-item w-full">
                  {t({ de: "Abmelden", en: "Sign out" })}
                </button>
              </form>
            </Menu>
          </>
        ) : (
          <>
            {help}
            {language}
          </>
        )}
      </nav>
    </header>
  );
}
