/** The package ships no types. These cover the two calls that the build makes. */
declare module "@foundryvtt/foundryvtt-cli" {
  export function compilePack(source: string, destination: string): Promise<void>;
  export function extractPack(
    source: string,
    destination: string,
    options: { transformEntry(entry: { _key: string }): false },
  ): Promise<void>;
}
