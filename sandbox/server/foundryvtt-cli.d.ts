declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, destination: string): Promise<void>;
  export function extractPack(
    source: string,
    destination: string,
    options: { transformEntry: (entry: Record<string, unknown>) => false },
  ): Promise<void>;
}
