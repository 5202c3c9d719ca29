import { passwordLength } from "@prokura/accounts";
import type { ReactNode } from "react";
import { AdminPage } from "@/admin/admin-page";
import { translator } from "@/server/locale";
import { requireAnyLogin } from "@/server/login";
import { titled } from "@/server/page";
import { requireStaff } from "@/server/staff";
import { NameForm, PasswordForm } from "@/settings/account-forms";
import { Part } from "@/submission/answers";

const title = { de: "Ihr Teamkonto", en: "Your staff account" };
export const generateMetadata = titled(title);

export default async function StaffAccount(): Promise<ReactNode> {
  await requireStaff();
  const [{ user }, t] = await Promise.all([requireAnyLogin(), translator()]);
  return (
    <AdminPage title={t(title)}>
      <div className="max-w-2xl">
        <p className="mt-2 text-muted">
          {t({
            de: `Angemeldet als ${user.email}. Ein Teamkonto kann kein Unternehmen anlegen, öffnen oder einem beitreten. Registrieren Sie sich dafür mit einer anderen Adresse.`,
            en: `Signed in as ${user.email}. A staff account cannot create, open or join a company. For that, sign up with another address.`,
          })}
        </p>
        <NameForm name={user.name} />
        <Part title={t({ de: "Passwort ändern", en: "Change your password" })}>
          <PasswordForm shortest={passwordLength.min} />
        </Part>
        <Part title={t({ de: "Das Team verlassen", en: "Leaving the staff" })}>
          <p className="mt-2 text-muted">
            {t({
              de: "Ein Teamkonto wird deaktiviert, nicht gelöscht, damit im Verlauf jedes Falls erkennbar bleibt, wer was getan hat. Bitten Sie jemanden aus dem Team darum.",
              en: "A staff account is deactivated rather than deleted, so that each case still shows who did what. Ask a colleague to do it.",
            })}
          </p>
        </Part>
      </div>
    </AdminPage>
  );
}
