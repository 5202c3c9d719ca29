declare module "sepa-payment-qr-code" {
  export default function epcText(transfer: {
    name: string;
    iban: string;
    bic?: string;
    /** In euros. */
    amount: number;
    unstructuredReference?: string;
  }): string;
}
