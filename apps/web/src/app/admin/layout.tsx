import type { ReactNode } from "react";
import { AdminNavigation } from "@/admin/navigation";
import { requireStaff } from "@/server/staff";

/** This guards the navigation alone: Next.js renders a page whatever its layout does. */
export default async function AdminLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  await requireStaff();
  return (
    <>
      <AdminNavigation />
      {children}
    </>
  );
}
