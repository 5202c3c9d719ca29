"use server";

import { deactivateStaff, reactivateStaff } from "@prokura/accounts";
import { orRefused, type Problem } from "@prokura/core";
import { refresh } from "next/cache";
import { application } from "@/server/application";
import { uuidOrNotFound } from "@/server/page";
import { requireStaff } from "@/server/staff";

export async function setActive(memberId: string, active: boolean): Promise<{ problems?: Problem[] }> {
  const staff = await requireStaff();
  const member = { id: uuidOrNotFound(memberId) };
  const change = active ? reactivateStaff : deactivateStaff;
  const result = await orRefused(async () => {
    await change(application().platform.db, member, staff);
    return {};
  });
  refresh();
  return result;
}
