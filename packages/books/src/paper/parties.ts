import type { BillingSettings, Buyer, Client, Company, Seller } from "@prokura/db";

type Row<Full> = { [Key in keyof Full]?: Full[Key] | null };

const companyKeys = [
  "name",
  "legalForm",
  "street",
  "postcode",
  "city",
  "email",
  "phone",
  "website",
  "registerCourt",
  "registerNumber",
  "taxNumber",
  "vatId",
] as const;
const settingKeys = [
  "smallBusiness",
  "representatives",
  "seat",
  "contactName",
  "iban",
  "bic",
  "accountHolder",
  "footer",
  "logoFileId",
] as const;
const clientKeys = [
  "number",
  "name",
  "kind",
  "contactName",
  "email",
  "phone",
  "street",
  "postcode",
  "city",
  "country",
  "vatId",
] as const;

export type CompanyFacts = Row<Pick<Company, (typeof companyKeys)[number] | "notarisedOn">>;
export type SettingFacts = Row<Pick<BillingSettings, (typeof settingKeys)[number] | "paymentDays">>;
export type ClientFacts = Row<
  Pick<Client, (typeof clientKeys)[number] | "language" | "paymentDays" | "buyerReference">
>;

function held<Source, Key extends keyof Source>(
  source: Source,
  keys: readonly Key[],
): { [Name in Key]?: NonNullable<Source[Name]> } {
  const entries = keys.map((key) => [key, source[key]]);
  return Object.fromEntries(entries.filter(([, value]) => (value ?? "") !== ""));
}

export function isIncorporated({ legalForm }: Pick<CompanyFacts, "legalForm">): boolean {
  return legalForm === "gmbh" || legalForm === "ug";
}

export function isNamedAsInFormation(name = ""): boolean {
  return /\bi\. ?Gr?\b|\biG$|in Gründung/i.test(name);
}

export function sellerOf(company: CompanyFacts, settings: SettingFacts): Seller {
  const seller: Seller = { country: "DE", ...held(company, companyKeys), ...held(settings, settingKeys) };
  // Between the deed and the register entry, the name must say so.
  const isInFormation = isIncorporated(company) && company.notarisedOn && !company.registerNumber;
  if (seller.name && isInFormation && !isNamedAsInFormation(seller.name)) seller.name += " i. G.";
  if (seller.representatives) seller.contactName ??= seller.representatives;
  return seller;
}

export function buyerOf(client: ClientFacts): Buyer {
  return { country: "DE", kind: "business", ...held(client, clientKeys) };
}
