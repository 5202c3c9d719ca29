import type { ReactNode } from "react";
import { personAt, titled } from "@/server/page";
import { VendorList, vendorQuery } from "@/vendors/vendor-list";
import { RoomPage } from "@/workspace/room-page";

interface Props {
  params: Promise<{ companyId: string }>;
  searchParams: Promise<Record<string, unknown>>;
}

const title = { de: "Lieferanten", en: "Vendors" };
export const generateMetadata = titled(title);

export default async function VendorsPage({ params, searchParams }: Props): Promise<ReactNode> {
  const [{ companyId }, query] = await Promise.all([params, searchParams]);
  return (
    <RoomPage companyId={companyId} room="bills" title={title} isWide>
      <VendorList person={await personAt(companyId)} query={vendorQuery.parse(query)} />
    </RoomPage>
  );
}
