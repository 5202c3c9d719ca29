import type { Enrolment } from "@prokura/accounts";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { QrCode } from "@/ui/qr-code";

export async function EnrolmentSteps({ totpSecret, totpUri, recoveryCodes }: Enrolment): Promise<ReactNode> {
  const t = await translator();
  return (
    <>
      <p className="mt-4 text-muted">
        {t({
          de: "Im Team sehen Sie persönliche Daten von Gründern. Deshalb braucht jede Anmeldung neben dem Passwort einen Code aus einer Authenticator-App.",
          en: "Staff see founders' personal details. That is why every sign-in needs a code from an authenticator app as well as the password.",
        })}
      </p>
      <h2 className="heading mt-10">
        {t({ de: "1. Mit der App scannen", en: "1. Scan this with the app" })}
      </h2>
      <QrCode
        className="mt-4 size-52 rounded-base border border-line"
        text={totpUri}
        label={t({ de: "QR-Code mit Ihrem Schlüssel", en: "QR code of your key" })}
      />
      <p className="hint mt-4">
        {t({
          de: "Oder geben Sie diesen Schlüssel ein. Er ersetzt jeden, den Sie früher gesehen haben.",
          en: "Or enter this key. It replaces any that you were shown before.",
        })}
      </p>
      <p id="key" translate="no" className="mt-1 select-all font-mono text-sm">
        {totpSecret.match(/.{4}/g)?.join(" ")}
      </p>
      <h2 className="heading mt-10">
        {t({ de: "2. Wiederherstellungscodes aufbewahren", en: "2. Keep your recovery codes" })}
      </h2>
      <p className="hint mt-2">
        {t({
          de: "Jeder ersetzt einmal die App. Sie sehen sie nur jetzt; bewahren Sie sie getrennt vom Telefon auf.",
          en: "Each stands in for the app once. They are shown only now; keep them apart from your phone.",
        })}
      </p>
      <ul translate="no" className="card mt-4 grid select-all grid-cols-2 gap-y-1 font-mono text-sm">
        {recoveryCodes.map((code) => (
          <li key={code}>{code}</li>
        ))}
      </ul>
      <h2 className="heading mt-10">
        {t({ de: "3. Mit der App bestätigen", en: "3. Confirm with the app" })}
      </h2>
    </>
  );
}
