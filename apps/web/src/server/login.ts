import type { Auth } from "@prokura/accounts";
import { headers } from "next/headers";
import { redirect } from "next/navigation";
import { cache } from "react";
import { addressHeader } from "@/proxy";
import { application } from "./application";

export type Login = Auth["$Infer"]["Session"];

export const currentLogin = cache(async (): Promise<Login | null> => {
  const sent = await headers();
  return application().auth.api.getSession({ headers: sent });
});

/** Only staff have a second factor, and they have no session until it is passed. */
export function isStaff({ user }: Login): boolean {
  return user.twoFactorEnabled === true;
}

/** For a founder's page or action. Staff are led to the page that says why they have no companies. */
export async function requireLogin(): Promise<Login> {
  const login = await requireAnyLogin();
  return isStaff(login) ? redirect("/admin/account") : login;
}

export async function requireAnyLogin(): Promise<Login> {
  const login = await currentLogin();
  if (login) return login;
  const next = (await headers()).get(addressHeader) ?? "/";
  redirect(`/sign-in?${new URLSearchParams({ next })}`);
}

/** Whether the password was given a moment ago, at the login itself. */
export function isFresh({ session }: Login): boolean {
  return (
    Date.now() - session.createdAt.getTime() < application().platform.settings.freshLoginMinutes * 60_000
  );
}
