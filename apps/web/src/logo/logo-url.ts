/** For `logoFileId` of the settings, or of a paper's seller. */
export function logoUrl(companyId: string, fileId: string | null | undefined): string | undefined {
  return fileId ? `/api/companies/${companyId}/logo/${fileId}` : undefined;
}
