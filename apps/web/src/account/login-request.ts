import { cookies } from "next/headers";
import { NextResponse } from "next/server";

export async function keepCookies(from: Headers): Promise<void> {
  const jar = await cookies();
  for (const cookie of new NextResponse(null, { headers: from }).cookies.getAll()) jar.set(cookie);
}

export const entered = (form: FormData, name: string): string =>
  String(form.get(name) ?? "").replaceAll("\0", "");

/** Only ever one of our own pages. */
export function returnPath(form: FormData): string {
  const next = entered(form, "next");
  return /^\/\w[\w/?=&%.-]*$/.test(next) ? next : "/";
}
