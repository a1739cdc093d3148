// What wasm-bindgen makes of lib.rs.

declare module "#engine" {
  export default function init(options: { module_or_path: URL }): Promise<unknown>;
  export class Engine {
    answer(request: Uint8Array, listener: { trying(technique: string): void }): Uint8Array;
  }
}
