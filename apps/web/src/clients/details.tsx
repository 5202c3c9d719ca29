import { type ClientPage, clientForm } from "@prokura/books";
import { countryName } from "@prokura/core";
import Link from "next/link";
import type { ReactNode } from "react";
import { translator } from "@/server/locale";
import { Part } from "./part";

interface Props {
  client: ClientPage["clients"][number];
  /** Absent for whoever may only read. */
  edit?: string;
  history: string;
}

const inAddress = ["name", "street", "postcode", "city", "country"];
const formOnly = { de: "Nur die Form ist geprüft.", en: "Only its form has been checked." };

export async function Details({ client, edit, history }: Props): Promise<ReactNode> {
  const t = await translator();
  const { street, postcode, city, country } = client;
  const address = [
    street,
    [postcode, city].filter(Boolean).join(" "),
    country !== "DE" && t(countryName(country)),
  ];
  const filled = clientForm
    .view(client)
    .filter(({ path, value }) => value !== null && !inAddress.includes(path));
  const row = (label: string, value: ReactNode, hint?: string | false): ReactNode => (
    <div key={label} className="py-2.5">
      <dt className="hint">{label}</dt>
      <dd className="whitespace-pre-line">
        {value}
        {hint && <span className="hint block">{hint}</span>}
      </dd>
    </div>
  );
  return (
    <Part
      title={t({ de: "Angaben", en: "Details" })}
      link={edit ? { href: edit, label: t({ de: "Bearbeiten", en: "Edit" }) } : undefined}
    >
      <dl className="divide-y divide-line border-line border-y">
        {row(
          t({ de: "Rechnungsanschrift", en: "Billing address" }),
          address.filter(Boolean).join("\n"),
          !(street && city && (postcode || country !== "DE")) &&
            t({ de: "Noch nicht vollständig.", en: "Not complete yet." }),
        )}
        {filled.map(({ path, label, value, options }) => {
          const option = options?.find((one) => one.value === value);
          return row(t(label), option ? t(option.label) : value, path === "vatId" && t(formOnly));
        })}
      </dl>
      <Link href={history} prefetch={false} className="link hint mt-3 inline-block">
        {t({ de: "Verlauf dieser Angaben", en: "History of these details" })}
      </Link>
    </Part>
  );
}
