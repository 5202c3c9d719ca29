import type { Locale } from "@prokura/core";
import { cookies } from "next/headers";
import { NextResponse } from "next/server";
import { localeCookie } from "@/server/locale";

export async function keepCookies(from: Headers): Promise<void> {
  const jar = await cookies();
  for (const cookie of new NextResponse(null, { headers: from }).cookies.getAll()) jar.set(cookie);
}

export async function keepLocale(locale: Locale): Promise<void> {
  (await cookies()).set(localeCookie, locale, { maxAge: 365 * 24 * 3600, sameSite: "lax", httpOnly: true });
}

export const entered = (form: FormData, name: string): string =>
  String(form.get(name) ?? "").replaceAll("\0", "");

/** Only ever one of our own pages. */
export function returnPath(form: FormData): string {
  const next = entered(form, "next");
  return /^\/\w[\w/?=&%.-]*$/.test(next) ? next : "/";
}
